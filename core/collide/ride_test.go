package collide_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/geom"
)

// addWalker stands a 10x10 walker with its feet at a point.
func (r *rig) addWalker(x, feet float64) thing {
	t := r.addBody("", x, feet-5, collide.Box(10, 10))
	t.body.SetSnap(2)
	return t
}

func TestAWalkerRidesItsFloorWhicheverWayThatGoes(t *testing.T) {
	for _, by := range []geom.Vec2{{X: 3}, {X: -2, Y: -1}, {X: 1, Y: 7}, {X: 80, Y: -30}} {
		for variant := range 8 {
			oneWay, swept, gravity := variant&1 != 0, variant&2 != 0, []float64{0, 0.25}[variant/4]
			r := newRig(t)
			rider := r.addWalker(0, 0)
			rider.SetSwept(swept)
			lift := r.add("lift", 0, 2, collide.Solid(collide.Box(40, 4)).SetOneWay(oneWay))
			r.step(asleep)
			for i := 1.0; i <= 10; i++ {
				lift.move(by.X, by.Y)
				rider.move(1, gravity)
				r.step(1)
				r.near(rider.at.Position, i*(by.X+1), i*by.Y-5)
				r.check(rider.body.OnFloor(), "it lost its footing")
			}
		}
	}
}

func TestAPileOfWalkersRidesAMovingMap(t *testing.T) {
	r := newRig(t)
	top, bottom := r.addWalker(8, -10), r.addWalker(8, 0)
	deck := r.addMap("deck", "##")
	r.step(1)
	for i := 1.0; i <= 20; i++ {
		deck.SetPosition(3*i, i)
		r.step(1)
		r.near(bottom.at.Position, 8+3*i, i-5)
		r.near(top.at.Position, 8+3*i, i-15)
	}
}

func TestARiderIsStoppedByAWallAndHeldByFirmGround(t *testing.T) {
	r := newRig(t)
	lift := r.add("lift", 0, 2, collide.Solid(collide.Box(400, 4)))
	r.add("wall", 20, -10, collide.Solid(collide.Box(10, 18)))
	r.add("ground", -110, 2, collide.Solid(collide.Box(20, 4)))
	scraped, astride := r.addWalker(0, 0), r.addWalker(-100, 0)
	r.step(1)
	for range 20 {
		lift.move(2, 0)
		r.step(1)
	}
	r.near(scraped.at.Position, 10, -5)
	r.near(astride.at.Position, -100, -5)
}

func TestOnlyAWalkerOnTopIsCarriedAndNotByATeleport(t *testing.T) {
	r := newRig(t)
	lift := r.add("lift", 0, 2, collide.Solid(collide.Box(400, 4)))
	plain, under, rider := r.addBody("", 0, -5, collide.Box(10, 10)), r.addWalker(20, 14), r.addWalker(40, 0)
	r.step(1)
	lift.move(3, 0)
	r.step(1)
	lift.at.Teleport(geom.V(50, 2))
	r.step(1)
	rider.body.SetSnap(0)
	lift.move(3, 0)
	r.step(1)
	r.near(plain.at.Position, 0, -5)
	r.near(under.at.Position, 20, 9)
	r.near(rider.at.Position, 43, -5)
}

func TestAWalkerThatSharesItsFloorsParentMovesOnlyOnce(t *testing.T) {
	r := newRig(t)
	ship := r.add("ship", 0, 0, new(collide.Collider))
	r.add("deck", 0, 2, collide.Solid(collide.Box(40, 4))).Actor().SetParent(ship.Actor())
	sailor := r.addWalker(0, 0)
	sailor.Actor().SetParent(ship.Actor())
	r.step(1)
	ship.move(5, 0)
	r.step(1)
	r.near(sailor.at.WorldPosition(), 5, -5)
}
