package hull

import (
	"cmp"
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// Manifold is where two hulls touch, or soon may.
type Manifold struct {
	Normal geom.Vec2 // from the first hull to the second
	Count  int
	Points [2]Point
	Corner bool // the one point is between two corners or centres, and on no face
}

// Point is a place midway between two surfaces, and the gap there. Overlap is a
// negative gap.
type Point struct {
	At  geom.Vec2
	Gap float64
}

// Touch returns the points where a and b are within margin of each other. Only
// a may be part of a track.
func Touch(a, b *Hull, margin float64) Manifold {
	m := touch(a, b, margin)
	if m.Count > 0 && a.Onward != [2]geom.Vec2{} {
		return a.smooth(m, b, margin)
	}
	return m
}

func touch(a, b *Hull, margin float64) Manifold {
	limit := margin + a.Radius + b.Radius
	faceA, gapA := a.separation(b)
	if gapA > limit {
		return Manifold{}
	}
	faceB, gapB := b.separation(a)
	if gapB > limit {
		return Manifold{}
	}
	var m Manifold
	if len(a.Normals) == 0 || gapB > gapA+float64(1e-6*limit) {
		if len(b.Normals) > 0 {
			m = b.clip(faceB, a, [2]float64{}, margin)
			m.Normal = m.Normal.Scale(-1)
		}
	} else {
		m = a.clip(faceA, b, [2]float64{}, margin)
	}

	if a.Radius+b.Radius == 0 {
		return m
	}

	// Cores that are apart may be nearest at two corners, which no face describes.
	gap, tolerance := max(gapA, gapB), float64(0.01*limit)
	found := math.Inf(1)
	for _, p := range m.Points[:m.Count] {
		found = min(found, p.Gap+a.Radius+b.Radius)
	}
	if found <= gap+tolerance || gap < 0 && len(a.Points)+len(b.Points) > 2 {
		return m
	}
	p, q := nearest(a, b)
	switch distance := p.Dist(q); {
	case distance > limit || found <= distance+tolerance:
		return m
	case distance == 0:
		return a.pointContact(b, p, geom.V(0, -1), 0)
	default:
		return a.pointContact(b, p, q.Sub(p).Scale(1/distance), distance)
	}
}

func (h *Hull) pointContact(o *Hull, from, normal geom.Vec2, distance float64) Manifold {
	gap := distance - h.Radius - o.Radius
	return Manifold{normal, 1, [2]Point{{from.Add(normal.Scale(h.Radius + float64(gap/2))), gap}}, true}
}

// separation returns the face of h that o's core is furthest in front of.
func (h *Hull) separation(o *Hull) (face int, gap float64) {
	gap = math.Inf(-1)
	for i, n := range h.Normals {
		least := math.Inf(1)
		for _, p := range o.Points {
			if d := p.Sub(h.Points[i]).Dot(n); d < least {
				least = d
			}
		}
		if least > gap {
			face, gap = i, least
		}
	}
	return face, gap
}

// nearest returns the closest points of two cores that do not overlap.
func nearest(a, b *Hull) (onA, onB geom.Vec2) {
	onA, onB = a.Points[0], b.Points[0]
	least := onA.Sub(onB).Dot(onA.Sub(onB))
	for side, pair := range [2][2]*Hull{{a, b}, {b, a}} {
		for i, n := range pair[0].Normals {
			start, along := pair[0].Points[i], n.Perp()
			length := pair[0].next(i).Sub(start).Dot(along)
			for _, q := range pair[1].Points {
				p := start
				if t := q.Sub(start).Dot(along); t >= length {
					p = pair[0].next(i)
				} else if t > 0 {
					p = start.Add(along.Scale(t))
				}
				if d := q.Sub(p).Dot(q.Sub(p)); d < least {
					least, onA, onB = d, p, q
					if side == 1 {
						onA, onB = q, p
					}
				}
			}
		}
	}
	return onA, onB
}

// clip returns the ends of the part of o that faces a face of h, which is
// lengthened by extra at its start and its end.
func (h *Hull) clip(face int, o *Hull, extra [2]float64, margin float64) Manifold {
	n, start := h.Normals[face], h.Points[face]
	m := Manifold{Normal: n}
	p, q := o.facing(n)
	along := n.Perp()
	lo, hi := -extra[0], h.next(face).Sub(start).Dot(along)+extra[1]
	s, t := p.Sub(start).Dot(along), q.Sub(start).Dot(along)
	if s > t {
		p, q, s, t = q, p, t, s
	}
	if slack := float64(2e-3 * (h.Radius + o.Radius + margin)); s > hi+slack || t < lo-slack {
		return m
	}
	if h.grazed(face, o, t-lo, hi-s) {
		return m
	}
	ends, count := [2]geom.Vec2{p, q}, 2
	if s == t {
		count = 1
	} else {
		ends[0] = p.Lerp(q, geom.Clamp((lo-s)/(t-s), 0, 1))
		ends[1] = p.Lerp(q, geom.Clamp((hi-s)/(t-s), 0, 1))
	}
	for _, end := range ends[:count] {
		if gap := end.Sub(start).Dot(n) - h.Radius - o.Radius; gap <= margin {
			m.Points[m.Count] = Point{end.Sub(n.Scale(o.Radius + float64(gap/2))), gap}
			m.Count++
		}
	}
	return m
}

// grazed reports whether o reaches past a square or sharper corner of a face,
// at its start or its end, by too little to matter. That lets a box slide over
// the seams of a floor of boxes.
func (h *Hull) grazed(face int, o *Hull, pastStart, pastEnd float64) bool {
	n := len(h.Normals)
	if n < 3 || h.Radius+o.Radius > 0 {
		return false
	}
	depth := 0.01 * min(h.Thickness, cmp.Or(o.Thickness, h.Thickness))
	return pastStart < depth && h.Normals[face].Dot(h.Normals[(face+n-1)%n]) < 0.01 ||
		pastEnd < depth && h.Normals[face].Dot(h.Normals[(face+1)%n]) < 0.01
}

// facing returns the edge of h that is most opposed to n, or a circle's centre twice.
func (h *Hull) facing(n geom.Vec2) (p, q geom.Vec2) {
	best, least := 0, math.Inf(1)
	for i, own := range h.Normals {
		if d := own.Dot(n); d < least {
			best, least = i, d
		}
	}
	return h.Points[best], h.next(best)
}
