package couple

import "github.com/troupe2d/troupe/core/geom"

// bins lists numbered things by the square cells of an area that they lie in.
// What is outside counts as in the nearest cell.
type bins struct {
	area          geom.Rect
	cell          float64
	columns, rows int
	heads         []int32 // for each cell, 1 + its latest entry
	entries       []entry
}

type entry struct{ thing, next int32 }

func (b *bins) reset(area geom.Rect, cell float64) {
	b.area, b.cell = area, cell
	b.columns, b.rows = int(area.W/cell)+1, int(area.H/cell)+1
	b.heads, b.entries = zeroed(b.heads, b.columns*b.rows), b.entries[:0]
}

func (b *bins) locate(p geom.Vec2) (column, row int) {
	return int(geom.Clamp((p.X-b.area.X)/b.cell, 0, float64(b.columns-1))), int(geom.Clamp((p.Y-b.area.Y)/b.cell, 0, float64(b.rows-1)))
}

// cells visits the cells under r.
func (b *bins) cells(r geom.Rect, visit func(head *int32)) {
	left, top := b.locate(r.Min())
	right, bottom := b.locate(r.Max())
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			visit(&b.heads[row*b.columns+column])
		}
	}
}

func (b *bins) add(thing int, r geom.Rect) {
	b.cells(r, func(head *int32) {
		b.entries = append(b.entries, entry{int32(thing), *head})
		*head = int32(len(b.entries))
	})
}

// each visits a thing once for each cell that it shares with r.
func (b *bins) each(r geom.Rect, visit func(thing int32)) {
	b.cells(r, func(head *int32) {
		for at := *head; at != 0; at = b.entries[at-1].next {
			visit(b.entries[at-1].thing)
		}
	})
}

func dot(p geom.Vec2) geom.Rect { return geom.Rect{X: p.X, Y: p.Y} }
