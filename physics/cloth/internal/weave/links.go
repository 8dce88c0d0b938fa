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
	// Give is the compliance with which one pass stands in for the stretch that a
	// step of the usual length would leave. The others are at least its share.
	Give float64
	// Forgetful links keep no multipliers, so each iteration stiffens them.
	Forgetful bool
	// Loose leaves out the links along rows and columns that a face holds.
	Loose bool
}

// alpha returns how much of its multiplier a constraint takes off its error.
func (m *Material) alpha(compliance float64) float32 {
	if m.Forgetful {
		return 0
	}
	return float32(compliance)
}

// A family is all the links of one length and direction. Each is named by the
// top left corner of the rectangle that it spans.
type family struct {
	rows, columns int
	backwards     bool // it runs from the top right to the bottom left
}

// families is in the order of solving: what matters most comes last.
func families() [4]family {
	return [...]family{{1, 1, false}, {1, 1, true}, {0, 1, false}, {1, 0, false}}
}

// colour is a colouring of the family's graph: links of one colour share no
// particle. The graph is a set of paths, so two colours are enough.
func (f family) colour(row, column int) int {
	if f.rows > 0 {
		return row & 1
	}
	return column & 1
}

// Links are a piece's distance and bending constraints, as a [Method].
type Links struct {
	piece    *Piece
	material Material
	version  int

	// Without packing, and with it.
	links      []kernel.Link
	bends      []kernel.Bend
	blocks     []kernel.Block
	bendBlocks []kernel.BendBlock
	starts     []start // of each band, and the end of the last
}

type start struct{ link, bend int }

// NewLinks returns a piece's links, which need tuning before use.
func NewLinks(p *Piece) *Links { return &Links{piece: p} }

// Relax implements Method.
func (l *Links) Relax(band int, first bool) {
	var keep float32 = 1
	if first {
		keep = 0
	}
	if p, lo, hi := l.piece, l.starts[band], l.starts[band+1]; p.packed {
		p.StraightenBlocks(l.bendBlocks[lo.bend:hi.bend], keep, p.vectors)
		p.RelaxBlocks(l.blocks[lo.link:hi.link], keep, p.vectors)
	} else {
		p.Straighten(l.bends[lo.bend:hi.bend], keep)
		p.Relax(l.links[lo.link:hi.link], keep)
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
	l.links, l.bends, l.blocks, l.bendBlocks = l.links[:0], l.bends[:0], l.blocks[:0], l.bendBlocks[:0]
	l.starts = append(l.starts[:0], start{})
	for band := range p.bands() {
		top, bottom := p.Band(band)
		l.addBends(top, bottom)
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
		l.starts = append(l.starts, start{len(l.links) + len(l.blocks), len(l.bends) + len(l.bendBlocks)})
	}
}

// addRun adds a family's links that start in one plane of one row.
func (l *Links) addRun(f family, row, plane int) {
	p, m := l.piece, &l.material
	compliance, stiffness := m.Stretch, m.Stiffness
	if f.rows == f.columns {
		compliance, stiffness = m.Shear, 1
	}
	if math.IsInf(compliance, 1) {
		return
	}
	rest, alpha := float32(geom.Hypot(p.Across*float64(f.columns), p.Down*float64(f.rows))), m.alpha(compliance)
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
	if f.rows == f.columns {
		return p.whole(row, column, tornRight) && p.whole(row+1, column, tornRight) &&
			p.whole(row, column, tornDown) && p.whole(row, column+1, tornDown)
	}
	way := tornRight
	if f.rows == 1 {
		way = tornDown
	}
	return p.whole(row, column, way) && (!l.material.Loose || !p.faced(row, column, way))
}
