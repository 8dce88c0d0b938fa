package figure

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// farthest keeps the number of a cell, and the difference of two, within 32 bits.
const farthest = 1 << 29

// Cell returns the unit cell that holds x. Those very far out count as one.
func Cell(x float64) int {
	switch {
	case x > farthest:
		return farthest
	case x < -farthest:
		return -farthest
	}
	return int(math.Floor(x))
}

// Path is a rectangle that moves over a grid of unit cells.
type Path struct {
	From Bounds
	By   geom.Vec2
}

// Rows returns the first and last row that the path covers.
func (p *Path) Rows() (top, bottom int) {
	return Cell(p.From.Min.Y + min(p.By.Y, 0)), Cell(p.From.Max.Y + max(p.By.Y, 0))
}

// Row returns the first and last column that the path covers in one of its
// rows, and the fraction of the move at which it gets to that row.
func (p *Path) Row(y int) (left, right int, arrives float64) {
	leaves := 1.0
	if p.By.Y != 0 && y > -farthest && y < farthest {
		a, b := (float64(y)-p.From.Max.Y)/p.By.Y, (float64(y+1)-p.From.Min.Y)/p.By.Y
		arrives, leaves = geom.Clamp(min(a, b), 0, 1), geom.Clamp(max(a, b), 0, 1)
	}
	a, b := float64(p.By.X*arrives), float64(p.By.X*leaves)
	return Cell(p.From.Min.X + min(a, b)), Cell(p.From.Max.X + max(a, b)), arrives
}
