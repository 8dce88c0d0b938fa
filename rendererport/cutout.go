package rendererport

import (
	"image"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
)

// gutter is the border of repeated edge pixels around everything that is stored.
// Each frame of a sheet is stored by itself, with its own, so no filter can
// reach a neighbour.
const gutter = 1

// cutout is a picture on the device.
type cutout struct {
	size geom.Vec2 // in pixels, with any trimmed edges
	// Most have one piece. One too large for the device has several, and so has a
	// canvas under the linear filter.
	pieces [Linear + 1][]piece
	cells  []cell

	silhouette *cutout // nil until it has flashed
}

// piece is a rectangle of a texture, and the part of its cutout that it shows.
type piece struct {
	texture  Texture
	paged    bool
	bare     bool // nudged, with no gutter to be nudged into
	from, to Point
	part     geom.Rect // of the unit square
}

// within returns the place of the piece, given that of its cutout.
func (p *piece) within(whole geom.Affine) geom.Affine {
	return geom.Affine{X: whole.X.Scale(p.part.W), Y: whole.Y.Scale(p.part.H), Origin: whole.Point(p.part.Min())}
}

// cutout returns a picture of a loaded image, putting it on the device if need be.
func (c *imageCache) cutout(img *sharedImage, picture graphics.Picture) (*cutout, error) {
	region, err := picture.Region(img.size)
	if err != nil {
		return nil, err
	}
	region.Name = ""
	if cut := img.cutouts[region]; cut != nil {
		return cut, nil
	}
	cut := &cutout{size: vec(region.Size)}
	switch {
	case img.canvas != 0 && region.Rotated:
		err = fault.New(fault.Unsupported, "a canvas cannot have rotated frames")
	case img.canvas != 0:
		part := partOf(region, image.Rectangle{Max: region.Rect.Size()})
		cut.pieces[Nearest] = targetPieces(nil, img.canvas, region.Rect, part, Nearest)
		cut.pieces[Linear] = targetPieces(nil, img.canvas, region.Rect, part, Linear)
	default:
		err = c.store(cut, img.pixels, region)
	}
	if err != nil {
		c.freeCutout(cut)
		return nil, fault.Wrap(fault.HostFailure, err, "image %q", img.source.Name())
	}
	img.cutouts[region] = cut
	return cut, nil
}

func (c *imageCache) store(cut *cutout, pixels *image.RGBA, region graphics.Region) error {
	all := image.Rectangle{Max: region.Upright()}
	side := c.textures.maxSize - 2*gutter
	for y := 0; y < all.Max.Y; y += side {
		for x := 0; x < all.Max.X; x += side {
			area := image.Rect(x, y, x+side, y+side).Intersect(all)
			padded := area.Inset(-gutter)
			cell, err := c.atlas.store(padded.Size(), extract(pixels, region, padded))
			if err != nil {
				return err
			}
			cut.cells = append(cut.cells, cell)
			inner := cell.area.Inset(gutter)
			p := piece{
				texture: cell.texture, paged: cell.page != nil,
				from: point(vec(inner.Min)), to: point(vec(inner.Max)), part: partOf(region, area),
			}
			cut.pieces[Linear] = append(cut.pieces[Linear], p)
			cut.pieces[Nearest] = append(cut.pieces[Nearest], p.nudged())
		}
	}
	return nil
}

func (c *imageCache) freeCutout(cut *cutout) {
	for _, cell := range cut.cells {
		c.atlas.free(cell)
	}
	if cut.silhouette != nil {
		c.freeCutout(cut.silhouette)
		cut.silhouette = nil
	}
}

// nudge moves samples off the boundaries between texels, where devices disagree.
const nudge = 1.0 / 256

func (p piece) nudged() piece {
	p.from, p.to = Point{p.from.X + nudge, p.from.Y + nudge}, Point{p.to.X + nudge, p.to.Y + nudge}
	return p
}

// partOf returns where an area of a region's upright pixels lies in its frame.
func partOf(region graphics.Region, area image.Rectangle) geom.Rect {
	size, corner := vec(region.Size), vec(area.Min.Add(region.Offset))
	return geom.R(corner.X/size.X, corner.Y/size.Y, float64(area.Dx())/size.X, float64(area.Dy())/size.Y)
}

// extract copies an area of a region's upright pixels. Where the area passes the
// region's edge, that edge is repeated.
func extract(src *image.RGBA, region graphics.Region, area image.Rectangle) []byte {
	size := region.Upright()
	corner, across, down := src.PixOffset(region.Rect.Min.X, region.Rect.Min.Y), 4, src.Stride
	if region.Rotated {
		corner, across, down = src.PixOffset(region.Rect.Max.X-1, region.Rect.Min.Y), src.Stride, -4
	}
	out := make([]byte, 0, 4*area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := corner + down*min(max(y, 0), size.Y-1)
		for x := area.Min.X; x < area.Max.X; {
			at, run := row+across*min(max(x, 0), size.X-1), 1
			if !region.Rotated && x >= 0 {
				run = max(1, min(area.Max.X, size.X)-x)
			}
			out = append(out, src.Pix[at:at+4*run]...)
			x += run
		}
	}
	return out
}

// targetPieces appends the pieces that show an area of a target. A target has no
// gutter, so under the linear filter its outer half texel is drawn apart, with
// samples that stay on the centres of the edge texels.
func targetPieces(to []piece, texture Texture, area image.Rectangle, part geom.Rect, filter Filter) []piece {
	corner, size := vec(area.Min), vec(area.Size())
	if filter == Nearest {
		return append(to, piece{texture: texture, bare: true, from: point(corner), to: point(corner.Add(size)), part: part}.nudged())
	}
	xs, ys := [4]float64{0, 0.5, size.X - 0.5, size.X}, [4]float64{0, 0.5, size.Y - 0.5, size.Y}
	centres := geom.R(0, 0, size.X, size.Y).Inset(0.5)
	scale := geom.V(part.W/size.X, part.H/size.Y)
	for row := range 3 {
		for column := range 3 {
			a, b := geom.V(xs[column], ys[row]), geom.V(xs[column+1], ys[row+1])
			at, extent := part.Min().Add(a.Mul(scale)), b.Sub(a).Mul(scale)
			to = append(to, piece{
				texture: texture, from: point(corner.Add(centres.Clamp(a))), to: point(corner.Add(centres.Clamp(b))),
				part: geom.R(at.X, at.Y, extent.X, extent.Y),
			})
		}
	}
	return to
}

func vec(p image.Point) geom.Vec2 { return geom.V(float64(p.X), float64(p.Y)) }
func point(v geom.Vec2) Point     { return Point{float32(v.X), float32(v.Y)} }
