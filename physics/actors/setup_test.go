package actors_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/actors"
)

const dt = 1.0 / 60

var red, blue = color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}

// rig is an engine and its scene.
type rig struct {
	*scene.Scene
	t      testing.TB
	engine *engine.Engine
}

func newRig(t testing.TB) rig {
	e := engine.New(1)
	t.Cleanup(func() { check(t, e.Dispose()) })
	return rig{e.Scene(), t, e}
}

func (r rig) world() *physics.World { return actors.World(r.Scene) }

func (r rig) weightless() rig {
	check(r.t, physics.GravityY.Set(r.world().Params(), 0))
	return r
}

func (r rig) step(n int) {
	r.t.Helper()
	for range n {
		check(r.t, r.engine.Step(dt))
	}
}

func (r rig) bodies() int { return len(physics.RigidItem.Read(r.world().Fields())) }

func spawn(s *scene.Scene, x, y float64, body physics.Body) (*actors.Body, *scene.Transform) {
	b, at := actors.NewBody(body), scene.At(x, y)
	s.Spawn(at, b)
	return b, at
}

func crate() physics.Body { return physics.Body{Shape: physics.Box(20, 20), Friction: 1} }

func floor(kind physics.BodyKind) physics.Body {
	return physics.Body{Kind: kind, Shape: physics.Box(400, 20), Friction: 1}
}

func flag() *actors.Cloth {
	return actors.NewSheet(physics.Sheet{Area: geom.R(20, 10, 60, 40), Columns: 4, Rows: 5, Pins: []int{0, 3}}, red, blue)
}

// pond fills a tank of 160x120 from y = 60 down.
func pond() *actors.Fluid {
	return actors.NewFluid(physics.Tank{Area: geom.R(0, 0, 160, 120), Spacing: 10}, blue, physics.Block{Area: geom.R(0, 60, 160, 60)})
}

// chimney has smoke in its lower left quarter.
func chimney() *actors.Gas {
	return actors.NewGas(physics.Region{Area: geom.R(0, 0, 160, 120), Columns: 16}, red, physics.Source{Area: geom.R(0, 60, 80, 60), Smoke: 1})
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func near(t *testing.T, what string, got, want geom.Vec2, within float64) {
	t.Helper()
	if d := got.Dist(want); d > within || math.IsNaN(d) {
		t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}
