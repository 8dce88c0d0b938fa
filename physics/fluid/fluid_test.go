package fluid_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/fluid"
)

var (
	basin = physics.Tank{Area: geom.R(0, 0, 1, 1), Spacing: 0.05}
	half  = physics.Block{Area: geom.R(0, 0.5, 1, 0.5)}
)

func TestBlockInTheAirFallsFreely(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, basin, physics.Block{Area: geom.R(0.2, 0.1, 0.2, 0.2), Velocity: geom.V(1, 0)}).run(15)
		if got, want := mean(r.velocities()), geom.V(1, g/4); got.Dist(want) > 1e-4 {
			t.Errorf("its velocity is %v, want %v", got, want)
		}
		if got, want := mean(r.points()), geom.V(0.55, 0.2+g/32); got.Dist(want) > 0.01 {
			t.Errorf("it is at %v, want %v", got, want)
		}
	})
}

func TestPixelsFlowAsMetresDo(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		centre := func(unit float64) geom.Vec2 {
			r := fill(t, algorithm, physics.Tank{Area: geom.R(0, 0, unit, unit), Spacing: unit / 20}, physics.Block{Area: geom.R(0, unit/2, unit/2, unit/2)})
			return mean(r.set(physics.GravityY.To(g * unit)).run(20).points()).Scale(1 / unit)
		}
		if metres, pixels := centre(1), centre(300); metres.Dist(pixels) > 1e-3 || metres.X < 0.35 {
			t.Errorf("the centre is at %v in metres and %v in pixels", metres, pixels)
		}
	})
}

func TestWallFrictionSlowsASheetOfWater(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		speed := func(friction float64) float64 {
			r := fill(t, algorithm, physics.Tank{Area: geom.R(0, 0, 4, 0.5), Spacing: 0.05}, physics.Block{Area: geom.R(1, 0.4, 1, 0.1), Velocity: geom.V(2, 0)})
			return mean(r.set(fluid.Friction.To(friction)).run(20).velocities()).X
		}
		if smooth, rough := speed(0), speed(0.1); math.Abs(smooth-2) > 1e-3 || rough > 1.5 {
			t.Errorf("it goes at %v on a smooth floor and %v on a rough one", smooth, rough)
		}
	})
}

func TestBlocksOnTopOfEachOtherOozeApart(t *testing.T) {
	layer := physics.Block{Area: geom.R(0, 0.8, 1, 0.2)}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, basin, layer, layer, layer).set(fluid.Viscosity.To(0.02))
		within(t, "the depth", r.run(300).depth(), 0.6, 0.1)
	})
}

func TestPouringFillsTheTank(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, basin)
		for range 50 {
			r.add(physics.Block{Area: geom.R(0.3, 0.1, 0.15, 0.05), Velocity: geom.V(0, 1.5)})
			r.run(2)
		}
		within(t, "the depth", r.set(fluid.Viscosity.To(0.03)).run(150).depth(), 50*0.15*0.05, 0.06)
	})
}

func TestRemovingABlockLeavesTheOthersAsTheyAre(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, basin)
		first, second := r.add(half), r.add(physics.Block{Area: geom.R(0.2, 0.2, 0.2, 0.2)})
		want := slices.Clone(r.run(20).points()[200:])
		check(t, r.Remove(first))
		if !slices.Equal(r.points(), want) || physics.FluidItem.Read(r.Fields())[0] != second {
			t.Errorf("%d particles are left, want the same %d", len(r.points()), len(want))
		}
		if y := mean(r.run(60).points()).Y; y < 0.85 {
			t.Errorf("the rest hangs at %v", y)
		}
		check(t, errors.Join(r.Remove(second), r.Remove(r.Items(physics.Fluid)[0])))
		r.run(1).add(physics.Tank{Area: geom.R(0, 0, 2, 3)})
		r.add(half)
		r.run(1)
	})
}

func TestSwitchingAlgorithmKeepsTheWater(t *testing.T) {
	r := fill(t, "sph", basin, half)
	for _, next := range []string{"mpm", "sph"} {
		want := slices.Clone(r.run(20).points())
		check(t, r.SetAlgorithm(physics.Fluid, next))
		if !slices.Equal(r.points(), want) {
			t.Errorf("%s moved the particles", next)
		}
		if top := r.run(10).topSpeed(); top > 0.3 {
			t.Errorf("%s stirred still water to %v", next, top)
		}
	}
}

func TestWhatIsThrownOutOfTheTankComesBack(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, basin, half)
		for i := range 60 {
			physics.FluidPosition.Edit(r.Fields())[i] = geom.V(-50, 80)
			physics.FluidVelocity.Edit(r.Fields())[60+i] = geom.V(1e5, -1e5)
		}
		for _, p := range r.run(1).points() {
			if !basin.Area.Contains(p) {
				t.Fatalf("a particle is at %v", p)
			}
		}
		within(t, "the depth", r.set(fluid.Viscosity.To(0.03)).run(240).depth(), 0.5, 0.06)
	})
}

func TestTanksOfAnyShapeWork(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for _, size := range []geom.Vec2{{X: 0.1, Y: 0.1}, {X: 0.1, Y: 2}, {X: 2, Y: 0.1}, {X: 0.15, Y: 0.25}, {X: 0.48, Y: 0.72}} {
			area := geom.R(0, 0, size.X, size.Y)
			r := fill(t, algorithm, physics.Tank{Area: area, Spacing: 0.1}, physics.Block{Area: area.Inset(-1), Velocity: geom.V(1, 1)}).run(10)
			if len(r.points()) == 0 || slices.ContainsFunc(r.points(), func(p geom.Vec2) bool { return !area.Contains(p) }) {
				t.Errorf("%v: the particles are at %v", size, r.points())
			}
		}
	})
}

func TestMisplacedPrimitivesAreRefusedAndChangeNothing(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm)
		if _, err := r.Add(half); !errors.Is(err, fault.Dependency) {
			t.Errorf("a block with no tank: %v", err)
		}
		tank := r.add(basin)
		r.add(half)
		before := r.Checksum()
		if _, err := r.Add(basin); !errors.Is(err, fault.Duplicate) {
			t.Errorf("a second tank: %v", err)
		}
		if err := r.Remove(tank); !errors.Is(err, fault.Dependency) {
			t.Errorf("removing a full tank: %v", err)
		}
		if r.Checksum() != before {
			t.Error("the world changed")
		}
	})
}

func TestFailuresAreReportedAndLeaveTheFluidInert(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, basin, half)
		physics.FluidVelocity.Edit(r.Fields())[3].X = math.NaN()
		if err := r.Step(dt); !errors.Is(err, physics.BlewUp) || len(r.run(1).points()) != 0 {
			t.Errorf("a NaN: %v", err)
		}
		if err := fill(t, algorithm, basin, half).Step(1e6); !errors.Is(err, fault.LimitExceeded) {
			t.Errorf("a step of days: %v", err)
		}
	})
}

func TestSteadyStepAllocatesNothing(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, basin, physics.Block{Area: geom.R(0, 0.2, 0.6, 0.8)}).run(2)
		if n := testing.AllocsPerRun(20, func() { r.run(1) }); n != 0 {
			t.Errorf("%v allocations a step", n)
		}
	})
}
