package collide

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/figure"
)

// spot is a figure's centre in few bytes. The loops that visit every collider or
// every pair work with these, since they stay in the cache.
type spot struct{ x, y float32 }

func spotAt(p geom.Vec2) spot { return spot{float32(p.X), float32(p.Y)} }

// room is where a centre can be without its figure leaving its loose bounds.
type room struct{ min, max spot }

// holds leaves out the edges, which makes up for the rounding of both.
func (r *room) holds(s spot) bool {
	return r.min.x < s.x && s.x < r.max.x && r.min.y < s.y && s.y < r.max.y
}

// halo is a circle around a figure, wide enough for the rounding of any spot in
// its room.
type halo struct {
	spot
	radius float32
}

// meets returns 1 if two halos overlap, and 0 if not.
func (h *halo) meets(o *halo) uint64 {
	x, y, reach := h.x-o.x, h.y-o.y, h.radius+o.radius
	return bit(float32(x*x)+float32(y*y) <= float32(reach*reach))
}

func bit(b bool) uint64 { return uint64(figure.Bit(b)) }

// setRoom gives a collider the room and the halo for its loose bounds, which hold
// bounds, which hold its figure. A room ends where coordinates do.
func (w *World) setRoom(slot int32, loose, bounds *figure.Bounds) {
	f := &w.shapes[slot].Figure
	low, high := f.Center.Add(loose.Min.Sub(bounds.Min)), f.Center.Add(loose.Max.Sub(bounds.Max))
	if w.rooms[slot] = (room{}); inRange(low) && inRange(high) {
		w.rooms[slot] = room{spotAt(low), spotAt(high)}
	}
	radius := f.Radius + f.Half.X + f.Half.Y
	radius += float64(1e-6 * (1 + radius + math.Abs(low.X) + math.Abs(low.Y) + (high.X - low.X) + (high.Y - low.Y)))
	w.halos[slot] = halo{spotAt(f.Center), float32(radius)}
}
