package raster

import (
	"image"

	"github.com/troupe2d/troupe/rendererport"
)

// one is a texel, in 32.32.
const one = 1 << 32

func (p *painter) sprite(s *rendererport.Sprite) {
	if p.texture != nil && (!finite(s.From) || !finite(s.To)) {
		return
	}
	p.setTint(pack(s.Tint))
	if s.Across.Y == 0 && s.Down.X == 0 {
		p.upright(s)
		return
	}

	// These are the sums, in float32, that a GPU is given.
	right := add(s.Origin, s.Across)
	corners := [...]vec{snap(s.Origin), snap(right), snap(add(right, s.Down)), snap(add(s.Origin, s.Down))}
	first, ok := p.scan(corners[:])
	if !ok {
		return
	}
	if p.texture == nil {
		p.paint(fill)
	} else if m, ok := newMapping(toVec(s.Origin), toVec(s.Across), toVec(s.Down), first); ok {
		p.paintMapped(&m, newRamp(s.From.X, s.To.X, s.From.X), newRamp(s.From.Y, s.From.Y, s.To.Y))
	}
}

// upright draws a sprite whose sides follow the axes.
func (p *painter) upright(s *rendererport.Sprite) {
	far := rendererport.Point{X: s.Origin.X + s.Across.X, Y: s.Origin.Y + s.Down.Y}
	if !finite(far) {
		return
	}
	var area image.Rectangle
	a, b := snap(s.Origin), snap(far)
	area.Min.X, area.Max.X = covered(a.x, b.x, p.scissor.Min.X, p.scissor.Max.X)
	area.Min.Y, area.Max.Y = covered(a.y, b.y, p.scissor.Min.Y, p.scissor.Max.Y)
	if area.Empty() {
		return
	}
	if p.texture == nil {
		p.setSpans(area)
		p.paint(fill)
		return
	}
	u, du := along(s.Origin.X, s.Across.X, s.From.X, s.To.X, area.Min.X)
	v, dv := along(s.Origin.Y, s.Down.Y, s.From.Y, s.To.Y, area.Min.Y)
	u, v = u+p.bias(), v+p.bias()
	if du < -one || du > one { // a group's texels are too far apart for a stretch
		p.setSpans(area)
		p.u.set(u-int64(area.Min.X)*du, du, 0)
		p.v.set(v, 0, dv)
		p.paintAffine()
		return
	}
	p.dst = p.target.pixels[area.Min.Y*p.dstStride+area.Min.X:]
	p.width, p.height = area.Dx(), area.Dy()

	if du == one && dv == one && (!p.linear || uint8((u|v)>>24) == 0) {
		from := image.Pt(int(u>>32), int(v>>32))
		if p.texture.holds(image.Rectangle{Min: from, Max: from.Add(area.Size())}) {
			p.src = p.texture.pixels[from.Y*p.srcStride+from.X:]
			p.paint(blit)
			return
		}
	}
	p.src = p.texture.pixels
	p.setColumns(u, du)
	p.setRows(v, dv)
	if p.linear {
		p.paint(stretchLinear)
	} else {
		p.paint(stretchNearest)
	}
}

func (p *painter) setSpans(area image.Rectangle) {
	spans := p.spans[:area.Dy()]
	for y := range spans {
		spans[y] = span{int32(area.Min.X), int32(area.Max.X)}
	}
	p.spans, p.dst = spans, p.target.pixels[area.Min.Y*p.dstStride:]
}

// along maps one axis of an upright sprite. It returns the texel position at
// the centre of the pixel first, and its change for each pixel, in 32.32.
func along(origin, length, from, to float32, first int) (at, step int64) {
	slope := (float64(to) - float64(from)) / float64(length)
	offset := float64(first) + 0.5 - float64(origin)
	return fixed(float64(from)+float64(slope*offset), one), fixed(slope, one)
}

func (p *painter) setColumns(u, du int64) {
	p.columns = p.columns[:(p.width+group-1)/group*group]
	last := int64(p.lastU) << 16
	for columns := p.columns; len(columns) >= group; columns = columns[group:] {
		base := max(0, min(u, u+(group-1)*du, last)) >> 32
		for i := range columns[:group] {
			at := max(0, min(u, last))
			columns[i] = column{offset: uint8(at>>32 - base), weight: uint8(at >> 24), base: uint16(base)}
			u += du
		}
	}
}

func (p *painter) setRows(v, dv int64) {
	rows := p.rows[:p.height]
	last, kept := int64(p.lastV), int32(-1<<16)
	if p.linear {
		kept = -1 << 8
	}
	for y := range rows {
		rows[y] = int32(max(0, min(v>>16, last))) & kept
		v += dv
	}
	p.rows = rows
}
