package gas_test

import (
	"errors"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/gas"
)

var (
	room = physics.Region{Area: geom.R(0, 0, 2, 2), Columns: 24}
	fan  = physics.Source{Area: geom.R(0.25, 0.75, 0.25, 0.5), Velocity: geom.V(2, 0), Smoke: 0.8}
)

func TestSmokeRisesOrSinksAsItsBuoyancySays(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for _, sign := range []float64{1, -1} {
			_, centre := fill(t, algorithm, room).set(gas.Buoyancy.To(0.1*sign)).puff(geom.V(1, 1), 0.3).run(60).smoke()
			// A disc pushes as much gas again aside, so it goes at most half of at²/2.
			if rise := (1 - centre.Y) * sign; rise < 0.12 || rise > 0.1*g/4 || math.Abs(centre.X-1) > 0.01 {
				t.Errorf("with a buoyancy of %v it is at %v", 0.1*sign, centre)
			}
		}
	})
}

func TestSmokeFadesAtItsRate(t *testing.T) {
	r := fill(t, "", room).set(gas.Buoyancy.To(0), gas.Fade.To(2)).puff(geom.V(1, 1), 0.3)
	before, _ := r.smoke()
	after, _ := r.run(30).smoke()
	within(t, "what is left", after/before, 1/math.E, 1e-9)
}

func TestSourceBlowsSmokeUntilItIsRemoved(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, room).set(gas.Buoyancy.To(0))
		id := r.add(fan)
		if _, centre := r.run(60).smoke(); centre.X < 0.6 || r.at(0.8, 1).X < 1 {
			t.Errorf("the smoke is at %v, and the jet blows at %v", centre, r.at(0.8, 1))
		}
		check(t, r.Remove(id))
		if amount, _ := r.set(gas.Viscosity.To(0.2), gas.Fade.To(20)).run(120).smoke(); amount != 0 || r.topSpeed() > 0.2 {
			t.Errorf("%v of smoke is left, and a speed of %v", amount, r.topSpeed())
		}
	})
}

func TestPixelsFlowAsMetresDo(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		centre := func(unit float64) geom.Vec2 {
			r := fill(t, algorithm, physics.Region{Area: geom.R(unit, 0, 2*unit, 2*unit), Columns: 24},
				physics.Source{Area: geom.R(1.25*unit, unit, unit/4, unit/4), Velocity: geom.V(1.1*unit, 0), Smoke: 1})
			_, centre := r.set(physics.GravityY.To(g * unit)).run(60).smoke()
			return centre.Scale(1 / unit)
		}
		if metres, pixels := centre(1), centre(300); !(metres.Dist(pixels) < 1e-3) {
			t.Errorf("the smoke is at %v in metres and %v in pixels", metres, pixels)
		}
	})
}

func TestSwitchingAlgorithmKeepsTheWindAndSmoke(t *testing.T) {
	r := fill(t, "grid", room, fan)
	for _, next := range []string{"lattice", "grid"} {
		amount, _ := r.run(30).smoke()
		jet := r.at(0.7, 1).X
		check(t, r.SetAlgorithm(physics.Gas, next))
		after, _ := r.run(1).smoke()
		within(t, next+"'s smoke", after, amount, 0.05)
		within(t, next+"'s jet", r.at(0.7, 1).X, jet, 0.1)
	}
}

// Each pairing of walls is stirred far too hard, with steps of many lengths.
func TestRoughUseDiesDown(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		walls := []physics.Wall{{}, slippery, open}
		for n := range 9 {
			region := physics.Region{Area: room.Area, Columns: 12, Left: walls[n%3], Right: walls[n%3], Top: walls[n/3], Bottom: walls[(n/3+n)%3]}
			r := fill(t, algorithm, region, physics.Obstacle{Shape: physics.Circle(0.3), Position: geom.V(0.2, 1)})
			for step := range 20 {
				velocities := physics.GasVelocity.Edit(r.Fields())
				for k := step % 3; k < len(velocities); k += 3 {
					velocities[k] = geom.V(float64((k+step)*7%31-15), float64(k*11%37-18)).Scale(10)
				}
				check(t, r.Step([]float64{1e-9, dt, 1e-4, 0.25}[step%4]))
			}
			if top := r.set(gas.Viscosity.To(0.1)).run(600).topSpeed(); top > region.TopSpeed()/4 {
				t.Errorf("%+v: it still blows at %v", region, top)
			}
		}
	})
}

func TestUnevenStepsMakeTheSameFlow(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		even := fill(t, algorithm, room, fan).set(gas.Viscosity.To(0.02), gas.Buoyancy.To(0))
		uneven := fill(t, algorithm, room, fan).set(gas.Viscosity.To(0.02), gas.Buoyancy.To(0))
		for step := 0; uneven.Time() < 10; step++ {
			check(t, uneven.Step(float64(1+step*step%47)/1000))
		}
		for k, want := range even.run(600).velocities() {
			if got := uneven.velocities()[k]; got.Dist(want) > 0.1 {
				t.Fatalf("cell %d moves at %v, want %v", k, got, want)
			}
		}
	})
}

func TestMisplacedPrimitivesAreRefusedAndChangeNothing(t *testing.T) {
	r := fill(t, "")
	if _, err := r.Add(fan); !errors.Is(err, fault.Dependency) {
		t.Errorf("a source with no region: %v", err)
	}
	region, source := r.add(room), r.add(fan)
	before := r.Checksum()
	if _, err := r.Add(room); !errors.Is(err, fault.Duplicate) {
		t.Errorf("a second region: %v", err)
	}
	if err := r.Remove(region); !errors.Is(err, fault.Dependency) {
		t.Errorf("removing a region in use: %v", err)
	}
	if r.Checksum() != before {
		t.Error("the world changed")
	}
	check(t, errors.Join(r.Remove(source), r.Remove(region)))
	r.run(1).add(tunnel(slippery))
	if r.run(1).topSpeed() == 0 {
		t.Error("a new region does not blow")
	}
}

func TestSourcesAndObstaclesOutsideTheRegionDoNothing(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, room,
			physics.Source{Area: geom.R(5, -9, 1, 1), Velocity: geom.V(1, 0), Smoke: 1},
			physics.Obstacle{Shape: physics.Circle(1), Position: geom.V(-1e6, 1)}).run(5)
		if amount, _ := r.smoke(); amount != 0 || r.topSpeed() > 1e-5 {
			t.Errorf("there is %v of smoke, and a speed of %v", amount, r.topSpeed())
		}
	})
}

func TestFailuresAreReportedAndLeaveTheGasInert(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, room)
		physics.GasSmoke.Edit(r.Fields())[3] = math.NaN()
		if err := r.Step(dt); !errors.Is(err, physics.BlewUp) || len(r.run(1).velocities()) != 0 {
			t.Errorf("a NaN: %v", err)
		}
		if err := fill(t, algorithm, room, fan).Step(1e6); !errors.Is(err, fault.LimitExceeded) {
			t.Errorf("a step of days: %v", err)
		}
	})
}

func TestSteadyStepAllocatesNothing(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := gale(t, algorithm, physics.Options{}, 70).run(2)
		if n := testing.AllocsPerRun(10, func() { r.run(1) }); n != 0 {
			t.Errorf("%v allocations a step", n)
		}
	})
}
