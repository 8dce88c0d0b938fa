package graphics_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/internal/plumb"
	"github.com/troupe2d/troupe/core/scene"
)

// world is a scene in an 800x450 window, and the means to step it.
type world struct {
	*scene.Scene
	t       *testing.T
	engine  *engine.Engine
	display *plumb.Display
}

func newWorld(t *testing.T) world {
	e := engine.New(1)
	return world{e.Scene(), t, e, &plumb.SceneOf(e.Scene()).Env().Display}
}

func (w world) step(delta float64) {
	w.t.Helper()
	faulttest.OK(w.t, w.engine.Step(delta))
}

// during runs one step, with fn inside it.
func (w world) during(fn func()) {
	w.t.Helper()
	w.Clock().After(nil, 0, fn)
	w.step(0.1)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func near(t *testing.T, what string, got, want geom.Vec2) {
	t.Helper()
	if !(got.Dist(want) < 1e-6) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func nearRect(t *testing.T, what string, got, want geom.Rect) {
	t.Helper()
	near(t, what+", its corner", got.Min(), want.Min())
	near(t, what+", its size", got.Size(), want.Size())
}
