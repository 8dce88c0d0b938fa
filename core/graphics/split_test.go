package graphics_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/scene"
)

func TestSplitViewsMeetInsideTheBars(t *testing.T) {
	for _, c := range []struct {
		aspect     graphics.Aspect
		last, seen geom.Rect
	}{
		{graphics.Fit, geom.R(1000, 450, 800, 450), geom.R(0, 0, 400, 225)},
		{graphics.Fill, geom.R(1000, 450, 1000, 450), geom.R(0, 22.5, 400, 180)},
		{graphics.Adaptive, geom.R(1000, 450, 1000, 450), geom.R(0, 0, 1000, 450)},
	} {
		w := newWorld(t)
		w.display.Size = geom.V(2000, 900)
		main := graphics.MainView(w.Scene).SetAspect(c.aspect).SetLayers(graphics.Layers(3))
		whole := main.Projection().Clip
		parts := main.Split(2, 2)
		equal(t, "the first part", parts[0], main)
		equal(t, "a copy's layers", parts[3].Layers(), graphics.Layers(3))
		nearRect(t, "the last part", parts[3].Projection().Clip, c.last)
		nearRect(t, "what it shows", parts[3].Projection().Visible(), c.seen)
		near(t, "where the second starts", parts[1].Projection().Clip.Min(), geom.V(1000, 0))
		near(t, "where the first ends", main.Projection().Clip.Max(), geom.V(1000, 450))
		nearRect(t, "the view made whole", main.Split(1, 1)[0].Projection().Clip, whole)
	}
}

func TestASplitViewFollowsAndClampsByItsOwnExtent(t *testing.T) {
	w := newWorld(t)
	views := graphics.MainView(w.Scene).Split(2, 1)
	for i, x := range []float64{10, 700} {
		views[i].Follow(graphics.CameraFollow{Target: w.Spawn(scene.At(x, 500)), Bounds: geom.R(0, 0, 1000, 1000)})
	}
	near(t, "the middle of the left", middle(views[0], 1), geom.V(200, 500))
	near(t, "the middle of the right", middle(views[1], 1), geom.V(700, 500))
	faulttest.Panics(t, fault.InvalidValue, func() { views[0].Split(0, 2) })
	faulttest.Panics(t, fault.InvalidValue, func() { views[0].Split(2, 17) })
}
