package weave

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics/cloth/internal/kernel"
)

// A Material says how a piece's links respond. A compliance is over the square
// of the substep, and an infinite one leaves those links out.
type Material struct {
	Stretch, Shear, Bend float64 // compliances
	Stiffness            float64 // the share of each correction of stretch that is made
	// Forgetful links keep no multipliers, so each iteration stiffens them.
	Forgetful bool
	// Loose leaves out the links along rows and columns that a face holds.
	Loose bool
}

// A family is all the links of one length and direction. Each is named by the
// top left corner of the rectangle that it spans.
type family struct {
	rows, columns int
	backwards     bool // it runs from the top right to the bottom left
}

// families is in the order of solving: what matters most comes last.
func families() [6]family {
	return [...]family{{0, 2, false}, {2, 0, false}, {1, 1, false}, {1, 1, true}, {0, 1, false}, {1, 0, false}}
}

// colour is a colouring of the family's graph: links of one colour share no
// particle. The graph is a set of paths, so two colours are enough.
func (f family) colour(row, column int) int {
	if f.rows > 0 {
		return row / f.rows & 1
	}
	return column / f.columns & 1
}

// Links are a piece's distance constraints, as a [Method].
type Links struct {
	piece    *Piece
	material Material
	version  int

	links  []kernel.Link  // without packing
	blocks []kernel.Block // with it
	starts []int          // of each band in either, and the end of the last
}

// NewLinks returns a piece's links, which need tuning before use.
func NewLinks(p *Piece) *Links { return &Links{piece: p} }

// Relax implements Method.
func (l *Links) Relax(band int, first bool) {
	var keep float32 = 1
	if first {
		keep = 0
	}
	if lo, hi := l.starts[band], l.starts[band+1]; l.piece.packed {
		l.piece.RelaxBlocks(l.blocks[lo:hi], keep, l.piece.vectors)
	} else {
		l.piece.Relax(l.links[lo:hi], keep)
	}
}

// Tune lays the links out, if they or their material have changed: by band,
// then by family, then by colour.
func (l *Links) Tune(m Material) {
	p := l.piece
	if m == l.material && p.Version == l.version {
		return
	}
	l.material, l.version = m, p.Version
	l.links, l.blocks, l.starts = l.links[:0], l.blocks[:0], append(l.starts[:0], 0)
	for band := range p.bands() {
		top, bottom := p.Band(band)
		for _, f := range families() {
			for colour := range 2 {
				for row := top; row < min(bottom, p.Rows-f.rows); row++ {
					for plane := range planes {
						if f.colour(row, plane) == colour {
							l.addRun(f, row, plane)
						}
					}
				}
			}
		}
		l.starts = append(l.starts, len(l.links)+len(l.blocks))
	}
}

// addRun adds a family's links that start in one plane of one row.
func (l *Links) addRun(f family, row, plane int) {
	p, m := l.piece, &l.material
	compliance, stiffness := m.Bend, 1.0
	if f.rows+f.columns == 1 {
		compliance, stiffness = m.Stretch, m.Stiffness
	} else if f.rows == f.columns {
		compliance = m.Shear
	}
	if math.IsInf(compliance, 1) {
		return
	}
	rest, alpha := float32(geom.Hypot(p.Across*float64(f.columns), p.Down*float64(f.rows))), float32(compliance)
	if m.Forgetful {
		alpha = 0
	}
	for column := plane; column+f.columns < p.Columns; {
		block := kernel.Block{Rest: rest, Alpha: alpha}
		for lane := 0; lane < kernel.Lanes && column+f.columns < p.Columns; lane, column = lane+1, column+planes {
			a, b := p.Slot(row, column), p.Slot(row+f.rows, column+f.columns)
			if f.backwards {
				a, b = p.Slot(row, column+f.columns), p.Slot(row+f.rows, column)
			}
			if lane == 0 {
				block.A, block.B = a, b
			}
			if w := float64(p.W[a] + p.W[b]); w > 0 && l.holds(f, row, column) {
				block.Gain[lane] = float32(stiffness / (w + compliance))
				if !p.packed {
					l.links = append(l.links, kernel.Link{A: a, B: b, Rest: rest, Alpha: alpha, Gain: block.Gain[lane]})
				}
			}
		}
		if p.packed && block.Gain != [kernel.Lanes]float32{} {
			l.blocks = append(l.blocks, block)
		}
	}
}

// holds reports whether a link is there: none spans a tear.
func (l *Links) holds(f family, row, column int) bool {
	p := l.piece
	switch {
	case f.rows == f.columns:
		return p.whole(row, column, tornRight) && p.whole(row+1, column, tornRight) &&
			p.whole(row, column, tornDown) && p.whole(row, column+1, tornDown)
	case f.columns == 2:
		return p.whole(row, column, tornRight) && p.whole(row, column+1, tornRight)
	case f.rows == 2:
		return p.whole(row, column, tornDown) && p.whole(row+1, column, tornDown)
	}
	way := tornRight
	if f.rows == 1 {
		way = tornDown
	}
	return p.whole(row, column, way) && (!l.material.Loose || !p.faced(row, column, way))
}
