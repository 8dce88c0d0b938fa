package particle

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/check"
)

// Shape is where particles start, evenly all over it. The zero value is a point.
type Shape struct {
	size         geom.Vec2 `troupe:"store"` // of a box
	inner, outer float64   `troupe:"store"` // of a ring
}

// Box returns a centred rectangle. With no height or no width it is a line.
func Box(width, height float64) Shape { return Shape{size: geom.V(width, height)}.check() }

// Disc returns a filled circle.
func Disc(radius float64) Shape { return Ring(0, radius) }

// Ring returns the band between two radii, which may be equal.
func Ring(inner, outer float64) Shape { return Shape{inner: inner, outer: outer}.check() }

func (s Shape) check() Shape {
	check.NonNegative("a length of an emitter's shape", s.size.X, s.size.Y, s.inner, s.outer)
	check.NonNegative("a ring's outer radius less its inner one", s.outer-s.inner)
	return s
}

func (s *Shape) point(d *dice) geom.Vec2 {
	if s.outer > 0 {
		radius := math.Sqrt(geom.Lerp(geom.Mul(s.inner, s.inner), geom.Mul(s.outer, s.outer), d.float()))
		return d.heading().Scale(radius)
	}
	return geom.V(d.float()-0.5, d.float()-0.5).Mul(s.size)
}
