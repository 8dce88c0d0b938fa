package conformance

import (
	"errors"
	"image"
	"image/color"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
)

// This file holds what scenarios put on the stage.

var (
	backdrop = rgb(20, 40, 60)
	bars     = rgb(60, 0, 60)
	black    = rgb(0, 0, 0)
	white    = rgb(255, 255, 255)
	red      = rgb(255, 0, 0)
	green    = rgb(0, 255, 0)
	blue     = rgb(0, 0, 255)
	yellow   = rgb(255, 255, 0)

	errPlanted = errors.New("planted by the scenario")
)

func rgb(r, g, b uint8) color.NRGBA { return color.NRGBA{r, g, b, 255} }

func paint(w, h int, pixel func(x, y int) color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			img.SetNRGBA(x, y, pixel(x, y))
		}
	}
	return img
}

func plain(w, h int, c color.NRGBA) *image.NRGBA {
	return paint(w, h, func(int, int) color.NRGBA { return c })
}

// wide is too long for an atlas page, so it has a texture to itself.
func wide(c color.NRGBA) *image.NRGBA { return plain(600, 2, c) }

// quarters is 2x2: red and green above blue and yellow.
func quarters() *image.NRGBA {
	return paint(2, 2, func(x, y int) color.NRGBA { return [...]color.NRGBA{red, green, blue, yellow}[2*y+x] })
}

// checkers is white where x + y is even, and black elsewhere.
func checkers(w, h int) *image.NRGBA {
	return paint(w, h, func(x, y int) color.NRGBA { return [...]color.NRGBA{white, black}[(x+y)%2] })
}

func whole(img image.Image) graphics.Picture { return graphics.Whole(asset.ImageOf("image", img)) }

func place(s *game.Stage, r *graphics.Renderable, x, y, w, h float64) *graphics.Renderable {
	s.Spawn(scene.At(x+w/2, y+h/2), r.SetSize(w, h).SetFit(graphics.Stretch))
	return r
}

// box fills the area whose top-left corner is (x, y).
func box(s *game.Stage, c color.NRGBA, x, y, w, h float64) *graphics.Renderable {
	return place(s, graphics.Filled(graphics.Box, c), x, y, w, h)
}

// sprite stretches a picture over the area whose top-left corner is (x, y).
func sprite(s *game.Stage, picture graphics.Picture, x, y, w, h float64) *graphics.Renderable {
	return place(s, graphics.Sprite(picture), x, y, w, h)
}

// portrait stretches a picture over the middle of the view, which centre probes.
func portrait(s *game.Stage, picture graphics.Picture) *graphics.Renderable {
	return sprite(s, picture, 60, 40, 40, 40)
}

func centre(want color.NRGBA) probe { return at(width/2, height/2, want) }

// sketch draws with a pen.
type sketch struct {
	graphics.Drawing
	draw func(*graphics.Pen)
}

func (s *sketch) Draw(pen *graphics.Pen) { s.draw(pen) }

// area is a viewport in screen units.
func area(x, y, w, h float64) graphics.Viewport { return graphics.Viewport{Units: geom.R(x, y, w, h)} }
