package graphics_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/scene"
)

func middle(v *graphics.View, fraction float64) geom.Vec2 {
	return v.Between(fraction).Visible().Center()
}

func TestProjectionInEveryAspectMode(t *testing.T) {
	all := geom.R(0, 0, 800, 450)
	for name, c := range map[string]struct {
		aspect      graphics.Aspect
		window      geom.Vec2
		ratio, zoom float64
		clip, seen  geom.Rect
	}{
		"the default":              {graphics.Fit, geom.V(800, 450), 1, 1, all, all},
		"Fit, wide":                {graphics.Fit, geom.V(2000, 900), 1, 1, geom.R(200, 0, 1600, 900), all},
		"Fit, tall":                {graphics.Fit, geom.V(400, 425), 2, 1, geom.R(0, 100, 400, 225), all},
		"Fit, zoomed":              {graphics.Fit, geom.V(2000, 900), 1, 2, geom.R(200, 0, 1600, 900), geom.R(200, 112.5, 400, 225)},
		"Fill":                     {graphics.Fill, geom.V(900, 900), 1, 1, geom.R(0, 0, 900, 900), geom.R(175, 0, 450, 450)},
		"Adaptive":                 {graphics.Adaptive, geom.V(300, 200), 2, 1, geom.R(0, 0, 300, 200), geom.R(0, 0, 300, 200)},
		"Adaptive, zoomed out":     {graphics.Adaptive, geom.V(300, 200), 1, 0.5, geom.R(0, 0, 300, 200), geom.R(-150, -100, 600, 400)},
		"Integer":                  {graphics.Integer, geom.V(1921, 1081), 1, 1, geom.R(160, 90, 1600, 900), all},
		"Integer counts in pixels": {graphics.Integer, geom.V(1280, 720), 2, 1, geom.R(40, 22.5, 1200, 675), all},
		"Integer, too small":       {graphics.Integer, geom.V(400, 425), 1, 1, geom.R(0, 100, 400, 225), all},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.display.Size, w.display.Ratio = c.window, c.ratio
			p := graphics.MainView(w.Scene).SetAspect(c.aspect).SetZoom(c.zoom).Projection()
			nearRect(t, "the clip", p.Clip, c.clip)
			nearRect(t, "what is seen", p.Visible(), c.seen)
			near(t, "the far corner", geom.Vec2(p.ToScreen(c.seen.Max())), c.clip.Max())
			outside := geom.ScreenPoint{X: -7, Y: 3}
			near(t, "a round trip", geom.Vec2(p.ToScreen(p.ToWorld(outside))), geom.Vec2(outside))
			equal(t, "contains a point outside", p.Contains(outside), false)
		})
	}
}

func TestEmptyViewportClipsAllAndStaysFinite(t *testing.T) {
	for aspect := range graphics.Integer + 1 {
		p := graphics.MainView(newWorld(t).Scene).SetAspect(aspect).SetViewport(graphics.Viewport{Units: geom.R(5, 5, -1, 9)}).Projection()
		if !p.Clip.Empty() || !(p.Scale > 0) || !p.ToWorld(geom.ScreenPoint{X: 1}).Finite() {
			t.Errorf("aspect %d: got %+v", aspect, p)
		}
	}
}

func TestPointerBelongsToAView(t *testing.T) {
	w := newWorld(t)
	corner := graphics.NewView(w.Scene).SetResolution(1200, 900).SetCamera(graphics.Camera{Position: geom.V(7, 8), Zoom: 1}).
		SetViewport(graphics.Viewport{Fraction: geom.R(1, 0, 0, 0), Units: geom.R(-130, 10, 120, 90)})
	for _, c := range []struct {
		screen geom.ScreenPoint
		world  geom.Vec2
		inside bool
	}{{geom.ScreenPoint{X: 680, Y: 30}, geom.V(107, 208), true}, {geom.ScreenPoint{X: 660, Y: 10}, geom.V(-93, 8), false}} {
		w.display.Pointer = c.screen
		world, inside := corner.Pointer()
		near(t, "the world point", world, c.world)
		equal(t, "inside", inside, c.inside)
	}
	_, inside := graphics.NewView(w.Scene).SetCanvas(asset.Canvas("c", 800, 450)).Pointer()
	equal(t, "over a canvas", inside, false)
}

func TestCanvasViewIgnoresTheWindow(t *testing.T) {
	w := newWorld(t)
	w.display.Ratio = 1.5
	p := graphics.NewView(w.Scene).SetCanvas(asset.Canvas("c", 320, 180)).Projection()
	equal(t, "the projection", p, graphics.Projection{Scale: 1, Clip: geom.R(0, 0, 320, 180)})
}

func TestFollowCentresAndClampsByTheZoomedExtent(t *testing.T) {
	level := geom.R(0, 0, 2000, 1000)
	for name, c := range map[string]struct {
		at     geom.Vec2
		bounds geom.Rect
		zoom   float64
		aspect graphics.Aspect
		want   geom.Vec2
	}{
		"free":          {at: geom.V(-50, 70), zoom: 1, want: geom.V(-50, 70)},
		"inside":        {at: geom.V(900, 500), bounds: level, zoom: 1, want: geom.V(900, 500)},
		"in a corner":   {at: geom.V(0, 1000), bounds: level, zoom: 1, want: geom.V(400, 775)},
		"zoomed in":     {at: geom.V(0, 1000), bounds: level, zoom: 2, want: geom.V(200, 887.5)},
		"a small world": {at: geom.V(0, 0), bounds: geom.R(10, 0, 100, 1000), zoom: 1, want: geom.V(60, 225)},
		"cut by Fill":   {at: geom.V(0, 0), bounds: level, zoom: 1, aspect: graphics.Fill, want: geom.V(225, 225)},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.display.Size = geom.V(900, 900)
			target := w.Spawn(scene.At(c.at.X, c.at.Y))
			v := graphics.MainView(w.Scene).Follow(graphics.CameraFollow{Target: target, Bounds: c.bounds})
			near(t, "the middle, before any step", middle(v.SetZoom(c.zoom).SetAspect(c.aspect), 1), c.want)
		})
	}
}

func TestSmoothingDoesNotDependOnTheStep(t *testing.T) {
	for _, steps := range []int{1, 10} {
		w := newWorld(t)
		body := scene.At(0, 0)
		v := graphics.MainView(w.Scene).Follow(graphics.CameraFollow{Target: w.Spawn(body), Offset: geom.V(0, -9), Smoothing: 0.5})
		body.Position.X = 100
		for range steps {
			w.step(0.5 / float64(steps))
		}
		near(t, "the middle", middle(v, 1), geom.V(100-100/math.E, -9))
	}
}

func TestCameraFollowsAChildAndStaysWhenItIsGone(t *testing.T) {
	w := newWorld(t)
	parent := w.Spawn(scene.At(100, 0))
	v := graphics.MainView(w.Scene).Follow(graphics.CameraFollow{Target: scene.NewActor(scene.At(1, 2)).SetParent(parent)})
	w.OnUpdate(nil, func(scene.Frame) {
		if !parent.Disposed() {
			parent.Transform().Position.X += 10
		}
	})
	w.step(1)
	near(t, "the middle", middle(v, 1), geom.V(111, 2))
	parent.Dispose()
	w.step(1)
	near(t, "the middle", middle(v, 1), geom.V(111, 2))
}

func TestCameraSlidesThroughAStepUnlessItIsCut(t *testing.T) {
	w := newWorld(t)
	v := graphics.MainView(w.Scene).LookAt(geom.V(100, 0))
	near(t, "moved between steps", middle(v, 0), geom.V(100, 0))
	w.during(func() { v.LookAt(geom.V(200, 0)).SetZoom(3) })
	near(t, "moved in a step", middle(v, 0.25), geom.V(125, 0))
	equal(t, "the scale", v.Between(0.25).Scale, 1.5)
	w.step(0.1)
	near(t, "a step later", middle(v, 0.25), geom.V(200, 0))
	w.during(func() { v.LookAt(geom.V(900, 0)).Cut() })
	near(t, "cut", middle(v, 0), geom.V(900, 0))

	body := scene.At(0, 0)
	v.Follow(graphics.CameraFollow{Target: w.Spawn(body), Smoothing: 5})
	w.during(func() { body.Teleport(geom.V(5000, 0)) })
	near(t, "after a teleport", middle(v, 0), geom.V(5000, 0))
}

func TestViewMadeInAStepDoesNotSlideIn(t *testing.T) {
	w := newWorld(t)
	graphics.MainView(w.Scene)
	var v *graphics.View
	w.during(func() { v = graphics.NewView(w.Scene).LookAt(geom.V(3000, 0)) })
	near(t, "the middle", middle(v, 0), geom.V(3000, 0))
}

func TestMisuseOfAViewChangesNothing(t *testing.T) {
	w := newWorld(t)
	v := graphics.MainView(w.Scene)
	before := v.Projection()
	for _, misuse := range []func(){
		func() { v.SetZoom(0) }, func() { v.LookAt(geom.V(math.NaN(), 0)) }, func() { v.SetResolution(1, -1) },
		func() { v.SetAspect(4) }, func() { v.SetCanvas(asset.ImageFile("a.png")) },
		func() { v.SetViewport(graphics.Viewport{Units: geom.R(math.Inf(1), 0, 0, 0)}) },
		func() { v.Follow(graphics.CameraFollow{Target: w.Spawn(scene.At(9, 9)), Smoothing: -1}) },
	} {
		faulttest.Panics(t, fault.InvalidValue, misuse)
	}
	faulttest.Panics(t, fault.Dependency, func() { v.Follow(graphics.CameraFollow{Target: w.Spawn()}) })
	faulttest.Panics(t, fault.Ownership, func() { v.Follow(graphics.CameraFollow{Target: newWorld(t).Spawn(scene.At(9, 9))}) })
	w.step(1)
	equal(t, "the projection", v.Projection(), before)
}
