package physics

import (
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
)

// A Shape is everything within Radius of a core: the origin if there are no
// Points, a segment if there are two, and otherwise a convex polygon whose
// corners run clockwise on screen.
type Shape struct {
	Points []geom.Vec2
	Radius float64
}

// Circle returns a disc around the origin.
func Circle(radius float64) Shape { return Shape{Radius: radius} }

// Box returns a rectangle around the origin.
func Box(width, height float64) Shape {
	x, y := width/2, height/2
	return Shape{Points: []geom.Vec2{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}}
}

// Segment returns a line from a to b with round ends. Its radius may be 0.
func Segment(a, b geom.Vec2, radius float64) Shape { return Shape{[]geom.Vec2{a, b}, radius} }

// Polygon returns a convex polygon, whichever way round its corners are given.
func Polygon(corners ...geom.Vec2) Shape {
	s := Shape{Points: slices.Clone(corners)}
	if s.Area() < 0 {
		slices.Reverse(s.Points)
	}
	return s
}

func (s Shape) edge(i int) (from, to geom.Vec2) { return s.Points[i], s.Points[(i+1)%len(s.Points)] }

func (s Shape) check() error {
	n := len(s.Points)
	if s.Radius < 0 || n == 0 && s.Radius == 0 || n == 1 || n > 256 {
		return must(false, "a Shape has %d points and a radius of %v; make one with Circle, Box, Segment or Polygon, with a size and at most 256 corners", n, s.Radius)
	}
	for i := range n {
		a, b := s.edge(i)
		if a == b {
			return must(false, "a Shape has the point %v twice", a)
		}
		for j := 2; j < n; j++ {
			if b.Sub(a).Cross(s.Points[(i+j)%n].Sub(a)) <= 0 {
				return must(false, "a polygon must be convex and clockwise, with no three corners in line, and is not at the edge from %v to %v", a, b)
			}
		}
	}
	return nil
}

// Area returns the shape's area.
func (s Shape) Area() float64 {
	area, _ := s.measure()
	return area
}

// measure returns the area and its second moment about the origin, summed over
// a triangle to each edge, a strip along it and a sector at its end.
func (s Shape) measure() (area, moment float64) {
	r, r2 := s.Radius, geom.Mul(s.Radius, s.Radius)
	if len(s.Points) < 2 {
		return math.Pi * r2, math.Pi * r2 * r2 / 2
	}
	for i := range s.Points {
		a, b := s.edge(i)
		triangle := geom.Mul(a.Cross(b), 0.5)
		area += triangle
		moment += triangle * (a.Dot(a) + a.Dot(b) + b.Dot(b)) / 6
		if r == 0 {
			continue
		}
		_, c := s.edge((i + 1) % len(s.Points))
		along, next := b.Sub(a), c.Sub(b)
		strip := geom.Mul(along.Len(), r)
		middle := a.Lerp(b, 0.5).Sub(along.Unit().Perp().Scale(r / 2))
		turn := math.Abs(geom.Atan2(along.Cross(next), along.Dot(next)))
		sector := geom.Mul(turn*r2, 0.5)
		area += strip + sector
		moment += geom.Mul(strip, middle.Dot(middle)+(along.Dot(along)+r2)/12)
		moment += geom.Mul(sector, b.Dot(b)+geom.Mul(r2, 0.5)) + 2*r*r2*b.Dot(along.Unit().Sub(next.Unit()))/3
	}
	return area, moment
}

// Reach returns how far the shape extends from the origin.
func (s Shape) Reach() (reach float64) {
	for _, p := range s.Points {
		reach = max(reach, p.Len())
	}
	return reach + s.Radius
}

// Distance returns how far p is outside the shape, negative inside, and the
// direction that leads out or away.
func (s Shape) Distance(p geom.Vec2) (distance float64, normal geom.Vec2) {
	away, normal := p, geom.V(0, -1)
	inside, nearest := len(s.Points) > 2, math.Inf(1)
	for i := range s.Points {
		a, b := s.edge(i)
		along, offset := b.Sub(a), p.Sub(a)
		inside = inside && along.Cross(offset) >= 0
		offset = offset.Sub(along.Scale(geom.Clamp(offset.Dot(along)/along.Dot(along), 0, 1)))
		if d := offset.Dot(offset); d < nearest {
			nearest, away, normal = d, offset, geom.V(along.Y, -along.X)
		}
	}
	distance = math.Sqrt(away.Dot(away))
	switch {
	case inside:
		distance = -distance
	case distance > 0:
		return distance - s.Radius, away.Scale(1 / distance)
	}
	return distance - s.Radius, normal.Unit()
}
