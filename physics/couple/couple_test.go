package couple_test

import (
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth"
	"github.com/troupe2d/troupe/physics/couple"
)

var couplings = []string{couple.Drag, couple.Pressure, couple.Contact, couple.Buoyancy, couple.Wind}

func TestTwoWayCouplingsPassMomentumOnAndLoseNone(t *testing.T) {
	tank, jet := physics.Tank{Area: geom.R(0, 0, 4, 3), Spacing: 0.05}, physics.Block{Area: geom.R(1, 1.3, 0.4, 0.4), Velocity: geom.V(1, 0)}
	chain := physics.Chain{From: geom.V(1.5, 1.2), To: geom.V(1.5, 1.8), Links: 8, Mass: 0.1}
	for name, primitives := range map[string][]physics.Primitive{
		couple.Drag:     {tank, jet, chain},
		couple.Pressure: {tank, jet, chain},
		couple.Buoyancy: {tank, jet, physics.Body{Shape: physics.Box(0.2, 0.5), Position: geom.V(1.6, 1.5)}},
		couple.Contact:  {chain, physics.Body{Shape: physics.Box(0.4, 0.4), Position: geom.V(1.2, 1.5), Velocity: geom.V(1, 0)}},
	} {
		t.Run(name, func(t *testing.T) {
			r := build(t, nil, primitives...).set(physics.GravityY.To(0), cloth.Damping.To(0)).attach(name).run(30)
			c, f, b := r.momenta()
			within(t, "the momentum", c+f+b, 0.16, 0.002)
			if max(c, f, b) > 0.8*0.16 {
				t.Errorf("too little was passed on: cloth has %v, fluid %v and bodies %v", c, f, b)
			}
		})
	}
}

// crowd has all four domains within reach of each other, and no coupling yet.
func crowd(t *testing.T, options physics.Options, chosen algorithms) rig {
	return empty(t, options).choose(chosen).add(
		physics.Chain{From: geom.V(0.5, 1.5), To: geom.V(3.5, 1.6), Links: 15, Pins: []int{0, 15}},
		physics.Sheet{Area: geom.R(2.5, 0.5, 1, 0.8), Columns: 5, Rows: 4, Pins: []int{0, 4}},
		physics.Body{Shape: physics.Box(0.5, 0.3), Position: geom.V(1.2, 1.3), Angle: 0.2, Velocity: geom.V(1, 1)},
		physics.Tank{Area: geom.R(0, 0, 4, 3), Spacing: 0.1},
		physics.Block{Area: geom.R(1.5, 0.3, 1.4, 1.1), Velocity: geom.V(0, 1)},
		breeze(2))
}

func TestEachCouplingActsUntilItIsDetached(t *testing.T) {
	for _, name := range couplings {
		t.Run(name, func(t *testing.T) {
			moved := func(r rig) []geom.Vec2 {
				places := append(slices.Clone(r.water()), r.body().Position)
				for _, p := range r.cloth() {
					places = append(places, geom.V(p.X, p.Y))
				}
				return places
			}
			alone := crowd(t, physics.Options{}, algorithms{physics.Rigid: "xpbd"}).run(8)
			r := crowd(t, physics.Options{}, algorithms{physics.Rigid: "xpbd"}).attach(name).run(8)
			if slices.Equal(moved(r), moved(alone)) {
				t.Error("it moved nothing")
			}
			// The other world is restored to the same moment, having never had it.
			check(t, alone.Restore(r.detach(name).Snapshot()))
			if len(r.Couplings()) != 0 || !slices.Equal(moved(r.run(8)), moved(alone.run(8))) {
				t.Error("it still acts")
			}
		})
	}
}

func TestSameBitsWhateverTheLayersAndWorkers(t *testing.T) {
	for _, chosen := range []algorithms{
		{physics.Cloth: "xpbd", physics.Fluid: "sph", physics.Gas: "grid", physics.Rigid: "xpbd"},
		{physics.Cloth: "fem", physics.Fluid: "mpm", physics.Gas: "lattice", physics.Rigid: "xpbd"},
	} {
		want := crowd(t, physics.Options{}, chosen).attach(couplings...).run(12).Checksum()
		for _, options := range []physics.Options{
			{NoVectors: true, Scheduler: "pool", Workers: 2}, {NoPacking: true, Scheduler: "pool", Workers: 5},
		} {
			options.Level = physics.Portable
			if sum := crowd(t, options, chosen).attach(couplings...).run(12).Checksum(); sum != want {
				t.Errorf("%v, %+v: the checksum is %#x, want %#x", chosen, options, sum, want)
			}
		}
	}
}

func TestSnapshotResumesExactly(t *testing.T) {
	r := crowd(t, physics.Options{}, algorithms{physics.Rigid: "xpbd"}).attach(couplings...).run(10)
	resumed := empty(t, physics.Options{})
	check(t, resumed.Restore(r.Snapshot()))
	if r.run(10).Checksum() != resumed.run(10).Checksum() {
		t.Error("they differ")
	}
}

func TestCouplingsOutliveWhatTheyCouple(t *testing.T) {
	for _, domain := range []string{physics.Cloth, physics.Fluid, physics.Gas, physics.Rigid} {
		r := crowd(t, physics.Options{}, nil).attach(couplings...).run(8)
		var removed []physics.Primitive
		for _, id := range slices.Backward(r.Items(domain)) {
			p, _ := r.Primitive(id)
			removed = slices.Insert(removed, 0, p)
			check(t, r.Remove(id))
			r.run(2)
		}
		if left := r.add(removed...).run(2).Couplings(); !slices.Equal(left, couplings) {
			t.Errorf("emptying and refilling %s left %v", domain, left)
		}
	}
}

func TestSteadyStepAllocatesNothing(t *testing.T) {
	r := crowd(t, physics.Options{}, algorithms{physics.Rigid: "xpbd"}).attach(couplings...).run(20)
	if n := testing.AllocsPerRun(20, func() { r.run(1) }); n != 0 {
		t.Errorf("%v allocations a step", n)
	}
}
