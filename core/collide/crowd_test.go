package collide_test

import (
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/random"
)

// Moving triggers have a broad phase of their own, which they leave when they
// stop, grow, turn solid, go, or are packed too tight.
func TestMovingTriggersAgreeWithBruteForce(t *testing.T) {
	r, rng := newRig(t), random.New(5).Stream("swarm")
	var things []thing
	spawn := func() {
		things = append(things, r.add("", rng.Range(0, 250), rng.Range(0, 250), collide.Trigger(collide.Circle(rng.Range(3, 8)))))
	}
	for range 140 {
		spawn()
	}
	for step := range 160 {
		for _, th := range things {
			if order := int(th.Actor().Order()); (order+step/20)%6 != 0 {
				th.move(float64(order%3-1), rng.Range(-1, 1))
			}
			if step == 140 {
				th.at.Position = th.at.Position.Scale(0.05)
			}
		}
		switch th := random.Pick(rng, things); rng.IntN(8) {
		case 0:
			th.Actor().Dispose()
			things = slices.DeleteFunc(things, thing.Disposed)
			spawn()
		case 1:
			th.SetEnabled(!th.Enabled())
		case 2:
			th.SetSolid(!th.Solid())
		case 3:
			th.SetShape(collide.Circle(random.Pick(rng, []float64{2, 9, 150})))
		case 4:
			th.SetLayer(collide.LayerMask(1 + rng.IntN(3))).SetMask(collide.LayerMask(1 + rng.IntN(3)))
		case 5:
			th.at.Teleport(geom.V(rng.Range(0, 250), rng.Range(0, 250)))
		}
		r.step(1)
		got := r.world().Contacts()
		for i, a := range things {
			for _, b := range things[i+1:] {
				d, reach := a.at.Position.Sub(b.at.Position), float64((a.Shape().Size().X+b.Shape().Size().X)/2)+1e-7
				if d.Dot(d) <= reach*reach && a.Active() && b.Active() && a.Layer()&b.Mask() != 0 && b.Layer()&a.Mask() != 0 {
					r.check(len(got) > 0 && got[0].Self == a.Collider && got[0].Other == b.Collider, "a contact is missing or out of order")
					got = got[1:]
				}
			}
		}
		r.check(len(got) == 0, "there are too many contacts")
	}
}

func TestTriggersThatStopCostNoWork(t *testing.T) {
	r := newRig(t)
	var things []thing
	for i := range 100 {
		things = append(things, r.add("", 10*float64(i), 0, collide.Trigger(collide.Circle(8))))
	}
	for range 20 {
		for _, th := range things {
			th.move(0, 1)
		}
		r.step(1)
	}
	r.step(asleep)
	if s := r.world().Stats(); s != (collide.Stats{Colliders: 100}) || len(r.world().Contacts()) != 99 {
		t.Errorf("got %+v and %d contacts", s, len(r.world().Contacts()))
	}
}
