package conformance

import (
	"image"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

func optional() []Scenario {
	return []Scenario{
		{"fullscreen-and-back", Fullscreen, fullscreenAndBack},
		{"display-ratio-changes", LiveRatio, displayRatioChanges},
		{"wheel-fractions-add-up", FineWheel, wheelFractionsAddUp},
		{"order-within-a-frame", EventOrder, orderWithinAFrame},
		{"repeat-after-focus-is-no-press", RepeatAfterFocus, repeatAfterFocusIsNoPress},
		{"second-run", SecondRun, secondRun},
	}
}

func fullscreenAndBack(t *trial) {
	t.tolerance = exact
	t.play(target)
	t.awaitWindow()
	windowed := t.host.window()
	t.game.SetFullscreen(true)
	t.until("a larger window", func() bool { return t.game.Size().X > width && t.game.Size().Y > height })
	t.onWindow(func(window *image.RGBA) error { return exact.match(window, t.screenshot()) })
	t.game.SetFullscreen(false)
	t.until("the earlier size", func() bool { return t.host.window() == windowed })
	t.presented(t.look("back in the window", targetAt(1)...))
}

func displayRatioChanges(t *trial) {
	t.tolerance = exact
	t.play(target)
	t.do(Action{Kind: Rescale, Value: geom.V(2, 0)})
	want := port.Window{Size: geom.V(width, height), Pixels: image.Pt(320, 240), Ratio: 2}
	t.until("the new ratio", func() bool { return t.host.window() == want })
	t.presented(t.look("at the new ratio", targetAt(2)...))
}

func wheelFractionsAddUp(t *trial) {
	c := t.console()
	t.pointAt(80, 60)
	near(t, "three quarters of a notch", c.turn(0, 0.75), geom.V(0, 0.75))
	c.pressed("by three quarters")
	c.turn(0, 0.5)
	c.pressed("by half a notch more", key.WheelDown)
}

func orderWithinAFrame(t *trial) {
	c := t.console()
	c.send(down(key.C), up(key.C), down(key.A), down(key.B), up(key.A), up(key.B), down(key.C), up(key.C))
	c.pressed("in one frame", key.C, key.A, key.B, key.C)
	c.send(moveTo(30, 40), down(key.MouseLeft), up(key.MouseLeft), moveTo(120, 90))
	inOrder(t, "the click", t.clicks(), geom.ScreenPoint{X: 30, Y: 40})
}

func repeatAfterFocusIsNoPress(t *trial) {
	c := t.console()
	c.holdThroughBlur()
	c.pressed("by a key that repeats after focus returns")
}

func secondRun(t *trial) {
	t.play(showing(red))
	t.presented(t.look("the first run", centre(red)))
	t.finish()
	t.options.Title += " again"
	t.play(showing(green))
	t.presented(t.look("the second run", centre(green)))
	t.drain()
}
