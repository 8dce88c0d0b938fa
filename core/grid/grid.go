// Package grid is a rectangle of cells with checked coordinates.
package grid

import (
	"image"
	"iter"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
)

// MaxCells is the most cells that New gives a grid.
const MaxCells = 1 << 24

// Grid holds a T in each cell. Cell (0, 0) is at the top left. Reading or
// writing a cell that does not exist is misuse. The zero value has no cells.
type Grid[T any] struct {
	width  int `troupe:"store"`
	height int `troupe:"store"`
	cells  []T `troupe:"store"`
}

// New returns a grid of zero values.
func New[T any](width, height int) *Grid[T] { return NewLimited[T](width, height, MaxCells) }

// NewLimited is New with another limit in place of MaxCells.
func NewLimited[T any](width, height, maxCells int) *Grid[T] {
	if width <= 0 || height <= 0 {
		panic(fault.New(fault.InvalidValue, "a grid of %dx%d cells: want at least 1x1", width, height))
	}
	if width > maxCells/height {
		panic(fault.New(fault.LimitExceeded, "a grid of %dx%d cells is past the limit of %d cells", width, height, maxCells))
	}
	return &Grid[T]{width, height, make([]T, width*height)}
}

// FromRows returns a grid with a copy of rows, which are read as rows[y][x].
func FromRows[T any](rows [][]T) *Grid[T] {
	if len(rows) == 0 {
		panic(fault.New(fault.InvalidValue, "a grid needs at least one row"))
	}
	g := New[T](len(rows[0]), len(rows))
	for y, row := range rows {
		if len(row) != g.width {
			panic(fault.New(fault.InvalidValue, "row %d has %d cells, but row 0 has %d", y, len(row), g.width))
		}
		copy(g.Row(y), row)
	}
	return g
}

// Width returns the number of columns.
func (g *Grid[T]) Width() int { return g.width }

// Height returns the number of rows.
func (g *Grid[T]) Height() int { return g.height }

// InBounds reports whether the cell exists.
func (g *Grid[T]) InBounds(x, y int) bool {
	return uint(x) < uint(g.width) && uint(y) < uint(g.height)
}

func (g *Grid[T]) index(x, y int) int {
	if !g.InBounds(x, y) {
		panic(fault.New(fault.OutOfBounds, "cell (%d, %d) is outside a grid of %dx%d", x, y, g.width, g.height))
	}
	return y*g.width + x
}

// Get returns a cell's value.
func (g *Grid[T]) Get(x, y int) T { return g.cells[g.index(x, y)] }

// Set changes a cell's value.
func (g *Grid[T]) Set(x, y int, value T) { g.cells[g.index(x, y)] = value }

// Row returns the cells of row y themselves, not a copy.
func (g *Grid[T]) Row(y int) []T {
	start := g.index(0, y)
	return g.cells[start : start+g.width : start+g.width]
}

// Fill sets every cell.
func (g *Grid[T]) Fill(value T) {
	for i := range g.cells {
		g.cells[i] = value
	}
}

// Clone returns an independent copy.
func (g *Grid[T]) Clone() *Grid[T] { return &Grid[T]{g.width, g.height, slices.Clone(g.cells)} }

// All yields every cell, row by row.
func (g *Grid[T]) All() iter.Seq2[image.Point, T] {
	return func(yield func(image.Point, T) bool) {
		for y := range g.height {
			for x, value := range g.Row(y) {
				if !yield(image.Pt(x, y), value) {
					return
				}
			}
		}
	}
}
