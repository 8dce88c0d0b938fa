package rendererport

import (
	"image/color"
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/tilemap"
)

// backdropLayer is the visual of a backdrop.
type backdropLayer struct {
	backdrop *tilemap.Backdrop
	lease    lease
}

func (b *backdropLayer) state() (placement graphics.Placement, active, disposed bool) {
	return b.backdrop.Placement(), b.backdrop.Active(), b.backdrop.Disposed()
}

func (b *backdropLayer) sync(p *presentation, _ *visual) {
	if b.lease.picture == (graphics.Picture{}) {
		b.lease = p.acquire(b.backdrop.Picture())
	}
	p.settle(&b.lease)
}

func (b *backdropLayer) release(p *presentation) { p.release(&b.lease) }

func (b *backdropLayer) paint(p *painter, v *visual) {
	look, cut := b.backdrop.Look(), b.lease.cutout
	brush := brush{tint: premultiply(look.Tint, look.Opacity), filter: Filter(look.Filter)}
	if cut == nil || brush.tint == (color.RGBA{}) {
		return
	}
	origin := p.planeOrigin(v, b.backdrop.Position(), look)
	repeatX, repeatY := b.backdrop.Repeat()
	left, width, columns := p.copies(origin.X, cut.size.X, p.seen.X, p.seen.W, repeatX)
	top, height, rows := p.copies(origin.Y, cut.size.Y, p.seen.Y, p.seen.H, repeatY)
	size := geom.V(width, height)
	for row := range rows {
		for column := range columns {
			p.cutout(cut, geom.Place(geom.V(left, top).Add(size.Mul(geom.V(float64(column), float64(row)))), 0, size), brush)
		}
	}
}

// copies returns, along one axis, the start of the first copy that can be seen,
// the size of each, and their number. Those smaller than a pixel are drawn as one.
func (p *painter) copies(origin, size, seenFrom, seenSize float64, repeats bool) (first, each float64, count int) {
	if !repeats {
		return origin, size, 1
	}
	each = geom.Mul(size, math.Ceil(1/(size*p.scale)))
	first = origin + geom.Mul(math.Floor((seenFrom-origin)/each), each)
	if !geom.Finite(first + seenSize) {
		return 0, 0, 0
	}
	return first, each, int(seenSize/each) + 2
}
