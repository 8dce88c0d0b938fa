package rendererport

import (
	"image/color"
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/tilemap"
)

// offTie is the pixels by which a grid of pictures is moved. Two neighbours reach
// their shared edge by sums that may differ in the last bit, and this keeps that
// edge away from the round numbers where snapping would tell them apart.
const offTie = 1e-6 * math.Pi

// tilePass is how a map is painted in one view.
//
// Diamonds and hexagons meet inside their rectangles, where snapping edges does
// not help. So they are all sampled on one grid, and those without translucent
// pixels are laid twice: the coat beneath fills what filtering or rounding leaves open.
type tilePass struct {
	brush
	shift     geom.Vec2 // from where the map says that a cell is to where it is drawn
	bias      float64   // if not zero, tiles are drawn by exactPiece
	undercoat bool      // only hard tiles are drawn
}

const (
	topBias   = 1.0 / 128
	underBias = 3.0 / 128
)

func (t *tileLayer) paint(p *painter, v *visual) {
	if t.inRows {
		return
	}
	top, under := t.passes(p, v)
	for _, pass := range [...]*tilePass{&under, &top} {
		t.visible(p, pass, func(art *tileArt, cell geom.Rect) { p.tile(art, cell.Min(), pass) })
	}
}

// passes returns the two coats. One that is not needed has no tint.
func (t *tileLayer) passes(p *painter, v *visual) (top, under tilePass) {
	m := t.tilemap
	look := m.Look()
	top.brush = brush{tint: premultiply(look.Tint, look.Opacity), filter: Filter(look.Filter)}
	top.shift = p.planeOrigin(v, m.Position(), look).Sub(m.Origin())
	isWhole := func(x float64) bool { return math.Abs(x-math.Round(x)) < 1e-9 }
	aligned := top.filter == Nearest && isWhole(p.scale) && isWhole(geom.Mul(t.texel.X, p.scale)) && isWhole(geom.Mul(t.texel.Y, p.scale))
	if aligned || m.Layout().Orientation == tilemap.Orthogonal {
		return top, under
	}
	if top.filter == Nearest {
		top.bias = topBias
	}
	if top.tint.A == 0xff {
		under = tilePass{brush{tint: top.tint}, top.shift, underBias, true}
	}
	return top, under
}

// planeOrigin returns where a map or backdrop is drawn in the present view.
func (p *painter) planeOrigin(v *visual, position geom.Vec2, look tilemap.Look) geom.Vec2 {
	return position.Add(v.drawn.Origin).Add(look.Shift(p.middle)).Add(geom.V(offTie/p.scale, offTie/p.scale))
}

// visible calls fn, in drawing order, for each tile that can be seen.
func (t *tileLayer) visible(p *painter, pass *tilePass, fn func(art *tileArt, cell geom.Rect)) {
	seen := geom.R(p.seen.X-pass.shift.X, p.seen.Y-pass.shift.Y, p.seen.W, p.seen.H)
	corners := geom.R(seen.X-t.reach.X-t.reach.W, seen.Y-t.reach.Y-t.reach.H, seen.W+t.reach.W, seen.H+t.reach.H)
	if !t.ready || pass.tint == (color.RGBA{}) || !corners.Finite() {
		return
	}
	for at, cell := range t.tilemap.CellsIn(corners) {
		tile := t.tilemap.Get(at.X, at.Y)
		if t.kept != nil {
			tile = t.kept.Get(at.X, at.Y)
		}
		if tile == tilemap.Empty {
			continue
		}
		art := t.find(tile)
		if art == nil || art.cutout == nil {
			continue
		}
		x, y := cell.X+art.bounds.X, cell.Y+art.bounds.Y
		if x < seen.X+seen.W && y < seen.Y+seen.H && x+art.bounds.W > seen.X && y+art.bounds.H > seen.Y {
			fn(art, cell)
		}
	}
}

func (p *painter) tile(art *tileArt, corner geom.Vec2, pass *tilePass) {
	if pass.undercoat && !art.hard {
		return
	}
	quad := art.quad
	quad.Origin = quad.Origin.Add(corner).Add(pass.shift)
	pieces := art.cutout.pieces[pass.filter]
	switch exact := art.cutout.pieces[Linear]; {
	case pass.bias != 0 && len(exact) == 1 && quad.X.X*quad.X.Y == 0:
		p.exactPiece(&exact[0], exact[0].within(quad), pass)
	case len(pieces) == 1 && pieces[0].part == geom.R(0, 0, 1, 1):
		p.piece(&pieces[0], &quad, pass.brush)
	default:
		p.cutout(art.cutout, quad, pass.brush)
	}
}

// exactPiece draws a piece whose sides follow the axes so that each pixel takes
// the texel that truly lies under it, however the edges are snapped.
func (p *painter) exactPiece(piece *piece, quad geom.Affine, pass *tilePass) {
	origin := quad.Origin.Scale(p.scale).Add(p.origin).Add(geom.V(pass.bias, pass.bias))
	across, down := quad.X.Scale(p.scale), quad.Y.Scale(p.scale)
	s := Sprite{Tint: pass.tint}
	if across.Y == 0 {
		s.Origin.X, s.Across.X, s.From.X, s.To.X = exactSpan(origin.X, across.X, piece.from.X, piece.to.X)
		s.Origin.Y, s.Down.Y, s.From.Y, s.To.Y = exactSpan(origin.Y, down.Y, piece.from.Y, piece.to.Y)
	} else {
		s.Origin.Y, s.Across.Y, s.From.X, s.To.X = exactSpan(origin.Y, across.Y, piece.from.X, piece.to.X)
		s.Origin.X, s.Down.X, s.From.Y, s.To.Y = exactSpan(origin.X, down.X, piece.from.Y, piece.to.Y)
	}
	if width, height := s.Across.X+s.Across.Y, s.Down.X+s.Down.Y; !(width > 0 && height > 0 && width+height < farthest) {
		return
	}
	if state := (batchState{piece.texture, Nearest, pass.blend, spriteBatch}); state != p.open {
		p.begin(state, piece.paged)
	}
	p.sprites = append(p.sprites, s)
}

// exactSpan moves the ends of one side to whole pixels, and its texels with them.
func exactSpan(start, length float64, from, to float32) (newStart, newLength, newFrom, newTo float32) {
	if length < 0 {
		start, length, from, to = start+length, -length, to, from
	}
	first, last := math.Ceil(start-0.5), math.Ceil(start+length-0.5)
	slope := float64(to-from) / length
	if math.Abs(slope) > 2*gutter && first < last {
		// Half a pixel now spans more than the gutter, so stop at the outer pixels' centres.
		first, last = max(first, min(start, first+0.5-topBias)), min(last, max(start+length, last-0.5+topBias))
	}
	low, high := float64(min(from, to)-gutter), float64(max(from, to)+gutter)
	texel := func(at float64) float32 {
		return float32(geom.Clamp(float64(from)+geom.Mul(at-start, slope), low, high))
	}
	return float32(first), float32(last - first), texel(first), texel(last)
}
