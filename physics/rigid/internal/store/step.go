package store

import (
	"cmp"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/rigid/internal/hull"
)

// Refresh begins a step, by catching up with what was added, removed and
// edited. It calls moved, unless that is nil, for each static body that was.
func (s *Store) Refresh(moved func(row int)) {
	s.Contacts = s.Contacts[:0]
	if s.renumbered || s.posed {
		s.Moving = s.Moving[:0]
		for row := range s.Bodies {
			if b := &s.Bodies[row]; b.Kind != physics.Static {
				s.Moving = append(s.Moving, int32(row))
			} else if b.Placed != s.Poses[row] {
				b.Place(s.Poses[row])
				s.relaid = true
				if moved != nil {
					moved(row)
				}
			}
		}
	}
	if s.relaid {
		s.index()
	}
	s.renumbered, s.posed, s.relaid = false, false, false
}

// index files the static bodies, and joins segments that share an end into tracks.
func (s *Store) index() {
	s.Statics.Leaves = s.Statics.Leaves[:0]
	for row := range s.Bodies {
		if b := &s.Bodies[row]; b.Kind == physics.Static {
			s.Statics.Leaves = append(s.Statics.Leaves, hull.Leaf{Box: b.Hull.Bounds(0), Index: int32(row)})
		}
	}
	s.Statics.Build()
	for _, leaf := range s.Statics.Leaves {
		h := &s.Bodies[leaf.Index].Hull
		if len(h.Points) != 2 {
			continue
		}
		h.Onward = [2]geom.Vec2{}
		s.near = s.Statics.Find(s.near[:0], h.Bounds(h.Seam()))
		for _, other := range s.near {
			if other != leaf.Index {
				h.Continue(&s.Bodies[other].Hull)
			}
		}
	}
}

// Touch notes a contact between two rows, whose normal points from a to b. A
// pair may be noted more than once in a step.
func (s *Store) Touch(a, b int, point, normal geom.Vec2, impulse float64) {
	if a > b {
		a, b, normal = b, a, normal.Scale(-1)
	}
	s.Contacts = append(s.Contacts, physics.Contact{A: s.IDs[a], B: s.IDs[b], Point: point, Normal: normal, Impulse: impulse})
}

// Finish ends a step. It clears the forces, and leaves one contact for each
// pair: the last, with the impulse of all.
func (s *Store) Finish() {
	clear(s.Forces)
	clear(s.Torques)
	slices.SortStableFunc(s.Contacts, func(c, d physics.Contact) int { return cmp.Or(cmp.Compare(c.A, d.A), cmp.Compare(c.B, d.B)) })
	merged := s.Contacts[:0]
	for _, c := range s.Contacts {
		if n := len(merged) - 1; n >= 0 && merged[n].A == c.A && merged[n].B == c.B {
			c.Impulse += merged[n].Impulse
			merged = merged[:n]
		}
		merged = append(merged, c)
	}
	s.Contacts = merged
}
