package fluid_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/fluid"
)

// fronts returns the dam break's front against time, in the experiment's terms.
func fronts(t *testing.T, algorithm string) (curve []geom.Vec2) {
	r, scene := start(t, "dambreak", algorithm)
	for range 72 {
		figures := scene.Measure(r.run(1).World)
		curve = append(curve, geom.V(figures[0].Value, figures[1].Value))
	}
	return curve
}

func TestDamBreakFrontFollowsTheExperiment(t *testing.T) {
	points := published(t, "dam-break.csv")
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		curve := fronts(t, algorithm)
		for _, p := range points {
			if p.X > 1.99 {
				within(t, fmt.Sprint("the front at T = ", p.X), interpolate(curve, p.X), p.Y, 0.2)
			}
		}
	})
}

func TestAlgorithmsAgreeOnTheDamBreak(t *testing.T) {
	sph, mpm := fronts(t, "sph"), fronts(t, "mpm")
	for i := 11; i < len(sph); i += 12 {
		within(t, fmt.Sprintf("mpm's front over sph's at T = %.2f", sph[i].X), mpm[i].Y, sph[i].Y, 0.05)
	}
	// No front outruns that of shallow water, whose speed in these terms is 2.
	if last := sph[len(sph)-1]; last.Y > 1+2*last.X || last.Y < last.X {
		t.Errorf("the front is at %v when T = %v", last.Y, last.X)
	}
}

func TestStillWaterHasHydrostaticPressureAtEveryDepth(t *testing.T) {
	const depth, layers = 1.5, 3
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r, scene := start(t, "tank", algorithm)
		r.run(scene.StepCount())
		var downwards []geom.Vec2 // each particle's y and pressure
		for i, p := range r.points() {
			downwards = append(downwards, geom.V(p.Y, physics.FluidPressure.Read(r.Fields())[i]))
		}
		slices.SortFunc(downwards, func(a, b geom.Vec2) int { return cmp.Compare(a.X, b.X) })
		// Each bears the weight of the water above it.
		var got, want [layers]float64
		for rank, p := range downwards {
			above := (float64(rank) + 0.5) / float64(len(downwards))
			got[int(above*layers)] += p.Y
			want[int(above*layers)] += g * depth * above
		}
		for layer, name := range [layers]string{"top", "middle", "bottom"} {
			within(t, "pressure in the "+name+" third", got[layer], want[layer], 0.05)
		}
		within(t, "the scene's figure", scene.Measure(r.World)[2].Value, 1, 0.05)
		if top := r.topSpeed(); top > 0.01*math.Sqrt(g*depth) {
			t.Errorf("it still moves at %v", top)
		}
	})
}

// Particles keep their mass by construction, so this also holds them to the
// tank, and to the room that they take up.
func TestSplashKeepsItsMassAndVolume(t *testing.T) {
	tank := physics.Tank{Area: geom.R(-3, 7, 1, 1), Spacing: 0.04, Density: 3}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, tank, physics.Block{Area: geom.R(-3, 7, 0.6, 0.8), Velocity: geom.V(4, 1)})
		for step := range 300 {
			if step == 120 {
				r.set(fluid.Viscosity.To(0.03)) // to still it
			}
			mass, masses := 0.0, physics.FluidMass.Read(r.run(1).Fields())
			for i, p := range r.points() {
				if tank.Area.Contains(p) {
					mass += masses[i]
				}
			}
			if math.Abs(mass-3*0.6*0.8) > 1e-12 {
				t.Fatalf("the tank holds %v in step %d", mass, step)
			}
		}
		within(t, "the volume", r.depth(), 0.6*0.8, 0.05)
	})
}

func TestTankSloshesAtThePeriodOfItsLongestWave(t *testing.T) {
	const depth = 0.4
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, physics.Tank{Area: geom.R(0, 0, 1, 0.6), Spacing: 0.04}, physics.Block{Area: geom.R(0, 0.2, 1, depth)})
		r.set(physics.GravityX.To(1.5)).run(18).set(physics.GravityX.To(0))
		var crossings []float64
		for before := mean(r.points()).X - 0.5; len(crossings) < 3 && r.Time() < 4; {
			now := mean(r.run(1).points()).X - 0.5
			if now*before < 0 {
				crossings = append(crossings, r.Time()-dt*now/(now-before))
			}
			before = now
		}
		if len(crossings) < 3 {
			t.Fatalf("it swung through the middle only at %v", crossings)
		}
		within(t, "the period", crossings[2]-crossings[0], 2*math.Pi/math.Sqrt(g*math.Pi*math.Tanh(math.Pi*depth)), 0.05)
	})
}

// A Taylor-Green vortex in a unit square decays at 2π² times the viscosity.
// Taking the difference of two runs leaves out the solver's own.
func TestViscositySlowsAVortexAtTheRightRate(t *testing.T) {
	square := geom.R(0, 0, 1, 1)
	vortex := func(p geom.Vec2) geom.Vec2 {
		x, y := math.Pi*p.X, math.Pi*p.Y
		return geom.V(math.Sin(x)*math.Cos(y), -math.Cos(x)*math.Sin(y))
	}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		decay := func(viscosity float64) float64 {
			r := fill(t, algorithm, physics.Tank{Area: square, Spacing: 0.04}, physics.Block{Area: square})
			r.set(physics.GravityY.To(0), fluid.Friction.To(0), fluid.Viscosity.To(viscosity))
			for i, p := range r.points() {
				physics.FluidVelocity.Edit(r.Fields())[i] = vortex(p).Scale(0.2)
			}
			left, whole := 0.0, 0.0
			for i, p := range r.run(30).points() {
				left, whole = left+r.velocities()[i].Dot(vortex(p)), whole+0.2*vortex(p).Dot(vortex(p))
			}
			return math.Log(whole/left) / r.Time() / (2 * math.Pi * math.Pi)
		}
		own := decay(0)
		t.Logf("the solver's own viscosity: %.2g", own)
		within(t, "the viscosity", decay(0.05)-own, 0.05, 0.1)
	})
}
