package physics

import (
	"cmp"
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// A WallKind says how a side of a region treats the gas.
type WallKind int

// The kinds of wall.
const (
	Sticky   WallKind = iota // the gas there has the wall's velocity: a lid if that is along it, an inlet if across
	Slippery                 // the gas slides along it
	Open                     // the gas leaves or enters freely
)

// A Wall is a side of a region. The zero value is still and solid.
type Wall struct {
	Kind     WallKind
	Velocity geom.Vec2
}

// A Region is the box that holds a world's gas. There is one, added before any
// source or obstacle.
type Region struct {
	Area                     geom.Rect // its height is rounded to whole cells
	Columns                  int       // cells across; 0 means 64
	Left, Right, Top, Bottom Wall
	// Speed is the fastest flow expected, for solvers that must know it ahead.
	// 0 means that of the fastest wall, or else the region's width each second.
	Speed float64
}

// Domain implements Primitive.
func (Region) Domain() string { return Gas }

// Check implements Primitive.
func (r Region) Check() error {
	for _, w := range [...]Wall{r.Left, r.Right, r.Top, r.Bottom} {
		if w.Kind < Sticky || w.Kind > Open {
			return must(false, "a Wall's Kind is %d, and must be Sticky, Slippery or Open", w.Kind)
		}
	}
	columns, rows := r.cells()
	return cmp.Or(
		must(!r.Area.Empty(), "a Region's Area is %v, and needs a width and a height", r.Area),
		must(columns >= 4 && rows >= 4, "a Region has %v by %v cells, and needs at least 4 by 4", columns, rows),
		must(r.Speed >= 0, "a Region's Speed is %v, and must not be negative", r.Speed),
		limit("a Region", columns*rows))
}

func (r Region) cells() (columns, rows float64) {
	columns = float64(cmp.Or(r.Columns, 64))
	return columns, math.Round(r.Area.H / r.Area.W * columns)
}

// Frame returns the region's grid.
func (r Region) Frame() Frame {
	columns, rows := r.cells()
	return Frame{r.Area.Min(), r.Area.W / columns, int(columns), int(rows)}
}

// TopSpeed returns Speed, or its default.
func (r Region) TopSpeed() float64 {
	return cmp.Or(r.Speed, max(r.Left.Velocity.Len(), r.Right.Velocity.Len(), r.Top.Velocity.Len(), r.Bottom.Velocity.Len()), r.Area.W)
}

// A Source is a fan, a chimney or both.
type Source struct {
	Area     geom.Rect
	Velocity geom.Vec2 // the gas in Area is held at this, unless it is zero
	Smoke    float64   // the smoke in Area is kept at least this thick
}

// Domain implements Primitive.
func (Source) Domain() string { return Gas }

// Check implements Primitive.
func (s Source) Check() error {
	return cmp.Or(
		must(!s.Area.Empty(), "a Source's Area is %v, and needs a width and a height", s.Area),
		must(s.Smoke >= 0, "a Source's Smoke is %v, and must not be negative", s.Smoke))
}

// An Obstacle is a still solid in the gas. It fills the cells whose centres it covers.
type Obstacle struct {
	Shape    Shape
	Position geom.Vec2
	Angle    float64
}

// Domain implements Primitive.
func (Obstacle) Domain() string { return Gas }

// Check implements Primitive.
func (o Obstacle) Check() error { return o.Shape.check() }

// Covers reports whether p is inside the obstacle.
func (o Obstacle) Covers(p geom.Vec2) bool {
	distance, _ := o.Shape.Distance(p.Sub(o.Position).Rotate(-o.Angle))
	return distance <= 0
}
