package conformance

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
)

func drawings() []Scenario {
	return []Scenario{
		rule("boxes", drawing(exact, boxes)),
		rule("shapes", drawing(rounding, shapes)),
		rule("pen", drawing(rounding, pen)),
		rule("sprites", drawing(exact, sprites)),
		rule("sprites-between-pixels", drawing(exact, spritesBetweenPixels)),
		rule("quarter-turns", drawing(exact, quarterTurns)),
		rule("rotation", drawing(rounding, rotation)),
		rule("tint", drawing(blended, tint)),
		rule("blend-over", drawing(blended, blendOver)),
		rule("blend-additive", drawing(blended, blendAdditive)),
		rule("depth-ties", drawing(exact, depthTies)),
		rule("clipping", drawing(rounding, clipping)),
		rule("filters", drawing(blended, filters)),
		rule("linear-at-natural-size", drawing(blended, linearAtNaturalSize)),
		rule("atlas-edges", drawing(blended, atlasEdges)),
		rule("canvas", drawing(blended, canvas)),
		rule("pixelated-view", drawing(rounding, pixelatedView)),
		rule("crowd", drawing(exact, crowd)),
	}
}

// drawing looks at a scene three times: in its first frame, with every cache
// warm, and built anew after another scene has left other things in them.
// Build returns the pixels that it has worked out.
func drawing(tol tolerance, build func(*game.Stage) []probe) func(*trial) {
	return func(t *trial) {
		t.tolerance = tol
		var probes []probe
		var first *image.RGBA
		t.play(func(s *game.Stage) {
			probes = build(s)
			t.game.Screenshot(func(picture *image.RGBA, _ error) { first = picture })
		})
		t.require(first != nil, "the first frame could not be read back")
		t.keep("first", first, probes...)
		t.frames(1)
		warm := t.look("warm", probes...)
		err := exact.match(warm, first)
		t.require(err == nil, "a still scene changed from its first frame: %v", err)

		t.scene("clutter", clutter)
		t.visit("clutter")
		t.visit("main")
		t.presented(t.look("rebuilt", probes...))
	}
}

// clutter leaves a device with an unusual filter, blend mode, scissor and target.
func clutter(s *game.Stage) {
	magenta := rgb(255, 0, 255)
	scrap := asset.Canvas("scrap", 40, 30)
	graphics.NewView(s.Scene).SetCanvas(scrap).SetBackground(magenta)
	sprite(s, graphics.Whole(scrap), 0, 0, width, height)
	sprite(s, whole(plain(64, 64, magenta)), 0, 0, width, height).SetFilter(graphics.Linear).SetBlend(graphics.Additive)
	graphics.NewView(s.Scene).SetViewport(area(3, 5, 16, 12))
}

// quartered probes the middle of each quarter of an area, in reading order.
func quartered(x, y, w, h int, a, b, c, d color.NRGBA) []probe {
	return []probe{at(x+w/4, y+h/4, a), at(x+3*w/4, y+h/4, b), at(x+w/4, y+3*h/4, c), at(x+3*w/4, y+3*h/4, d)}
}

func boxes(s *game.Stage) []probe {
	box(s, red, 10, 10, 30, 20)
	box(s, green, 50.4, 10.6, 20, 20)
	box(s, white, 100, 10, 1, 1)
	box(s, blue, -10, 100, 30, 40)
	box(s, yellow, 150, -5, 20, 15)
	return slices.Concat(edges(10, 10, 40, 30, red, backdrop), edges(50, 11, 70, 31, green, backdrop), edges(100, 10, 101, 11, white, backdrop),
		[]probe{at(0, 119, blue), at(159, 0, yellow), at(0, 0, backdrop), at(159, 119, backdrop)})
}

func shapes(s *game.Stage) []probe {
	place(s, graphics.Filled(graphics.Circle, red), 10, 10, 40, 40)
	place(s, graphics.Filled(graphics.Triangle, green), 60, 10, 40, 40)
	place(s, graphics.Filled(graphics.Hexagon, blue), 110, 10, 40, 40)
	place(s, graphics.Filled(graphics.Circle, yellow), 20, 70, 120, 30)
	return []probe{
		at(30, 30, red), at(11, 30, red), at(17, 17, red), at(14, 14, backdrop), // 17.7 and 21.9 from its centre
		at(80, 14, green), at(62, 48, green), at(97, 48, green), at(66, 30, backdrop), at(93, 30, backdrop), at(80, 50, backdrop),
		at(130, 12, blue), at(130, 47, blue), at(114, 30, blue), at(114, 12, backdrop), at(145, 47, backdrop),
		at(22, 85, yellow), at(80, 71, yellow), at(30, 73, backdrop),
	}
}

func pen(s *game.Stage) []probe {
	s.Spawn(&sketch{draw: func(p *graphics.Pen) {
		p.Polygon(red, geom.V(10, 10), geom.V(50, 10), geom.V(50, 50), geom.V(30, 25), geom.V(10, 50))
		p.Line(green, 4, geom.V(60, 12), geom.V(100, 12), geom.V(100, 50))
		p.Ring(blue, 6, geom.V(130, 30), 18)
		p.Outline(yellow, 2, geom.V(10, 70), geom.V(50, 70), geom.V(50, 110), geom.V(10, 110))
		p.Disc(color.NRGBA{255, 255, 255, 128}, geom.V(100, 90), 22)
	}})
	half := rgb(138, 148, 158) // 128 + backdrop x 127/255, once even where its triangles meet
	return []probe{
		at(30, 15, red), at(12, 40, red), at(30, 40, backdrop),
		at(60, 10, green), at(59, 10, backdrop), at(101, 10, green), at(80, 14, backdrop),
		at(148, 30, blue), at(130, 30, backdrop), at(9, 69, yellow), at(11, 71, backdrop),
		at(100, 90, half), at(99, 89, half), at(110, 90, half), at(110, 100, half),
	}
}

func sprites(s *game.Stage) []probe {
	picture := whole(quarters())
	sprite(s, picture, 4, 4, 2, 2)
	sprite(s, picture, 10, 10, 40, 40)
	sprite(s, picture, 60, 10, 40, 40).SetFlip(true, false)
	sprite(s, picture, 110, 10, 40, 40).SetFlip(false, true)
	sprite(s, picture, 10, 60, 80, 40).SetFit(graphics.Contain)
	sprite(s, whole(paint(600, 2, func(x, _ int) color.NRGBA { return [...]color.NRGBA{red, blue}[x/300] })), 100, 60, 50, 40)
	return slices.Concat(
		quartered(4, 4, 2, 2, red, green, blue, yellow), quartered(29, 29, 2, 2, red, green, blue, yellow),
		quartered(60, 10, 40, 40, green, red, yellow, blue), quartered(110, 10, 40, 40, blue, yellow, red, green),
		[]probe{at(29, 60, backdrop), at(30, 60, red), at(69, 99, yellow), at(70, 99, backdrop), at(124, 80, red), at(125, 80, blue)})
}

// Sixty sprites at odd places and scales, spread over an atlas page, must match bit for bit.
func spritesBetweenPixels(s *game.Stage) []probe {
	r := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float64) float64 { return geom.Lerp(low, high, r.Float64()) }
	for i := range 60 {
		noise := func(x, y int) color.NRGBA { return rgb(uint8(37*x), uint8(59*y), uint8(4*i)) }
		frame := whole(paint(3+i/2, 5+i/3, noise))
		if i%5 == 0 { // a hidden image that pushes the next ones along the page
			sprite(s, whole(image.NewRGBA(image.Rect(0, 0, 500, 400+i))), 0, 0, 1, 1).SetVisible(false)
		}
		sprite(s, frame, between(-10, 150), between(10, 110), between(5, 45), between(5, 45)).SetFlip(i%3 == 0, i%5 == 0)
	}
	sprite(s, whole(quarters()), 2.4, 1.6, 4, 4) // which lands on (2, 2)
	return quartered(3, 3, 2, 2, red, green, blue, yellow)
}

func quarterTurns(s *game.Stage) []probe {
	for i := range 3 {
		sprite(s, whole(quarters()), float64(10+50*i), 10, 40, 40).SetRotation(float64(i+1) * math.Pi / 2)
	}
	box(s, white, 20, 80, 40, 10).SetRotation(math.Pi / 2)
	return slices.Concat(
		quartered(29, 29, 2, 2, blue, red, yellow, green), quartered(79, 29, 2, 2, yellow, blue, green, red),
		quartered(129, 29, 2, 2, green, yellow, red, blue), edges(35, 65, 45, 105, white, backdrop))
}

func rotation(s *game.Stage) []probe {
	sprite(s, whole(quarters()), 20, 20, 40, 40).SetRotation(math.Pi / 4)
	box(s, white, 90, 35, 60, 10).SetRotation(math.Pi / 6)
	sprite(s, whole(checkers(6, 6)), 30, 78, 30, 30).SetRotation(1)
	sprite(s, whole(quarters()), 100, 78, 30, 30).SetRotation(-0.4).SetFilter(graphics.Linear)
	return []probe{
		// An eighth of a turn clockwise puts the top-left corner at the top.
		at(40, 20, red), at(60, 40, green), at(20, 40, blue), at(40, 60, yellow), at(22, 22, backdrop),
		// 25 along the bar is (21.7, 12.5) from its middle.
		at(141, 52, white), at(98, 27, white), at(141, 27, backdrop),
	}
}

func tint(s *game.Stage) []probe {
	sprite(s, whole(quarters()), 10, 10, 40, 40).SetColor(rgb(128, 64, 32))
	sprite(s, whole(plain(2, 2, rgb(200, 100, 50))), 60, 10, 40, 40).SetColor(rgb(128, 255, 51))
	sprite(s, whole(plain(2, 2, white)), 110, 10, 40, 40).SetColor(color.NRGBA{255, 0, 0, 128})
	return append(quartered(10, 10, 40, 40, rgb(128, 0, 0), rgb(0, 64, 0), rgb(0, 0, 32), rgb(128, 64, 0)),
		at(80, 30, rgb(100, 100, 10)), at(130, 30, rgb(138, 20, 30)))
}

func blendOver(s *game.Stage) []probe {
	box(s, white, 0, 60, width, 60)
	box(s, red, 10, 30, 40, 60).SetOpacity(0.5)
	box(s, blue, 30, 40, 30, 40).SetOpacity(0.5)
	sprite(s, whole(plain(2, 2, color.NRGBA{0, 200, 0, 64})), 70, 30, 30, 60)
	sprite(s, whole(plain(2, 2, color.NRGBA{255, 0, 0, 0})), 110, 30, 30, 60)
	return []probe{
		at(20, 50, rgb(138, 20, 30)), at(20, 70, rgb(255, 127, 127)), // half of each
		at(40, 50, rgb(69, 10, 143)), at(40, 70, rgb(127, 63, 191)), // and half of that
		at(80, 50, rgb(15, 80, 45)), at(80, 70, rgb(191, 241, 191)), // a quarter of 200, and three of what is behind
		at(120, 50, backdrop), at(120, 70, white),
	}
}

func blendAdditive(s *game.Stage) []probe {
	box(s, rgb(200, 100, 0), 10, 10, 60, 60).SetBlend(graphics.Additive)
	sprite(s, whole(plain(2, 2, rgb(100, 100, 100))), 40, 40, 60, 60).SetBlend(graphics.Additive)
	box(s, white, 110, 10, 40, 40).SetBlend(graphics.Additive).SetOpacity(0.25)
	box(s, black, 130, 30, 20, 20)
	return []probe{
		at(20, 20, rgb(220, 140, 60)), at(90, 90, rgb(120, 140, 160)), at(50, 50, rgb(255, 240, 160)),
		at(115, 15, rgb(84, 104, 124)), at(140, 40, black),
	}
}

// Neighbours differ in texture and kind, so that batching has a reason to reorder them.
func depthTies(s *game.Stage) []probe {
	own, paged := whole(wide(red)), whole(plain(2, 2, green))
	var probes []probe
	for i := range 9 {
		x := float64(10 + 12*i)
		switch i % 3 {
		case 0:
			sprite(s, own, x, 10, 40, 30)
		case 1:
			sprite(s, paged, x, 10, 40, 30)
		default:
			box(s, blue, x, 10, 40, 30)
		}
		probes = append(probes, at(15+12*i, 25, [...]color.NRGBA{red, green, blue}[i%3]))
	}
	box(s, yellow, 10, 60, 30, 30).SetLayer(1).SetDepth(-5)
	box(s, red, 20, 60, 40, 30).SetDepth(2)
	box(s, green, 40, 60, 40, 30).SetDepth(1)
	return append(probes, at(30, 70, yellow), at(50, 70, red), at(70, 70, green))
}

func clipping(s *game.Stage) []probe {
	s.View().SetViewport(area(20, 10, 80, 60)).SetAspect(graphics.Adaptive)
	sprite(s, whole(plain(2, 2, red)), -100, -100, 400, 130)
	place(s, graphics.Filled(graphics.Triangle, green), -400, -100, 880, 400).SetDepth(-1)
	return []probe{
		at(20, 10, red), at(99, 10, red), at(20, 69, green), at(99, 69, green),
		at(19, 10, bars), at(20, 9, bars), at(100, 69, bars), at(99, 70, bars), at(0, 0, bars), at(60, 100, bars),
	}
}

// One texture, with both filters in one frame. Under the linear one, black turns
// to white between the centres of its two texels, 32 pixels apart.
func filters(s *game.Stage) []probe {
	ramp := whole(paint(2, 1, func(x, _ int) color.NRGBA { return [...]color.NRGBA{black, white}[x] }))
	for row, filter := range [...]graphics.Filter{graphics.Nearest, graphics.Linear, graphics.Nearest} {
		sprite(s, ramp, 16, float64(10+20*row), 64, 16).SetFilter(filter)
	}
	sprite(s, whole(checkers(32, 32)), 100, 10, 16, 16).SetFilter(graphics.Linear)
	grey := func(v uint8) color.NRGBA { return rgb(v, v, v) }
	return []probe{
		at(47, 15, black), at(48, 15, white), at(47, 55, black), at(48, 55, white),
		at(16, 35, black), at(31, 35, black), at(40, 35, grey(68)), at(48, 35, grey(131)), at(56, 35, grey(195)), at(79, 35, white),
		at(108, 18, grey(128)), // shrunk by half, each pixel is the mean of four
	}
}

// Every sample is at a texel's centre, so the least shift turns the checkers grey.
func linearAtNaturalSize(s *game.Stage) []probe {
	sprite(s, whole(checkers(64, 64)), 20, 20, 64, 64).SetFilter(graphics.Linear)
	return []probe{at(20, 20, white), at(21, 20, black), at(50, 50, white), at(50, 51, black), at(83, 83, white), at(19, 20, backdrop), at(84, 83, backdrop)}
}

// Frames that touch in their sheet, and images that are packed side by side, keep their colour to the edge.
func atlasEdges(s *game.Stage) (probes []probe) {
	sheet := graphics.GridSheet(asset.ImageOf("sheet", quarters()), graphics.Grid{Width: 1, Height: 1})
	for i, c := range [...]color.NRGBA{red, green, blue, yellow} {
		x := 8 + 38*i
		sprite(s, sheet.Frame(i), float64(x), 5, 30, 30).SetFilter(graphics.Linear)
		sprite(s, whole(plain(3, 3, c)), float64(x), 45, 30, 30).SetFilter(graphics.Linear)
		sprite(s, sheet.Frame(i), float64(x), 85, 30, 30).SetFlip(true, true)
		for y := 5; y < height; y += 40 {
			probes = append(probes, edges(x, y, x+30, y+30, c, backdrop)...)
		}
	}
	return probes
}

// A view draws layer 1 into a texture, which must come out upright, with its alpha.
func canvas(s *game.Stage) []probe {
	target := asset.Canvas("target", 20, 20)
	graphics.NewView(s.Scene).SetCanvas(target).SetLayers(graphics.Layers(1))
	s.View().SetLayers(graphics.Layers(0))
	box(s, red, 0, 0, 10, 10).SetLayer(1)
	sprite(s, whole(plain(2, 2, green)), 10, 0, 10, 10).SetLayer(1)
	box(s, white, 0, 10, 10, 10).SetLayer(1).SetOpacity(0.5)
	sprite(s, graphics.Whole(target), 10, 10, 60, 60)
	sprite(s, graphics.Whole(target), 90, 10, 60, 60).SetFilter(graphics.Linear)
	half := rgb(138, 148, 158)
	return slices.Concat(quartered(39, 39, 2, 2, red, green, half, backdrop), quartered(90, 10, 60, 60, red, green, half, backdrop),
		[]probe{at(90, 10, red), at(149, 10, green), at(90, 69, half)})
}

func pixelatedView(s *game.Stage) []probe {
	s.View().SetResolution(40, 30).SetPixelated(true)
	box(s, red, 2.3, 2.3, 5, 5)
	place(s, graphics.Filled(graphics.Circle, green), 15, 8, 18, 18)
	return append(edges(8, 8, 28, 28, red, backdrop), at(96, 68, green))
}

// One sprite for each pixel is 76,800 vertices, more than 16-bit indices reach.
func crowd(s *game.Stage) []probe {
	dot := whole(plain(1, 1, white))
	s.Spawn(&sketch{draw: func(p *graphics.Pen) {
		for y := range height {
			for x := range width {
				p.Stamp(dot, geom.Place(geom.V(float64(x), float64(y)), 0, geom.V(1, 1)), rgb(uint8(x), uint8(y), 200))
			}
		}
	}})
	return []probe{at(0, 0, rgb(0, 0, 200)), at(70, 110, rgb(70, 110, 200)), at(159, 119, rgb(159, 119, 200))}
}
