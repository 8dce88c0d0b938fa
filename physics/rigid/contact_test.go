package rigid_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

func TestEveryShapeRestsOnEveryOther(t *testing.T) {
	// The centre of each is a quarter above its underside, and each base's top is at 0.
	shapes := []physics.Shape{
		physics.Circle(0.25), physics.Box(1, 0.5), physics.Segment(geom.V(-0.5, 0), geom.V(0.5, 0), 0.25),
		physics.Polygon(geom.V(-0.5, 0.25), geom.V(0.5, 0.25), geom.V(0, -0.5)), {Points: physics.Box(1, 0.3).Points, Radius: 0.1},
	}
	bases := []physics.Body{
		floor(),
		{Kind: physics.Static, Shape: physics.Segment(geom.V(-3, 0), geom.V(3, 0), 0), Friction: 1},
		{Kind: physics.Kinematic, Shape: physics.Segment(geom.V(3, 0.1), geom.V(-3, 0.1), 0.1), Friction: 1},
		{Kind: physics.Static, Shape: physics.Circle(20), Position: geom.V(0, 20), Friction: 1},
	}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for i, base := range bases {
			for j, shape := range shapes {
				r := build(t, algorithm, base, physics.Body{Shape: shape, Position: geom.V(0, -0.6), Friction: 0.8}).run(60)
				contacts := physics.RigidContacts.Read(r.Fields())
				if r.at(2).Dist(geom.V(0, -0.25)) > 0.005 || r.velocity(2).Len() > 0.01 || len(contacts) != 1 ||
					contacts[0].A != 1 || contacts[0].B != 2 || contacts[0].Normal.Dist(geom.V(0, -1)) > 0.01 || math.Abs(contacts[0].Point.Y) > 0.01 {
					t.Errorf("shape %d on base %d is at %v, at a speed of %v, with %+v", j, i, r.at(2), r.velocity(2), contacts)
				}
			}
		}
	})
}

func TestSeamsDoNotTripWhatSlides(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for i, tile := range []physics.Shape{physics.Segment(geom.V(-0.5, -0.5), geom.V(0.5, -0.5), 0), physics.Box(1, 1)} {
			for j, shape := range []physics.Shape{physics.Circle(0.25), physics.Box(0.8, 0.5)} {
				r := build(t, algorithm, physics.Body{Shape: shape, Position: geom.V(0, -0.25), Velocity: geom.V(5, 0)})
				for x := range 12 {
					r.add(physics.Body{Kind: physics.Static, Shape: tile, Position: geom.V(float64(x), 0.5)})
				}
				within(t, fmt.Sprintf("the speed of shape %d over tile %d", j, i), r.run(120).velocity(1).X, 5, 0.01)
			}
		}
	})
}

func TestFastBodyDoesNotTunnel(t *testing.T) {
	wall := physics.Body{Kind: physics.Static, Shape: physics.Segment(geom.V(5, -50), geom.V(5, 50), 0)}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		speed := map[string]float64{"impulse": 200, "xpbd": 20000}[algorithm]
		for i, shape := range []physics.Shape{physics.Circle(0.1), physics.Box(0.2, 0.2)} {
			r := build(t, algorithm, wall, physics.Body{Shape: shape, Angle: 0.3, Velocity: geom.V(speed, 0)}).gravity(0, 0).run(10)
			if r.at(2).X > 5 {
				t.Errorf("shape %d is at %v", i, r.at(2))
			}
		}
	})
}

func TestSpinningRicochetStaysInItsRoom(t *testing.T) {
	corners := physics.Box(4, 4).Points
	for i := range 30 {
		shape := []physics.Shape{physics.Circle(0.1), physics.Box(0.2, 0.2), physics.Box(0.6, 0.08)}[i%3]
		r := build(t, "xpbd", physics.Body{Shape: shape, Spin: float64(i), Velocity: geom.Heading(float64(i)).Scale(200), Friction: 0.5, Restitution: float64(i) / 40})
		for side := range 4 {
			r.add(physics.Body{Kind: physics.Static, Shape: physics.Segment(corners[side], corners[(side+1)%4], 0), Friction: 1, Restitution: 1})
		}
		if at := r.run(60).at(1); max(math.Abs(at.X), math.Abs(at.Y)) > 2 || r.velocity(1).Len() > 200 {
			t.Errorf("throw %d is at %v, at a speed of %v", i, at, r.velocity(1))
		}
	}
}

func TestOverlapMendsWithoutThrowing(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		box := physics.Body{Shape: physics.Box(1, 1)}
		other := box
		other.Position.X = 0.3
		r := build(t, algorithm, box, other).gravity(0, 0).run(90)
		within(t, "the distance", r.at(1).Dist(r.at(2)), 1, 0.02)
	})
}

func TestGroupPassesThroughItself(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		ground := floor()
		ground.Group = -3
		r := build(t, algorithm, ground,
			physics.Body{Shape: physics.Circle(0.5), Position: geom.V(0, -1), Group: -3},
			physics.Body{Shape: physics.Circle(0.5), Position: geom.V(5, -1), Group: 4}).run(60)
		if r.at(2).Y < 3 || r.at(3).Y > 0 {
			t.Errorf("they are at %v and %v", r.at(2), r.at(3))
		}
	})
}

func TestKinematicPlatformCarriesItsLoad(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		platform := floor()
		platform.Kind, platform.Velocity = physics.Kinematic, geom.V(1, -0.5)
		r := build(t, algorithm, platform, physics.Body{Shape: physics.Box(1, 1), Position: geom.V(0, -0.5), Friction: 0.8}).run(60)
		below(t, "the platform's error", r.at(1).Dist(geom.V(1, 0)), 1e-9)
		below(t, "the load's slip", r.velocity(2).Dist(platform.Velocity), 0.001)
	})
}

func TestUprightBodyDoesNotTopple(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := build(t, algorithm, floor(), physics.Body{Shape: physics.Box(0.2, 2), Position: geom.V(0, -1), Velocity: geom.V(3, 0), Friction: 1, Upright: true}).run(60)
		below(t, "the angle", r.angle(2), 1e-9)
		within(t, "the skid", r.at(2).X, 3*3/(2*g), 0.02)
	})
}

// heap drops mixed shapes into a bin, at a scale of so many units to the metre.
func heap(t *testing.T, algorithm string, options physics.Options, count int, scale float64) rig {
	r := empty(t, options).gravity(0, g*scale)
	check(t, r.AddDomain(physics.Rigid, algorithm))
	at := func(x, y float64) geom.Vec2 { return geom.V(x, y).Scale(scale) }
	corners := []geom.Vec2{at(-2, -40), at(-2, 0), at(2, 0), at(2, -40)}
	for i := range 3 {
		r.add(physics.Body{Kind: physics.Static, Shape: physics.Segment(corners[i], corners[i+1], 0), Friction: 1})
	}
	shapes := []physics.Shape{
		physics.Circle(0.2 * scale), physics.Box(0.4*scale, 0.3*scale),
		physics.Segment(at(-0.12, 0), at(0.12, 0), 0.1*scale), physics.Polygon(at(-0.2, 0.12), at(0.2, 0.12), at(0, -0.24)),
	}
	for i := range count {
		r.add(physics.Body{Shape: shapes[i%4], Position: at(float64(i%7-3)/2, float64(-1-i/7)*0.5), Angle: float64(i), Friction: 0.5})
	}
	return r
}

func TestHeapSettlesInItsBinInAnyUnit(t *testing.T) {
	const count = 28
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for _, scale := range []float64{1, 100} {
			r, fastest := heap(t, algorithm, physics.Options{}, count, scale).run(300), 0.0
			for id := physics.ID(4); id < 4+count; id++ {
				if at := r.at(id).Scale(1 / scale); math.Abs(at.X) > 1.91 || at.Y > -0.09 || at.Y < -1.5 {
					t.Errorf("body %d is at %v", id, at)
				}
				fastest = max(fastest, r.velocity(id).Len()/scale)
			}
			below(t, "the greatest speed", fastest, 0.05)
		}
	})
}

func TestTallTowersHeavyLoadsAndPyramidsStand(t *testing.T) {
	box := func(x, y, density float64) physics.Body {
		return physics.Body{Shape: physics.Box(0.5, 0.5), Position: geom.V(x, y), Friction: 0.6, Density: density}
	}
	r, scene := start(t, "stack", "xpbd", physics.Setting{Name: "stack.boxes", Value: "20"})
	below(t, "the drift of twenty boxes", scene.Measure(r.run(900).World)[0].Value, 0.1)

	r = build(t, "xpbd", floor(), box(0, -0.25, 1), box(0.05, -0.85, 100)).run(300)
	below(t, "the drift of a box on one a hundredth as heavy", r.at(3).Dist(geom.V(0.05, -0.75)), 0.02)

	const tiers = 8
	r = build(t, "xpbd", floor())
	var top physics.ID
	for y := range tiers {
		for x := range tiers - y {
			top = r.add(box(0.55*float64(x)+0.275*float64(y), -0.25-0.5*float64(y), 1))
		}
	}
	start := r.at(top)
	below(t, "the drift of a pyramid's top", r.run(180).at(top).Dist(start), 0.01)
}
