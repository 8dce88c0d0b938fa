package scene_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/scene"
)

func begin(t *testing.T) (*engine.Engine, *scene.Scene) {
	e := engine.New(1)
	t.Cleanup(func() { faulttest.OK(t, e.Dispose()) })
	return e, e.Scene()
}

func step(t *testing.T, e *engine.Engine, deltas ...float64) {
	t.Helper()
	for _, delta := range deltas {
		faulttest.OK(t, e.Step(delta))
	}
}

func boom() { panic("boom") }

// hooks is a component made of functions, any of which may be nil.
type hooks[K any] struct {
	scene.Base
	attach, start, update, disable, destroy func()
	phase                                   scene.Phase
}

type (
	first  = hooks[[1]int]
	second = hooks[[2]int]
	third  = hooks[[3]int]
)

func call(fn func()) {
	if fn != nil {
		fn()
	}
}

func (h *hooks[K]) Attach()            { call(h.attach) }
func (h *hooks[K]) Start()             { call(h.start) }
func (h *hooks[K]) Update(scene.Frame) { call(h.update) }
func (h *hooks[K]) OnDisable()         { call(h.disable) }
func (h *hooks[K]) Destroy()           { call(h.destroy) }
func (h *hooks[K]) Phase() scene.Phase { return h.phase }
