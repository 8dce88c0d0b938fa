package conformance

import (
	"image"
	"slices"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
)

func views() []Scenario {
	return []Scenario{
		// The 160x120 view, with its box from (40, 20) to (80, 60), in a window of 400x270.
		// Fit: 2.25 times, with bars of 20 at the sides.
		rule("aspect-fit", inAspect(graphics.Fit, edges(110, 45, 200, 135, red, backdrop),
			at(19, 0, bars), at(20, 0, backdrop), at(379, 269, backdrop), at(380, 269, bars))),
		// Fill: 2.5 times, with 15 cut off above and below.
		rule("aspect-fill", inAspect(graphics.Fill, edges(100, 35, 200, 135, red, backdrop),
			at(0, 0, backdrop), at(399, 269, backdrop))),
		// Adaptive: as it is.
		rule("aspect-adaptive", inAspect(graphics.Adaptive, targetAt(1), at(0, 0, backdrop), at(399, 269, backdrop))),
		// Integer: twice, from (40, 15).
		rule("aspect-integer", inAspect(graphics.Integer, edges(120, 55, 200, 135, red, backdrop),
			edges(40, 15, 360, 255, backdrop, bars)...)),
		rule("empty-viewport", emptyViewport),
		rule("two-views", twoViews),
		rule("pointer-to-world-and-back", pointerToWorldAndBack),
	}
}

func inAspect(aspect graphics.Aspect, box []probe, frame ...probe) func(*trial) {
	return func(t *trial) {
		t.options.Size, t.options.Aspect, t.tolerance = image.Pt(400, 270), aspect, exact
		t.play(target)
		t.presented(t.look("the picture", slices.Concat(box, frame)...))
		t.pointAt(float64(box[0].x), float64(box[0].y))
		world, inside := t.game.Current().View().Pointer()
		near(t, "the world under the box's corner", world, geom.V(40, 20))
		t.require(inside, "the pointer is not over the view")
	}
}

func emptyViewport(t *trial) {
	t.tolerance = exact
	t.play(target)
	view := t.game.Current().View()
	t.pointAt(50, 30)
	for _, viewport := range [...]graphics.Viewport{area(50, 30, 0, 0), area(0, 0, 160, 0), area(500, 500, 40, 30)} {
		view.SetViewport(viewport)
		t.presented(t.look("empty", at(0, 0, bars), at(50, 30, bars), at(159, 119, bars)))
		world, inside := view.Pointer()
		t.require(world.Finite() && !inside, "the pointer is at %v in an empty view, inside: %v", world, inside)
	}
	view.SetViewport(graphics.Viewport{Fraction: geom.R(0, 0, 1, 1)})
	t.look("restored", targetAt(1)...)
}

func twoViews(t *trial) {
	t.tolerance = exact
	var left, right *graphics.View
	t.play(func(s *game.Stage) {
		box(s, red, 60, 20, 100, 20)
		box(s, green, 110, 60, 20, 20).SetLayer(1)
		box(s, blue, 10, 60, 20, 20).SetLayer(1)
		left = s.View().SetResolution(80, 120).SetViewport(area(0, 0, 80, 120)).SetLayers(graphics.Layers(0))
		right = graphics.NewView(s.Scene).SetResolution(80, 120).SetViewport(graphics.Viewport{Fraction: geom.R(0.5, 0, 0.5, 1)}).
			SetCamera(graphics.Camera{Position: geom.V(100, 10), Zoom: 1}).SetBackground(black)
	})
	t.look("split", slices.Concat(edges(90, 50, 110, 70, green, black), []probe{
		at(79, 35, red), at(80, 35, black), // the left view stops at its edge
		at(79, 15, backdrop), at(80, 15, red), at(139, 15, red), at(140, 15, black), // and so does the right
		at(20, 70, backdrop), // the left leaves out layer 1
	})...)
	t.pointAt(90, 50)
	world, inRight := right.Pointer()
	_, inLeft := left.Pointer()
	near(t, "the world in the right view", world, geom.V(110, 60))
	t.require(inRight && !inLeft, "the pointer is over the left view: %v, the right: %v", inLeft, inRight)
}

// In a 200x120 window the view starts at x = 20. Zoomed twice about the world's
// (180, 110), which is at (100, 60), a world unit is two screen units.
func pointerToWorldAndBack(t *trial) {
	t.ratio, t.options.Size = 1.25, image.Pt(200, 120)
	t.play(func(s *game.Stage) { s.View().SetCamera(graphics.Camera{Position: geom.V(100, 50), Zoom: 2}) })
	s := t.game.Current()
	for _, c := range [...]struct {
		screen, world geom.Vec2
		inside        bool
	}{
		{geom.V(100, 60), geom.V(180, 110), true},
		{geom.V(24, 8), geom.V(142, 84), true},
		{geom.V(172, 112), geom.V(216, 136), true},
		{geom.V(8, 60), geom.V(134, 110), false},
	} {
		t.pointAt(c.screen.X, c.screen.Y)
		world, inside := s.View().Pointer()
		near(t, "the world under the pointer", world, c.world)
		equal(t, "whether it is over the view", inside, c.inside)
		near(t, "that point on the screen", geom.Vec2(s.View().Projection().ToScreen(world)), c.screen)
		box(s, green, world.X-1, world.Y-1, 2, 2)
		want := bars
		if c.inside {
			want = green
		}
		t.look("a mark under the pointer", at(int(c.screen.X*1.25), int(c.screen.Y*1.25), want))
	}
}
