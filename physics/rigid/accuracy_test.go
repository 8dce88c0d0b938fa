package rigid_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// swing is how much longer a period is at an angle than at none, by the
// arithmetic-geometric mean.
func swing(angle float64) float64 {
	a, b := 1.0, math.Cos(angle/2)
	for range 8 {
		a, b = (a+b)/2, math.Sqrt(a*b)
	}
	return 1 / a
}

func TestAccuracyOfAPendulum(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r, scene := start(t, "pendulum", algorithm)
		within(t, "the period on a rod", r.period(func() float64 { return r.at(1).X }), 2*math.Pi*math.Sqrt(1/g)*swing(0.5), 0.01)
		within(t, "the energy after 10 s", scene.Measure(r.run(600 - r.Steps()).World)[0].Value, 1, 0.05)

		const length, width, angle = 1, 0.1, 0.3
		r = build(t, algorithm,
			physics.Body{Shape: physics.Box(width, length), Position: geom.V(0, length/2.0).Rotate(angle), Angle: angle},
			physics.Joint{Kind: physics.Pivot, A: 1, AnchorA: geom.V(0, -length/2.0)})
		const inertia = (length*length+width*width)/12 + length*length/4.0
		within(t, "the period of a bar on a pivot", r.period(func() float64 { return r.angle(1) }), 2*math.Pi*math.Sqrt(inertia/(g*length/2))*swing(angle), 0.01)
	})
}

func TestAccuracyOfAStackOfTenAfterAMinute(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r, scene := start(t, "stack", algorithm)
		figures := scene.Measure(r.run(3600).World)
		below(t, "the drift, in boxes", figures[0].Value, 0.05)
		below(t, "the speed", figures[1].Value, 0.005)
		within(t, "the weight on the floor", physics.RigidContacts.Read(r.Fields())[0].Impulse/dt, 10*0.25*g, 0.01)
	})
}

func TestAccuracyOfFriction(t *testing.T) {
	const slope = 0.4 // whose tangent is 0.42
	sin, cos := math.Sincos(slope)
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		release := func(shape physics.Shape, friction float64) rig {
			return build(t, algorithm, floor(), physics.Body{Shape: shape, Position: geom.V(0, -0.25), Friction: friction}).gravity(g*sin, g*cos).run(120)
		}
		within(t, "sliding", release(physics.Box(1, 0.5), 0.2).velocity(2).X, 2*g*(sin-0.2*cos), 0.01)
		below(t, "creep in 2 s", release(physics.Box(1, 0.5), 0.45).at(2).X, 0.002)
		within(t, "rolling", release(physics.Circle(0.25), 0.5).velocity(2).X, 2*g*sin*2/3, 0.01)
	})
}

func TestAccuracyOfRestitution(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for i, shape := range []physics.Shape{physics.Circle(0.25), physics.Box(0.5, 0.5)} {
			for _, e := range []float64{0.5, 0.9} {
				r := build(t, algorithm, floor(), physics.Body{Shape: shape, Position: geom.V(0, -2.25), Restitution: e})
				height := 0.0
				for r.run(41); r.velocity(2).Y < 0; r.run(1) { // it lands in step 39
					height = -0.25 - r.at(2).Y
				}
				within(t, fmt.Sprintf("the bounce of shape %d at %v", i, e), height, 2*e*e, 0.03)
			}
		}
		r := build(t, algorithm,
			physics.Body{Shape: physics.Circle(0.5), Velocity: geom.V(4, 0), Restitution: 1},
			physics.Body{Shape: physics.Circle(0.5), Position: geom.V(2, 0), Density: 3, Restitution: 1}).gravity(0, 0).run(30)
		within(t, "the light ball", r.velocity(1).X, -2, 0.001)
		within(t, "the heavy ball", r.velocity(2).X, 2, 0.001)
	})
}

func TestAccuracyOfASpring(t *testing.T) {
	const stiffness = 40 // on a unit mass
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		hang := func(damping float64) rig {
			return build(t, algorithm, physics.Body{Shape: physics.Box(1, 1), Position: geom.V(0, 2)},
				physics.Joint{Kind: physics.Spring, A: 1, Length: 2, Stiffness: stiffness, Damping: damping})
		}
		within(t, "the stretch", hang(12).run(180).at(1).Y-2, g/stiffness, 0.03)
		r := hang(0)
		within(t, "the period", r.period(func() float64 { return r.at(1).Y - 2 - g/stiffness }), 2*math.Pi/math.Sqrt(stiffness), 0.01)
	})
}
