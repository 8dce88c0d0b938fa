package rendererport

import (
	"cmp"
	"image/color"
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/rendererport/internal/typeset"
)

const (
	// inkReach is how far a glyph is taken to reach from its origin, in ems.
	inkReach = 3
	// Text up to finelyPlaced pixels is spaced to a part of a pixel.
	finelyPlaced = 48
	// Text under tiniest pixels is left out.
	tiniest = 0.5
)

// label draws text, aligned in a box of some width whose top-left corner is under place.
func (p *painter) label(l *label, width float64, place geom.Affine, b brush) {
	p.labelScaling(l, width, place, b, false)
}

// labelScaling is label for text that may be known to be changing its size.
func (p *painter) labelScaling(l *label, width float64, place geom.Affine, b brush, scaling bool) {
	size := typeset.SizeOf(l.caption.Style)
	across, down := place.X.Scale(size), place.Y.Scale(size) // one em, in the world
	extent := max(across.Len(), down.Len())
	em := extent * p.scale
	if !(em >= tiniest && em < farthest) || b.tint.A == 0 || p.scissor.Empty() {
		return
	}
	run := glyphRun{painter: p, brush: b, em: em, across: across, down: down, near: p.seen.Inset(-geom.Mul(inkReach, extent))}
	run.upright = math.Abs(across.Y)+math.Abs(down.X)+math.Abs(across.X-down.Y) < extent/(1<<20) && across.X > 0
	if scaling {
		run.size = rungFor(em)
	}
	if style := &l.caption.Style; style.Outline > 0 {
		run.border = uint16(math.Ceil(style.Outline * borderSteps))
		run.brush.tint = premultiply(cmp.Or(style.OutlineColor, color.NRGBA{A: 0xff}), float64(b.tint.A)/0xff)
		run.lines(l, width, place)
		run.border, run.brush = 0, b
	}
	run.lines(l, width, place)
}

func (r *glyphRun) lines(l *label, width float64, place geom.Affine) {
	for i := range l.layout.Lines {
		line := &l.layout.Lines[i]
		left := geom.Mul(width-line.Width, line.Lean)
		from, to := place.Point(geom.V(left, line.Baseline)), place.Point(geom.V(left+line.Width, line.Baseline))
		if r.reaches(from, to) {
			r.line(line.Glyphs, from)
		}
	}
}

// glyphRun is what the glyphs of one label share.
type glyphRun struct {
	*painter
	brush        brush
	em           float64 // in pixels
	across, down geom.Vec2
	near         geom.Rect // where a glyph's origin must be, for any of it to be seen
	upright      bool
	border       uint16 // if set, the glyphs are grown by it, for an outline

	size  glyphSize // 0 until a glyph is in sight
	exact bool      // size is em's own
}

func (r *glyphRun) reaches(from, to geom.Vec2) bool {
	n := &r.near
	return max(from.X, to.X) > n.X && min(from.X, to.X) < n.X+n.W && max(from.Y, to.Y) > n.Y && min(from.Y, to.Y) < n.Y+n.H
}

// line draws glyphs from a point in the world. Upright ones are drawn texel for
// pixel, from the pixel nearest to it, so that moving text keeps its shape.
func (r *glyphRun) line(glyphs []typeset.Glyph, start geom.Vec2) {
	if r.size == 0 {
		r.size, r.exact = r.glyphs.sizeFor(r.em)
	}
	corner := start.Scale(r.scale).Add(r.origin)
	corner = geom.V(snap(corner.X), snap(corner.Y))
	crisp := r.upright && r.exact
	for _, g := range glyphs {
		at := start.Add(r.across.Scale(float64(g.X))).Add(r.down.Scale(float64(g.Y)))
		if !r.reaches(at, at) {
			continue
		}
		key := glyphKey{face: g.Face, id: g.ID, size: r.size, border: r.border}
		x := geom.Mul(float64(g.X), r.em)
		if crisp && r.em <= finelyPlaced {
			fine := snap(geom.Mul(x, shifts))
			x = math.Floor(fine / shifts)
			key.shift = uint16(fine - geom.Mul(x, shifts))
		}
		switch stored := r.glyphs.get(key, r.painter); {
		case stored.cell.area.Empty():
		case crisp && stored.em == r.size.pixels():
			r.blit(stored, corner.Add(geom.V(snap(x), snap(geom.Mul(float64(g.Y), r.em)))))
		default:
			r.resample(stored, at)
		}
	}
}

// blit draws a glyph with its origin on a corner of a pixel.
func (r *glyphRun) blit(g *glyph, at geom.Vec2) {
	if state := (batchState{g.cell.texture, Nearest, r.brush.blend, spriteBatch}); state != r.open {
		r.begin(state, g.cell.page != nil)
	}
	ink := g.cell.area.Inset(gutter)
	texels := piece{from: point(vec(ink.Min)), to: point(vec(ink.Max))}.nudged()
	r.sprites = append(r.sprites, Sprite{
		point(at.Add(vec(g.corner))), Point{X: float32(ink.Dx())}, Point{Y: float32(ink.Dy())}, texels.from, texels.to, r.brush.tint,
	})
}

// resample draws a glyph smoothly, out to the middle of its clear gutter.
func (r *glyphRun) resample(g *glyph, at geom.Vec2) {
	half, area := geom.V(0.5, 0.5), g.cell.area
	from, to := vec(area.Min).Add(half), vec(area.Max).Sub(half)
	texel := geom.Affine{X: r.across.Scale(1 / g.em), Y: r.down.Scale(1 / g.em), Origin: at}
	quad := geom.Affine{X: texel.X.Scale(to.X - from.X), Y: texel.Y.Scale(to.Y - from.Y), Origin: texel.Point(vec(g.corner).Sub(half))}
	texels := piece{texture: g.cell.texture, paged: g.cell.page != nil, from: point(from), to: point(to)}
	r.piece(&texels, &quad, brush{r.brush.tint, Linear, r.brush.blend})
}
