package rendererport

import (
	"image"
	"image/color"
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// farthest is the most pixels that anything drawn may span. Past it a float32
// has no whole pixels left.
const farthest = 1 << 24

// snap returns the nearest whole pixel. The tie is a little off the half, where
// two sums for one edge could fall on either side and open a seam.
func snap(at float64) float64 { return math.Floor(at + (0.5 + 1.0/1024)) }

// untie moves an edge off a pixel's centre, where devices disagree on what it covers.
func untie(at float64) float64 {
	if centre := math.Floor(at) + 0.5; math.Abs(at-centre) < 1.0/128 {
		return centre - 1.0/128
	}
	return at
}

// cutout draws a picture over the unit square under place.
func (p *painter) cutout(cut *cutout, place geom.Affine, b brush) {
	for i := range cut.pieces[b.filter] {
		piece := &cut.pieces[b.filter][i]
		if quad := piece.within(place); quad.Bounds(geom.R(0, 0, 1, 1)).Overlaps(p.seen) {
			p.piece(piece, &quad, b)
		}
	}
}

// piece draws one piece over the unit square under quad.
func (p *painter) piece(piece *piece, quad *geom.Affine, b brush) {
	if piece.texture == p.list.Target {
		return
	}
	origin := quad.Origin.Scale(p.scale).Add(p.origin)
	across, down := quad.X.Scale(p.scale), quad.Y.Scale(p.scale)
	from, to := piece.from, piece.to
	if math.Abs(across.Y)+math.Abs(down.X) < 1.0/1024 { // upright, if need be by way of a half turn
		far := geom.V(origin.X+across.X, origin.Y+down.Y)
		if across.X < 0 {
			origin.X, far.X, from.X, to.X = far.X, origin.X, to.X, from.X
		}
		if down.Y < 0 {
			origin.Y, far.Y, from.Y, to.Y = far.Y, origin.Y, to.Y, from.Y
		}
		if b.filter == Nearest {
			origin, far = geom.V(snap(origin.X), snap(origin.Y)), geom.V(snap(far.X), snap(far.Y))
		} else {
			origin, far = geom.V(untie(origin.X), untie(origin.Y)), geom.V(untie(far.X), untie(far.Y))
		}
		across, down = geom.V(far.X-origin.X, 0), geom.V(0, far.Y-origin.Y)
		if !(across.X > 0 && down.Y > 0 && across.X+down.Y < farthest) {
			return
		}
	} else if origin, across, down = quarterTurned(origin, across, down, b.filter); !(across.Len()+down.Len() < farthest) {
		return
	}
	if state := (batchState{piece.texture, b.filter, b.blend, spriteBatch}); state != p.open {
		p.begin(state, piece.paged)
	}
	if piece.bare {
		from.X, to.X = keepInside(from.X, to.X, across)
		from.Y, to.Y = keepInside(from.Y, to.Y, down)
	}
	p.sprites = append(p.sprites, Sprite{point(origin), point(across), point(down), from, to, b.tint})
}

// keepInside pulls in the nudged far end of a range of texels, if a pixel's centre
// could land on it: when the side that it is drawn along slants, or is much enlarged.
func keepInside(from, to float32, side geom.Vec2) (_, _ float32) {
	slanted := side.X != 0 && side.Y != 0
	if !slanted && side.Len()*4*nudge < math.Abs(float64(to-from)) {
		return from, to
	}
	far := max(from, to) - 2*nudge
	return min(from, far), min(to, far)
}

// quarterTurned gives a quad that lies on its side the same exact edges as an
// upright one, and leaves any other as it is.
func quarterTurned(origin, across, down geom.Vec2, filter Filter) (_, _, _ geom.Vec2) {
	if math.Abs(across.X)+math.Abs(down.Y) >= 1.0/1024 {
		return origin, across, down
	}
	edge := snap
	if filter == Linear {
		edge = untie
	}
	corner := geom.V(edge(origin.X), edge(origin.Y))
	return corner, geom.V(0, edge(origin.Y+across.Y)-corner.Y), geom.V(edge(origin.X+down.X)-corner.X, 0)
}

// solid fills the whole pixels between two corners.
func (p *painter) solid(from, to geom.Vec2, b brush) {
	const small = 128 * 128 // past this, a device's plain fill is worth a batch
	size := to.Sub(from)
	var texel Point
	if p.open.kind == spriteBatch && p.paged && p.open.blend == b.blend && size.X*size.Y <= small {
		texel = Point{whiteTexel, whiteTexel}
	} else if state := (batchState{White, Nearest, b.blend, spriteBatch}); state != p.open {
		p.begin(state, false)
	}
	p.sprites = append(p.sprites, Sprite{point(from), Point{X: float32(size.X)}, Point{Y: float32(size.Y)}, texel, texel, b.tint})
}

// stretch draws all of a target over an area of the present one.
func (p *painter) stretch(texture Texture, size image.Point, over image.Rectangle, filter Filter) {
	p.look(over, 1, geom.Vec2{})
	place := geom.Place(vec(over.Min), 0, vec(over.Size()))
	p.pieces = targetPieces(p.pieces[:0], texture, image.Rectangle{Max: size}, geom.R(0, 0, 1, 1), filter)
	for i := range p.pieces {
		quad := p.pieces[i].within(place)
		p.piece(&p.pieces[i], &quad, brush{tint: color.RGBA{0xff, 0xff, 0xff, 0xff}, filter: filter})
	}
}
