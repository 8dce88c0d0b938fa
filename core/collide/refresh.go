package collide

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/broad"
)

// Refresh has queries see every collider where it is now. It costs a comparison
// for each, so within a step only the first query does it unasked, and the first
// after the pass. Outside a step, every query does.
func (w *World) Refresh() {
	w.readSettings()
	w.nested = w.nested[:0]
	for first := 0; first < len(w.seen); first += broad.Word {
		strayed, altered := w.glance(first, min(first+broad.Word, len(w.seen)))
		for i := range broad.Ones(strayed | altered) {
			if slot := int32(first + i); altered>>i&1 == 0 {
				w.shift(slot)
			} else if w.place(slot); w.seen[slot].transform.Nested() {
				w.nested = append(w.nested, slot)
			}
		}
	}
	w.fresh = w.env.Busy
}

// glance looks at a word of slots, and deals with those that have only moved
// within their rooms. It returns masks of those that have left them, and of those
// that may have changed in other ways.
func (w *World) glance(first, end int) (strayed, altered uint64) {
	colliders := w.colliders[first:end]
	n := len(colliders)
	seen, poses, shapes, rooms, halos := w.seen[first:][:n], w.poses[first:][:n], w.shapes[first:][:n], w.rooms[first:][:n], w.halos[first:][:n]
	var moved uint64
	same, altered := unaltered(colliders, seen)
	for i := range seen {
		own := uint64(1) << (i & 63)
		if same&own == 0 {
			continue
		}
		t, scale, rotation, offset := seen[i].transform, geom.V(1, 1), 0.0, geom.Vec2{}
		if !seen[i].upright {
			scale, rotation, offset = poses[i].scale, poses[i].rotation, poses[i].offset
		}
		if t.Rotation != rotation || t.Scale != scale {
			altered |= own
		} else if center := t.Position.Add(offset); center != shapes[i].Center {
			if at := spotAt(center); rooms[i].holds(at) {
				shapes[i].Center, halos[i].Spot = center, at
				moved |= own
			} else {
				strayed |= own
			}
		}
	}
	w.moved[first/broad.Word] |= moved
	return strayed, altered
}

// unaltered returns masks of the colliders that are still plain and have not
// teleported, and of the others. A short loop fetches many of them at once.
func unaltered(colliders []*Collider, seen []sighting) (same, altered uint64) {
	for i := len(colliders) - 1; i >= 0; i-- {
		same, altered = 2*same, 2*altered
		if c, s := colliders[i], &seen[i]; s.plain && c.Active() && !s.transform.Nested() && s.transform.Teleports() == s.teleports {
			same++
		} else if c != nil {
			altered++
		}
	}
	return same, altered
}
