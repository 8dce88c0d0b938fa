// Package hull is the geometry of rigid bodies: convex shapes, where two of
// them touch, and which are near each other.
package hull

import (
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// Hull is every point within Radius of a convex core: one point for a circle,
// two for a segment, more for a polygon.
type Hull struct {
	Points    []geom.Vec2 // clockwise on screen
	Normals   []geom.Vec2 // outward, of the edge that starts at each point; none for a circle
	Radius    float64
	Thickness float64 // its least width
	// Onward is, at each end of a segment, the way to the far end of the
	// segment that continues it, or zero.
	Onward [2]geom.Vec2
}

// New returns a shape's hull.
func New(shape physics.Shape) Hull {
	h := Hull{Points: slices.Clone(shape.Points), Radius: shape.Radius}
	if len(h.Points) == 0 {
		h.Points = []geom.Vec2{{}}
	} else {
		for i, p := range h.Points {
			h.Normals = append(h.Normals, p.Sub(h.next(i)).Perp().Unit())
		}
	}
	h.Thickness = h.leastWidth()
	return h
}

func (h *Hull) next(i int) geom.Vec2 {
	if i+1 == len(h.Points) {
		return h.Points[0]
	}
	return h.Points[i+1]
}

// Turn returns v rotated by the angle whose unit vector is heading.
func Turn(v, heading geom.Vec2) geom.Vec2 {
	return v.Scale(heading.X).Add(v.Perp().Scale(heading.Y))
}

// Place makes h, a hull of the same shape as local, into local turned and then moved.
func (h *Hull) Place(local *Hull, position, heading geom.Vec2) {
	for i, p := range local.Points {
		h.Points[i] = position.Add(Turn(p, heading))
	}
	for i, n := range local.Normals {
		h.Normals[i] = Turn(n, heading)
	}
}

// Middle returns the mean of the core's points.
func (h *Hull) Middle() geom.Vec2 {
	var sum geom.Vec2
	for _, p := range h.Points {
		sum = sum.Add(p)
	}
	return sum.Scale(1 / float64(len(h.Points)))
}

func (h *Hull) leastWidth() float64 {
	least := 0.0
	for i, n := range h.Normals {
		width := 0.0
		for _, p := range h.Points {
			width = max(width, h.Points[i].Sub(p).Dot(n))
		}
		if i == 0 || width < least {
			least = width
		}
	}
	return least + float64(2*h.Radius)
}

// Box is an axis-aligned bounding box.
type Box struct{ Min, Max geom.Vec2 }

// Bounds returns the box around h, grown by margin.
func (h *Hull) Bounds(margin float64) Box {
	b := Box{h.Points[0], h.Points[0]}
	for _, p := range h.Points[1:] {
		b = b.Join(Box{p, p})
	}
	grow := geom.V(h.Radius+margin, h.Radius+margin)
	return Box{b.Min.Sub(grow), b.Max.Add(grow)}
}

// Join returns the box around both.
func (b Box) Join(c Box) Box {
	return Box{geom.V(min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)), geom.V(max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y))}
}

// Meets reports whether the boxes share a point.
func (b Box) Meets(c Box) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X && b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y
}

// Holds reports whether c is inside b.
func (b Box) Holds(c Box) bool {
	return b.Min.X <= c.Min.X && c.Max.X <= b.Max.X && b.Min.Y <= c.Min.Y && c.Max.Y <= b.Max.Y
}
