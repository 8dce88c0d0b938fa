package couple_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/couple"
)

func floatBox(t *testing.T, chosen algorithms, density float64) (r rig, submerged float64) {
	r, scene := start(t, "float", chosen, physics.Setting{Name: "float.density", Value: fmt.Sprint(density)})
	return r, r.run(180).mean(90, func() float64 { return scene.Measure(r.World)[0].Value })
}

func TestBoxOfHalfTheDensityFloatsHalfUnder(t *testing.T) {
	each(t, physics.Fluid, func(t *testing.T, chosen algorithms) {
		each(t, physics.Rigid, func(t *testing.T, rigid algorithms) {
			rigid[physics.Fluid] = chosen[physics.Fluid]
			r, submerged := floatBox(t, rigid, 0.5)
			within(t, "the share under the surface", submerged, 0.5, 0.1)
			// The same by the box's height alone: it and the water fill 0.8 by 0.29.
			within(t, "the share under the true level", (r.body().Position.Y+0.1-(0.6-0.29))/0.2, 0.5, 0.1)
			if angle := r.body().Angle; math.Abs(angle) > 0.1 {
				t.Errorf("it lists by %v", angle)
			}
		})
	})
}

func TestDraughtFollowsDensity(t *testing.T) {
	for _, density := range []float64{0.25, 0.75} {
		_, submerged := floatBox(t, algorithms{physics.Fluid: "mpm"}, density)
		within(t, "the share under the surface", submerged, density, 0.1)
	}
}

func pond(t *testing.T, chosen algorithms, ball physics.Body) rig {
	return build(t, chosen, ball,
		physics.Body{Kind: physics.Static, Shape: physics.Box(2, 0.2), Position: geom.V(0.5, 1.1)},
		physics.Tank{Area: geom.R(0, 0, 1, 1), Spacing: 0.05}, physics.Block{Area: geom.R(0, 0.4, 1, 0.6)},
	).attach(couple.Buoyancy)
}

func TestHeavyBallSinksAndLightOneRisesUntilDetached(t *testing.T) {
	const radius = 0.15
	ball := func(y, density float64) physics.Body {
		return physics.Body{Shape: physics.Circle(radius), Position: geom.V(0.5, y), Density: density}
	}
	each(t, physics.Fluid, func(t *testing.T, chosen algorithms) {
		if y := pond(t, chosen, ball(0.2, 4)).run(120).body().Position.Y; y < 0.95-radius-0.05 {
			t.Errorf("the heavy ball stays at %v", y)
		}
		r := pond(t, chosen, ball(0.7, 0.2)).run(120) // it starts among the particles
		if y := r.body().Position.Y; y > 0.4 || y < 0 {
			t.Errorf("the light ball is at %v", y)
		}
		before := physics.RigidVelocity.Read(r.detach(couple.Buoyancy).Fields())[0].Y
		within(t, "its fall once detached", physics.RigidVelocity.Read(r.run(6).Fields())[0].Y-before, g*6*dt, 1e-6)
	})
}

func TestStaticBodyIsADam(t *testing.T) {
	each(t, physics.Fluid, func(t *testing.T, chosen algorithms) {
		r := build(t, chosen,
			physics.Body{Kind: physics.Static, Shape: physics.Box(0.1, 2), Position: geom.V(0.57, 0.5)},
			physics.Tank{Area: geom.R(0, 0, 1, 1), Spacing: 0.05}, physics.Block{Area: geom.R(0, 0.2, 0.5, 0.8)},
		).attach(couple.Buoyancy)
		past := func(p geom.Vec2) bool { return p.X > 0.57 }
		if share := r.run(120).share(past); share != 0 {
			t.Errorf("%v of the water got past", share)
		}
		if share := r.detach(couple.Buoyancy).run(30).share(past); share < 0.3 {
			t.Errorf("only %v of the water got past once detached", share)
		}
	})
}
