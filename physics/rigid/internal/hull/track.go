package hull

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// gentle is the cosine of the sharpest bend that counts as one surface.
const gentle = 0.7

// Hidden reports whether a contact on the segment h, pushing along normal, is
// with an end that the next segment of its track covers. Such a contact would
// trip whatever slides across the seam.
func (h *Hull) Hidden(normal geom.Vec2) bool {
	_, hidden := h.hiddenEnd(normal)
	return hidden
}

func (h *Hull) hiddenEnd(normal geom.Vec2) (end int, hidden bool) {
	along := normal.Dot(h.Normals[0].Perp())
	if math.Abs(along) < 1e-7 {
		return 0, false
	}
	if along > 0 {
		end = 1
	}
	return end, normal.Dot(h.Onward[end]) > 0
}

// smooth replaces a contact with a hidden end by one with the segment's side.
func (h *Hull) smooth(m Manifold, o *Hull, margin float64) Manifold {
	end, hidden := h.hiddenEnd(m.Normal)
	if !hidden {
		return m
	}
	if h.Onward[end].Unit().Dot(h.Points[end].Sub(h.Points[1-end]).Unit()) < gentle {
		return Manifold{}
	}
	face := 0
	if o.Middle().Sub(h.Points[0]).Dot(h.Normals[0]) < 0 {
		face = 1
	}
	// In a hollow the side runs on under its neighbour, so that something fast
	// meets it in time.
	var extra [2]float64
	if h.Onward[end].Dot(h.Normals[face]) >= 0 {
		extra[end^face] = min(margin, h.Onward[end].Len())
	}
	return h.clip(face, o, extra, margin)
}
