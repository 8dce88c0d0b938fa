package conformance

import (
	"fmt"
	"image"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
)

func ratios() []Scenario {
	return []Scenario{
		rule("ratio-1", atRatio(1, 160, 120)),
		rule("ratio-1.25", atRatio(1.25, 200, 150)),
		rule("ratio-1.5", atRatio(1.5, 240, 180)),
		rule("ratio-2", atRatio(2, 320, 240)),
		rule("ratio-cap", ratioCap),
		rule("ratio-set-while-running", ratioSetWhileRunning),
		rule("odd-size-at-start", oddSizeAtStart),
		rule("resize", resize),
		rule("resize-to-odd-sizes", resizeToOddSizes),
	}
}

// target puts a red box from (40, 20) to (80, 60), which is on whole pixels at every ratio.
func target(s *game.Stage) { box(s, red, 40, 20, 40, 40) }

func targetAt(ratio float64) []probe {
	return edges(int(40*ratio), int(20*ratio), int(80*ratio), int(60*ratio), red, backdrop)
}

// stretched waits for the window to show the target at the display's ratio, from
// a picture of another, which blurs its edges.
func (t *trial) stretched(ratio float64) {
	point := func(x, y float64, inside bool) probe {
		if inside {
			return at(int(x*ratio), int(y*ratio), red)
		}
		return at(int(x*ratio), int(y*ratio), backdrop)
	}
	probes := []probe{point(43, 23, true), point(77, 57, true), point(37, 17, false), point(83, 63, false), point(0, 0, false), point(159.9, 119.9, false)}
	t.onWindow(func(window *image.RGBA) error { return blended.probe(window, probes) })
}

func atRatio(ratio float64, w, h int) func(*trial) {
	return func(t *trial) {
		t.ratio, t.tolerance = ratio, exact
		t.play(target)
		equal(t, "the first tick's window", t.host.ticks[0].Window, port.Window{Size: geom.V(width, height), Pixels: image.Pt(w, h), Ratio: ratio})
		equal(t, "the game's ratio", t.game.PixelRatio(), ratio)
		picture := t.look("the picture", targetAt(ratio)...)
		equal(t, "the picture's size", picture.Rect.Size(), image.Pt(w, h))
		t.presented(picture)
		t.pointAt(44, 28)
	}
}

func ratioCap(t *trial) {
	t.ratio = 3
	t.play(target)
	equal(t, "the window", t.host.window(), port.Window{Size: geom.V(width, height), Pixels: image.Pt(480, 360), Ratio: 3})
	equal(t, "the game's ratio", t.game.PixelRatio(), 2)
	equal(t, "the picture's size", t.look("capped", targetAt(2)...).Rect.Size(), image.Pt(320, 240))
	t.stretched(3)
	t.pointAt(44, 28)
	t.game.SetPixelRatio(3)
	t.presented(t.look("past the cap", targetAt(3)...))
}

func ratioSetWhileRunning(t *trial) {
	t.ratio = 1.5
	t.play(target)
	for _, step := range [...]struct{ set, want float64 }{{2, 2}, {1, 1}, {0.5, 0.5}, {0, 1.5}} {
		t.game.SetPixelRatio(step.set)
		picture := t.look(fmt.Sprint("set to ", step.set), targetAt(step.want)...)
		equal(t, "the picture's size", picture.Rect.Size(), image.Pt(int(width*step.want), int(height*step.want)))
		equal(t, "the window's size", t.game.Size(), geom.V(width, height))
		equal(t, "the display's ratio", t.host.window().Ratio, 1.5)
		t.stretched(1.5)
	}
	equal(t, "textures, back at the display's ratio", t.textures(), 0)
}

func oddSizeAtStart(t *trial) {
	t.ratio, t.options.Resolution = 1.5, geom.V(321, 201)
	t.play(target)
	equal(t, "the first tick's window", t.host.ticks[0].Window, port.Window{Size: geom.V(321, 201), Pixels: image.Pt(482, 302), Ratio: 1.5})
	t.presented(t.look("the picture", append(targetAt(1.5), at(481, 301, backdrop))...))
}

// resizeTo drags the window to a size in screen units, and waits for the host to have those pixels.
func (t *trial) resizeTo(w, h float64, pixels image.Point) {
	t.do(Action{Kind: Resize, Value: geom.V(w, h)})
	want := port.Window{Size: geom.V(w, h), Pixels: pixels, Ratio: t.ratio}
	t.eventually(func() error {
		if got := t.host.window(); got != want {
			return fmt.Errorf("after a resize the window is %+v, want %+v", got, want)
		}
		return nil
	})
	equal(t, "the game's size", t.game.Size(), want.Size)
}

func resize(t *trial) {
	t.tolerance = exact
	t.play(func(s *game.Stage) { sprite(s, whole(plain(2, 2, red)), 40, 20, 40, 40) })
	t.resizeTo(320, 240, image.Pt(320, 240))
	t.presented(t.look("doubled", targetAt(2)...))
	t.resizeTo(80, 60, image.Pt(80, 60))
	t.presented(t.look("halved", targetAt(0.5)...))
}

func resizeToOddSizes(t *trial) {
	t.ratio = 1.5
	t.play(func(s *game.Stage) { sprite(s, whole(quarters()), 0, 0, width, height) })
	// 201x151 shows all of the view, to within half a pixel.
	t.resizeTo(201, 151, image.Pt(302, 227))
	t.presented(t.look("201x151", at(1, 1, red), at(300, 1, green), at(1, 225, blue), at(300, 225, yellow)))
	// In 333x47, it is 94 pixels wide in the middle of 500.
	t.resizeTo(333, 47, image.Pt(500, 71))
	t.presented(t.look("333x47", at(201, 5, bars), at(204, 5, red), at(295, 65, yellow), at(298, 65, bars)))
}
