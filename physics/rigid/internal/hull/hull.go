// Package hull is the geometry of rigid bodies: convex shapes, their mass, and
// where two of them touch.
package hull

import (
	"cmp"
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
)

// Hull is every point within Radius of a convex core: one point for a circle,
// two for a segment, more for a polygon.
type Hull struct {
	Points  []geom.Vec2 // clockwise on screen
	Normals []geom.Vec2 // outward, of the edge that starts at each point; none for a circle
	Radius  float64
	// Onward is, at each end of a segment, the way to the far end of the
	// segment that continues it, or zero.
	Onward [2]geom.Vec2
}

// New returns the convex hull of at least one point.
func New(points []geom.Vec2, radius float64) Hull {
	h := Hull{Points: wrap(points), Radius: radius}
	if len(h.Points) > 1 {
		for i, p := range h.Points {
			h.Normals = append(h.Normals, p.Sub(h.next(i)).Perp().Unit())
		}
	}
	return h
}

// wrap is Andrew's monotone chain.
func wrap(points []geom.Vec2) []geom.Vec2 {
	sorted := slices.Clone(points)
	slices.SortFunc(sorted, func(a, b geom.Vec2) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	if sorted = slices.Compact(sorted); len(sorted) < 3 {
		return sorted
	}
	var ring []geom.Vec2
	for range 2 {
		start := len(ring)
		for _, p := range sorted {
			for n := len(ring); n >= start+2 && ring[n-1].Sub(ring[n-2]).Cross(p.Sub(ring[n-1])) <= 0; n-- {
				ring = ring[:n-1]
			}
			ring = append(ring, p)
		}
		ring = ring[:len(ring)-1]
		slices.Reverse(sorted)
	}
	return ring
}

func (h *Hull) next(i int) geom.Vec2 {
	if i+1 == len(h.Points) {
		return h.Points[0]
	}
	return h.Points[i+1]
}

// Clone returns a copy that shares nothing with h.
func (h Hull) Clone() Hull {
	h.Points, h.Normals = slices.Clone(h.Points), slices.Clone(h.Normals)
	return h
}

// Turn returns v rotated by the angle whose unit vector is heading.
func Turn(v, heading geom.Vec2) geom.Vec2 {
	return v.Scale(heading.X).Add(v.Perp().Scale(heading.Y))
}

// Place makes h, a clone of local, into local turned and then moved.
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

// Reach returns how far the core extends from the origin.
func (h *Hull) Reach() (reach float64) {
	for _, p := range h.Points {
		reach = max(reach, p.Len())
	}
	return reach
}

// Thickness returns the hull's least width.
func (h *Hull) Thickness() float64 {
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

// Measure returns the area, the centroid, and the second moment of area about
// the origin. It adds the core, a strip along each edge and a sector at each corner.
func (h *Hull) Measure() (area float64, centroid geom.Vec2, moment float64) {
	r := h.Radius
	add := func(part float64, at geom.Vec2, gyration float64) {
		area += float64(part)
		centroid = centroid.Add(at.Scale(part))
		moment += float64(part * (at.Dot(at) + float64(gyration)))
	}
	if len(h.Points) == 1 {
		add(math.Pi*r*r, h.Points[0], r*r/2)
	}
	for i, n := range h.Normals {
		o, p, q := h.Points[0], h.Points[i], h.next(i)
		u, v, edge := p.Sub(o), q.Sub(o), q.Sub(p)
		add(u.Cross(v)/2, o.Add(u.Add(v).Scale(1.0/3)), (u.Dot(u)+v.Dot(v)+edge.Dot(edge))/36)
		add(edge.Len()*r, p.Lerp(q, 0.5).Add(n.Scale(r/2)), (edge.Dot(edge)+float64(r*r))/12)

		after := h.Normals[(i+1)%len(h.Normals)]
		if half := float64(math.Abs(geom.Atan2(n.Cross(after), n.Dot(after))) / 2); half > 0 {
			out := 2 * r * geom.Sin(half) / (3 * half)
			add(half*r*r, q.Add(n.Rotate(half).Scale(out)), float64(r*r/2)-float64(out*out))
		}
	}
	if area == 0 {
		return 0, h.Middle(), 0
	}
	return area, centroid.Scale(1 / area), moment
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
