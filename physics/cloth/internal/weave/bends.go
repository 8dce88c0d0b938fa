package weave

import (
	"math"

	"github.com/troupe2d/troupe/physics/cloth/internal/kernel"
)

// addBends adds those that start in the rows [top, bottom). Bends along rows are
// coloured by their plane, and bends along columns by their row.
func (l *Links) addBends(top, bottom int) {
	if math.IsInf(l.material.Bend, 1) {
		return
	}
	for plane := range planes {
		for row := top; row < bottom; row++ {
			l.addBendRun(row, plane, 0, 1, tornRight)
		}
	}
	for colour := range 3 {
		for row := top + colour; row < min(bottom, l.piece.Rows-2); row += 3 {
			for plane := range planes {
				l.addBendRun(row, plane, 1, 0, tornDown)
			}
		}
	}
}

// addBendRun adds the bends that start in one plane of one row, and take two
// steps down or across.
func (l *Links) addBendRun(row, plane, down, across int, way tears) {
	p, alpha := l.piece, l.material.alpha(l.material.Bend)
	for column := plane; column+2*across < p.Columns; {
		block := kernel.BendBlock{Alpha: alpha}
		for lane := 0; lane < kernel.Lanes && column+2*across < p.Columns; lane, column = lane+1, column+planes {
			a, b, c := p.Slot(row, column), p.Slot(row+down, column+across), p.Slot(row+2*down, column+2*across)
			if lane == 0 {
				block.A, block.B, block.C = a, b, c
			}
			if w := float64(p.W[a] + float32(4*p.W[b]) + p.W[c]); w > 0 && p.whole(row, column, way) && p.whole(row+down, column+across, way) {
				block.Gain[lane] = float32(1 / (w + l.material.Bend))
				if !p.packed {
					l.bends = append(l.bends, kernel.Bend{A: a, B: b, C: c, Alpha: alpha, Gain: block.Gain[lane]})
				}
			}
		}
		if p.packed && block.Gain != [kernel.Lanes]float32{} {
			l.bendBlocks = append(l.bendBlocks, block)
		}
	}
}
