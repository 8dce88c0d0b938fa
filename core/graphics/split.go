package graphics

import (
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
)

const maxSplit = 16

// cell is a view's part of a picture that has been split. The zero value is all of it.
type cell struct{ column, row, columns, rows int }

func (c cell) of(f framing) framing {
	if c.columns*c.rows <= 1 {
		return f
	}
	share := geom.V(1/float64(c.columns), 1/float64(c.rows))
	size := f.clip.Size().Mul(share)
	corner := f.clip.Min().Add(size.Mul(geom.V(float64(c.column), float64(c.row))))
	return framing{f.extent.Mul(share), f.seen.Mul(share), f.scale, geom.R(corner.X, corner.Y, size.X, size.Y)}
}

// Split cuts the view's picture into equal parts, from 1 to 16 each way, and returns a
// view for each, across and then down. The first is v, and the others are new copies of
// it. Each shows its share of the resolution, and any bars lie around them all.
// Split(1, 1) makes v whole again; the others stay until they are disposed.
func (v *View) Split(columns, rows int) []*View {
	if min(columns, rows) < 1 || max(columns, rows) > maxSplit {
		panic(fault.New(fault.InvalidValue, "a view cannot be split into %d by %d: want 1 to %d of each", columns, rows, maxSplit))
	}
	parts := []*View{v}
	for range columns*rows - 1 {
		part := v.stage.add()
		*part = *v
		part.shaking = shaking{}
		parts = append(parts, part)
	}
	for i, part := range parts {
		part.cell = cell{i % columns, i / columns, columns, rows}
		part.reframed()
	}
	return parts
}
