package main

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
)

// canvas is a picture being drawn. Light comes from the top left.
type canvas struct{ *image.NRGBA }

func newCanvas(w, h int) canvas { return canvas{image.NewNRGBA(image.Rect(0, 0, w, h))} }

// sheet lays out frames of one size in rows.
func sheet(columns int, frames ...canvas) canvas {
	w, h := frames[0].Rect.Dx(), frames[0].Rect.Dy()
	c := newCanvas(columns*w, (len(frames)+columns-1)/columns*h)
	for i, frame := range frames {
		c.paste(frame, i%columns*w, i/columns*h)
	}
	return c
}

func area(left, top, w, h int) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for i := range w * h {
			if !yield(left+i%w, top+i/w) {
				return
			}
		}
	}
}

func (c canvas) pixels() iter.Seq2[int, int] { return area(0, 0, c.Rect.Dx(), c.Rect.Dy()) }

func (c canvas) dot(x, y int, shade color.NRGBA) { c.SetNRGBA(x, y, shade) }

func (c canvas) solid(x, y int) bool { return c.NRGBAAt(x, y).A == 255 }

func (c canvas) paste(src canvas, x, y int) {
	draw.Draw(c.NRGBA, src.Rect.Add(image.Pt(x, y)), src.NRGBA, image.Point{}, draw.Over)
}

// rect fills a rectangle, over what is there.
func (c canvas) rect(x, y, w, h int, shade color.NRGBA) {
	draw.Draw(c.NRGBA, image.Rect(x, y, x+w, y+h), image.NewUniform(shade), image.Point{}, draw.Over)
}

// slab is a rectangle with a lit top and left, and a dark bottom and right.
func (c canvas) slab(x, y, w, h int, r ramp, level int) {
	c.rect(x, y, w, h, r.at(level-1))
	c.rect(x, y, w-1, h-1, r.at(level+1))
	c.rect(x+1, y+1, w-2, h-2, r.at(level))
}

// reach says how far a pixel is from an ellipse's centre: 0 there, 1000 on its rim.
func reach(x, y, cx, cy, rx, ry int) int {
	u, v := (2*(x-cx)+1)*500/rx, (2*(y-cy)+1)*500/ry
	return (u*u + v*v) / 1000
}

// ball is a lit ellipsoid. Rough, from 0 to about 500, breaks it up into clumps.
func (c canvas) ball(cx, cy, rx, ry int, r ramp, rough int) {
	for x, y := range area(cx-rx-1, cy-ry-1, 2*rx+2, 2*ry+2) {
		bump := (hash((x+y/2%2)/3, y/2, cx)%201 - 100) * rough / 100
		if reach(x, y, cx, cy, rx, ry)+bump/2 > 1000 {
			continue
		}
		level, far := 4, reach(x, y, cx-rx/3, cy-ry/2, rx, ry)+bump
		for _, band := range [...]int{40, 480, 1150, 1950} {
			if far > band {
				level--
			}
		}
		c.dot(x, y, r[level])
	}
}

// stencil draws rows of text in which the digits 0 to 4 are shades and # is ink.
func (c canvas) stencil(left, top int, r ramp, rows ...string) {
	for y, row := range rows {
		for x, mark := range row {
			if mark == '#' {
				c.dot(left+x, top+y, ink)
			} else if mark != '.' {
				c.dot(left+x, top+y, r[mark-'0'])
			}
		}
	}
}

// outlined draws a line round all that is solid, in ink tinted by what it touches.
func (c canvas) outlined() canvas {
	out := newCanvas(c.Rect.Dx(), c.Rect.Dy())
	out.paste(c, 0, 0)
	for x, y := range c.pixels() {
		for _, d := range [...]image.Point{{0, 1}, {1, 0}, {-1, 0}, {0, -1}} {
			if !c.solid(x, y) && c.solid(x+d.X, y+d.Y) {
				out.dot(x, y, mix(ink, c.NRGBAAt(x+d.X, y+d.Y), 18))
			}
		}
	}
	return out
}

// grounded puts an oval shadow behind what is drawn.
func (c canvas) grounded(cx, cy, rx, ry int) canvas {
	for x, y := range c.pixels() {
		if c.NRGBAAt(x, y).A == 0 && reach(x, y, cx, cy, rx, ry) <= 1000 {
			c.dot(x, y, shadow)
		}
	}
	return c
}

func mix(a, b color.NRGBA, percent int) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 255}
}

// hash returns a scattered number from 0 to 65535.
func hash(x, y, salt int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b ^ uint32(salt)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return int(h >> 16)
}

// noise returns smooth hills from 0 to 255, about size pixels across.
func noise(x, y, size, salt int) int {
	col, row, u, v := x/size, y/size, x%size, y%size
	across := func(row int) int { return hash(col, row, salt)%256*(size-u) + hash(col+1, row, salt)%256*u }
	return (across(row)*(size-v) + across(row+1)*v) / (size * size)
}

func abs(n int) int { return max(n, -n) }
