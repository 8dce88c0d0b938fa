package hull

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// gentle is the cosine of the sharpest bend that counts as one surface.
const gentle = 0.7

// Cover is what becomes of a contact with a segment of a track.
type Cover int

// A contact with an end that the next segment covers would trip whatever slides
// across the seam.
const (
	Open   Cover = iota // it stands
	Gentle              // it is with the segment's side instead
	Sharp               // it is left to the next segment
)

// Cover classifies a contact on the segment h that pushes along normal, and
// says which end it is nearer to.
func (h *Hull) Cover(normal geom.Vec2) (cover Cover, end int) {
	way := h.Normals[0].Perp()
	along := normal.Dot(way)
	if along > 0 {
		end = 1
	} else {
		way = way.Scale(-1)
	}
	switch {
	case math.Abs(along) < 1e-7 || normal.Dot(h.Onward[end]) <= 0:
		return Open, end
	case h.Onward[end].Unit().Dot(way) < gentle:
		return Sharp, end
	}
	return Gentle, end
}

// Side returns the face of the segment h that p is in front of.
func (h *Hull) Side(p geom.Vec2) int {
	if p.Sub(h.Points[0]).Dot(h.Normals[0]) < 0 {
		return 1
	}
	return 0
}

// Continue notes, at each end of the segment h, whether o is the straightest
// segment yet that starts there.
func (h *Hull) Continue(o *Hull) {
	if len(o.Points) != 2 || o.Radius != h.Radius {
		return
	}
	for end, p := range h.Points {
		way := p.Sub(h.Points[1-end])
		for start, q := range o.Points {
			onward, best := o.Points[1-start].Sub(q), h.Onward[end]
			if p.Dist(q) <= h.Seam() && (best == geom.Vec2{} || onward.Unit().Dot(way) > best.Unit().Dot(way)) {
				h.Onward[end] = onward
			}
		}
	}
}

// Seam returns how far another segment's end may be from the segment h's, and
// still continue it.
func (h *Hull) Seam() float64 { return float64(1e-6 * h.Points[0].Dist(h.Points[1])) }

func (h *Hull) smooth(m Manifold, o *Hull, margin float64) Manifold {
	cover, end := h.Cover(m.Normal)
	switch cover {
	case Open:
		return m
	case Sharp:
		return Manifold{}
	}
	face := h.Side(o.Middle())
	// In a hollow the side runs on under its neighbour, so that something fast
	// meets it in time.
	var extra [2]float64
	if h.Onward[end].Dot(h.Normals[face]) >= 0 {
		extra[end^face] = min(margin, h.Onward[end].Len())
	}
	return h.clip(face, o, extra, margin)
}
