package gas_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/gas"
)

var open, slippery = physics.Wall{Kind: physics.Open}, physics.Wall{Kind: physics.Slippery}

// tunnel blows from left to right at speed 1.
func tunnel(sides physics.Wall) physics.Region {
	return physics.Region{Area: geom.R(0, 0, 4, 1), Columns: 60, Left: physics.Wall{Velocity: geom.V(1, 0)}, Right: open, Top: sides, Bottom: sides}
}

func TestChannelHasPoiseuillesSpeedAndPressureDrop(t *testing.T) {
	const viscosity = 0.1
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, tunnel(physics.Wall{})).set(gas.Viscosity.To(viscosity)).run(600)
		within(t, "the speed in the middle", r.at(2.5, 0.5).X, 1.5, 0.02)
		middle := physics.GasPressure.Read(r.Fields())[7*60:]
		within(t, "the drop in pressure", middle[25]-middle[40], 12*viscosity, 0.03)
	})
}

// A Taylor-Green vortex in a unit square decays at 2π² times the viscosity.
func TestViscositySlowsAVortexAtTheRightRate(t *testing.T) {
	region := physics.Region{Area: geom.R(0, 0, 1, 1), Columns: 32, Left: slippery, Right: slippery, Top: slippery, Bottom: slippery}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, region).set(gas.Viscosity.To(0.02))
		for k := range r.velocities() {
			p := r.frame().Center(k).Scale(math.Pi)
			physics.GasVelocity.Edit(r.Fields())[k] = geom.V(math.Sin(p.X)*math.Cos(p.Y), -math.Cos(p.X)*math.Sin(p.Y)).Scale(0.5)
		}
		before := r.run(60).topSpeed()
		within(t, "the viscosity", math.Log(before/r.run(120).topSpeed())/2/(2*math.Pi*math.Pi), 0.02, 0.03)
	})
}

func TestWindCarriesSmokeAndThenClearsIt(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, tunnel(slippery)).set(gas.Buoyancy.To(0), gas.Fade.To(0)).run(1)
		before, from := r.puff(geom.V(1, 0.5), 0.3).smoke()
		after, to := r.run(120).smoke()
		within(t, "the distance", to.X-from.X, 2, 0.06)
		within(t, "the amount", after, before, 0.06)
		if left, _ := r.run(150).smoke(); left > before/1000 {
			t.Errorf("%v of %v is left", left, before)
		}
	})
}

func TestAllOfTheWindGoesRoundAnObstacle(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := fill(t, algorithm, tunnel(slippery)).set(gas.Viscosity.To(0.05))
		post := r.add(physics.Obstacle{Shape: physics.Box(0.4, 0.3), Position: geom.V(2, 0.5)})
		flow := 0.0
		for row := range r.run(600).frame().Rows {
			flow += r.velocities()[row*60+30].X / 15
		}
		within(t, "the flow past it", flow, 1, 0.02)
		if v := r.at(2, 0.5); v != (geom.Vec2{}) {
			t.Errorf("the gas inside it moves at %v", v)
		}
		check(t, r.Remove(post))
		within(t, "the speed where it was", r.run(300).at(2, 0.5).X, 1, 0.05)
	})
}
