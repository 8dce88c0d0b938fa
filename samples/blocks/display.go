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
	backdrop = graphics.Whole(asset.ImageFile("art/backdrop.png"))
	tiles    = graphics.GridSheet(asset.ImageFile("art/tiles.png"), graphics.Grid{Width: cellSize, Height: cellSize})

	// Places in the backdrop.
	wellArea   = geom.R(150, 12, columns*cellSize, rows*cellSize)
	nextCenter = geom.V(296, 32)
	scoreAt    = geom.V(76, 26)
	linesAt    = geom.V(76, 94)

	solid, ghostly = graphics.RGB(0xffffff), graphics.RGBA(0xffffff48)
	gold, teal     = graphics.RGB(0xfbdd66), graphics.RGB(0x66dcc3)
	unlit          = graphics.RGB(0x2d2755)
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
		drawRestart(pen)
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
	drawAbacus(pen, scoreAt, r.Score, 6, gold)
	drawAbacus(pen, linesAt, r.Lines, 3, teal)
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

// drawRestart dims the well and shows the Enter key.
func drawRestart(pen *graphics.Pen) {
	pen.Rect(graphics.RGBA(0x14122b90), wellArea)
	keycap := geom.Around(wellArea.Center(), geom.V(44, 32))
	pen.Rect(gold, keycap)
	pen.Rect(unlit, keycap.Inset(2))
	at := func(x, y float64) geom.Vec2 { return keycap.Center().Add(geom.V(x, y)) }
	pen.Line(gold, 3, at(11, -8), at(11, 3), at(-5, 3))
	pen.Polygon(gold, at(-13, 3), at(-4, -4), at(-4, 10))
}

// drawAbacus shows a number as a row of beads for each digit, units at the bottom.
func drawAbacus(pen *graphics.Pen, origin geom.Vec2, number, digits int, lit color.NRGBA) {
	for row := digits - 1; row >= 0; row, number = row-1, number/10 {
		for bead := range 9 {
			shade := unlit
			if bead < number%10 {
				shade = lit
			}
			pen.Rect(shade, geom.R(origin.X+float64(bead*6), origin.Y+float64(row*7), 4, 4))
		}
	}
}
