package blocks

import (
	"embed"
	"image"
	"image/color"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
)

//go:embed art
var art embed.FS

const (
	cellSize = 10
	greyTile = 7 // the frame after the seven shapes'
)

var (
	dusk     = graphics.Whole(asset.ImageFile("art/dusk.png"))
	backdrop = graphics.Whole(asset.ImageFile("art/backdrop.png"))
	tiles    = graphics.GridSheet(asset.ImageFile("art/tiles.png"), graphics.Grid{Width: cellSize, Height: cellSize})

	// Places in the backdrop.
	wellArea   = geom.R(150, 12, columns*cellSize, rows*cellSize)
	nextCenter = geom.V(296, 44)

	solid, ghostly = graphics.RGB(0xffffff), graphics.RGBA(0xffffff48)
	gold, teal     = graphics.RGB(0xfbdd66), graphics.RGB(0x66dcc3)
)

// display draws its actor's round. It only reads.
type display struct {
	graphics.Drawing
	round *round
}

func (d *display) Attach() { d.round = scene.Require[*round](d.Actor()) }

func (d *display) Draw(pen *graphics.Pen) {
	r := d.round
	pen.Sprite(backdrop, geom.R(0, 0, 400, 225))
	for cell, s := range r.Well.All() {
		switch {
		case s == empty:
		case r.Lost:
			drawBlock(pen, wellArea.Min(), cell, tiles.Frame(greyTile), solid)
		default:
			drawBlock(pen, wellArea.Min(), cell, tileOf(s), solid)
		}
	}
	switch {
	case r.Lost:
	case r.Flash.Running:
		drawFlash(pen, r)
	default:
		drawPiece(pen, wellArea.Min(), r.Well.landed(r.Piece), ghostly)
		drawPiece(pen, wellArea.Min(), r.Piece, solid)
	}

	next := piece{Shape: r.Bag[0]}
	size := geom.V(float64(outlines[next.Shape].box), 2)
	if next.Shape == shapeI {
		size.Y = 3 // it lies in the second row of its box
	}
	drawPiece(pen, nextCenter.Sub(size.Scale(cellSize/2)), next, solid)
}

func tileOf(s shape) graphics.Picture { return tiles.Frame(int(s - shapeI)) }

func drawPiece(pen *graphics.Pen, origin geom.Vec2, p piece, tint color.NRGBA) {
	for _, cell := range p.cells() {
		if cell.Y >= 0 {
			drawBlock(pen, origin, cell, tileOf(p.Shape), tint)
		}
	}
}

func drawBlock(pen *graphics.Pen, origin geom.Vec2, cell image.Point, tile graphics.Picture, tint color.NRGBA) {
	at := origin.Add(geom.V(float64(cell.X*cellSize), float64(cell.Y*cellSize)))
	pen.Stamp(tile, geom.Place(at, 0, geom.V(cellSize, cellSize)), tint)
}

// drawFlash whitens the full rows as their time runs out.
func drawFlash(pen *graphics.Pen, r *round) {
	white := solid
	white.A = uint8(geom.Lerp(255, 90, geom.Clamp(r.Flash.Remaining/flashFor, 0, 1)))
	for y := range rows {
		if r.Well.full(y) {
			pen.Rect(white, geom.R(wellArea.X, wellArea.Y+float64(y*cellSize), wellArea.W, cellSize))
		}
	}
}
