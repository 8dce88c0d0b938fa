package physics

import (
	"cmp"
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// A Tank is the closed box that holds a world's fluid. There is one, added
// before any block. For other walls, couple the fluid to static bodies.
type Tank struct {
	Area    geom.Rect
	Spacing float64 // between particles at rest; 0 means a fortieth of the shorter side
	Density float64 // at rest; 0 means 1
}

// Domain implements Primitive.
func (Tank) Domain() string { return Fluid }

// Check implements Primitive.
func (t Tank) Check() error {
	t = t.Filled()
	return cmp.Or(
		must(!t.Area.Empty(), "a Tank's Area is %v, and needs a width and a height", t.Area),
		must(t.Spacing > 0 && t.Spacing <= min(t.Area.W, t.Area.H), "a Tank's Spacing is %v, and must be positive and fit inside it", t.Spacing),
		must(t.Density > 0, "a Tank's Density is %v, and must be positive", t.Density),
		limit("a full Tank", t.Area.W/t.Spacing*t.Area.H/t.Spacing))
}

// Filled returns t with its defaults filled in.
func (t Tank) Filled() Tank {
	return Tank{t.Area, cmp.Or(t.Spacing, min(t.Area.W, t.Area.H)/40), cmp.Or(t.Density, 1)}
}

// A Block is a rectangle of fluid. To pour, add small ones as time goes by.
type Block struct {
	Area     geom.Rect
	Velocity geom.Vec2
}

// Domain implements Primitive.
func (Block) Domain() string { return Fluid }

// Check implements Primitive.
func (b Block) Check() error {
	return must(!b.Area.Empty(), "a Block's Area is %v, and needs a width and a height", b.Area)
}

// Points returns where the particles start: the centres of squares of the
// tank's spacing, stacked from the bottom left of the part that is in the tank.
func (b Block) Points(t Tank) (points []geom.Vec2) {
	area, spacing := b.Area.Intersect(t.Area), t.Filled().Spacing
	if area.Empty() {
		return nil
	}
	for row := range int(math.Round(area.H / spacing)) {
		for column := range int(math.Round(area.W / spacing)) {
			offset := geom.V(float64(column)+0.5, -0.5-float64(row)).Scale(spacing)
			points = append(points, geom.V(area.X, area.Y+area.H).Add(offset))
		}
	}
	return points
}
