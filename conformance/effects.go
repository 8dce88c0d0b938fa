package conformance

import (
	"image/color"
	"slices"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
)

func effects() []Scenario {
	return []Scenario{
		rule("flash", drawing(blended, flashes)),
		rule("shake", shake),
		rule("particles", particles),
	}
}

// The picture is blue: opaque, then at 40%, then clear. The backdrop is (20, 40, 60),
// of which 60% is (12, 24, 36).
func flashes(s *game.Stage) []probe {
	fading := whole(paint(3, 1, func(x, _ int) color.NRGBA { return color.NRGBA{B: 255, A: [...]uint8{255, 102, 0}[x]} }))
	thirds := func(x, y int, a, b color.NRGBA) []probe {
		return []probe{at(x+5, y+5, a), at(x+15, y+5, b), at(x+25, y+5, backdrop)}
	}
	sprite(s, fading, 10, 10, 30, 10).SetFlash(yellow, 1)
	sprite(s, fading, 10, 30, 30, 10).SetFlash(red, 0.5)
	sprite(s, fading, 10, 50, 30, 10).SetFlash(white, 1).SetOpacity(0.5)
	sprite(s, fading, 10, 70, 30, 10).SetFlash(red, 1).SetBlend(graphics.Additive)
	sprite(s, fading, 10, 90, 30, 10)
	box(s, blue, 60, 10, 30, 10).SetFlash(green, 0.2)

	// On a clear canvas, a flash must add no alpha either.
	sheet := asset.Canvas("flash", 30, 10)
	sprite(s, fading, 0, -100, 30, 10).SetFlash(yellow, 1)
	graphics.NewView(s.Scene).SetCanvas(sheet).SetCamera(graphics.Camera{Position: geom.V(0, -100), Zoom: 1})
	sprite(s, graphics.Whole(sheet), 60, 30, 30, 10)
	return slices.Concat(
		thirds(10, 10, yellow, rgb(114, 126, 36)), thirds(10, 30, rgb(128, 0, 128), rgb(63, 24, 87)),
		thirds(10, 50, rgb(138, 148, 158), rgb(67, 83, 99)), thirds(10, 70, rgb(255, 40, 60), rgb(122, 40, 60)),
		thirds(10, 90, blue, rgb(12, 24, 138)), thirds(60, 30, yellow, rgb(114, 126, 36)), []probe{at(75, 15, rgb(0, 51, 204))},
	)
}

// A shake runs on real time, so no two hosts show the same frame of it.
func shake(t *trial) {
	t.tolerance = exact
	t.play(target)
	view := t.game.Current().View()
	t.pointAt(50, 30)
	view.Shake(12, 1e9)
	t.until("the picture to move", func() bool {
		picture := t.screenshot()
		err := exact.probe(picture, []probe{at(52, 32, red), at(67, 47, red), at(27, 7, backdrop), at(92, 72, backdrop), at(0, 0, backdrop)})
		t.require(err == nil, "a shake of 12 went further: %v", err)
		return exact.probe(picture, targetAt(1)) != nil
	})
	world, _ := view.Pointer()
	near(t, "the world under the pointer", world, geom.V(50, 30))
	equal(t, "the camera", view.Camera(), graphics.Camera{Zoom: 1})
	view.StopShaking()
	t.look("at rest", targetAt(1)...)
}

// These stand still, so that the picture does not depend on how many steps have run.
func particles(t *trial) {
	t.tolerance = rounding
	t.play(func(s *game.Stage) {
		emit := func(x, y, size float64, e particle.Effect) {
			e.Burst, e.Size, e.Life = max(e.Burst, 1), particle.Exactly(size), particle.Exactly(1e9)
			s.Spawn(scene.At(x, y), particle.New(e))
		}
		emit(20, 20, 20, particle.Effect{Picture: whole(quarters())})
		emit(50, 20, 20, particle.Effect{Square: true, Burst: 3, Colors: []color.NRGBA{rgb(50, 0, 20)}, Blend: graphics.Additive})
		emit(100.5, 20.5, 32, particle.Effect{Colors: []color.NRGBA{yellow}})
		emit(140, 20, 20, particle.Effect{Square: true, Colors: []color.NRGBA{red}, Depth: -1})
		box(s, green, 140, 10, 20, 20)
		emit(80, 80, 6, particle.Effect{Burst: 300, Shape: particle.Ring(20, 30), Colors: []color.NRGBA{rgb(0, 40, 20)}, Blend: graphics.Additive})
	})
	first := t.game.Steps()
	t.until("two steps", func() bool { return t.game.Steps() > first+1 })
	t.presented(t.look("particles", slices.Concat(quartered(10, 10, 20, 20, red, green, blue, yellow), edges(40, 10, 60, 30, rgb(170, 40, 120), backdrop),
		[]probe{at(100, 20, yellow), at(86, 6, backdrop), at(135, 20, red), at(145, 20, green), at(80, 80, backdrop)})...))
}
