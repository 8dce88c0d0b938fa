package blocks

import "image"

// shape is one of the seven pieces. In the well, zero is an empty cell.
type shape uint8

const (
	empty shape = iota
	shapeI
	shapeO
	shapeT
	shapeS
	shapeZ
	shapeJ
	shapeL
)

// outlines gives each shape's cells, and the side of the box that it turns in.
var outlines = [...]struct {
	box   int
	cells [4]image.Point
}{
	shapeI: {4, [4]image.Point{{0, 1}, {1, 1}, {2, 1}, {3, 1}}},
	shapeO: {2, [4]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
	shapeT: {3, [4]image.Point{{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
	shapeS: {3, [4]image.Point{{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
	shapeZ: {3, [4]image.Point{{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
	shapeJ: {3, [4]image.Point{{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
	shapeL: {3, [4]image.Point{{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
}

// piece is a shape somewhere in the well.
type piece struct {
	Shape shape
	At    image.Point // the top-left corner of its box
	Turns int         // quarter turns clockwise, from 0 to 3
}

func (p piece) cells() [4]image.Point {
	outline := outlines[p.Shape]
	for i, cell := range outline.cells {
		for range p.Turns {
			cell = image.Pt(outline.box-1-cell.Y, cell.X)
		}
		outline.cells[i] = cell.Add(p.At)
	}
	return outline.cells
}

func (p piece) moved(x, y int) piece {
	p.At = p.At.Add(image.Pt(x, y))
	return p
}
