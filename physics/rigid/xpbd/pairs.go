package xpbd

import (
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/rigid/internal/hull"
)

// findPairs lists the bodies that may meet in the coming substeps. Pairs with a
// static body come last, so that they have the last word and nothing is pressed
// through a wall.
func (s *solver) findPairs(substeps float64) {
	s.tree.Leaves = s.tree.Leaves[:0]
	for _, row := range s.Moving {
		m, b := &s.movers[row], &s.Bodies[row]
		m.room = b.Hull.Bounds(geom.Mul(m.travel(b), 1.5*substeps) + geom.Mul(4*skin, b.Hull.Thickness))
		s.tree.Leaves = append(s.tree.Leaves, hull.Leaf{Box: m.room, Index: row})
	}
	s.tree.Build()
	for _, tree := range [...]*hull.Tree{&s.tree, &s.Statics} {
		for _, row := range s.Moving {
			s.near = tree.Find(s.near[:0], s.movers[row].room)
			for _, other := range s.near {
				if (other < row || tree == &s.Statics) && s.collide(other, row) {
					s.pairs = append(s.pairs, pair{
						rowA: other, rowB: row, bodyA: &s.Bodies[other], bodyB: &s.Bodies[row], a: s.mover(other), b: s.mover(row),
						load: s.remembered(other, row),
					})
				}
			}
		}
	}
}

func (s *solver) collide(rowA, rowB int32) bool {
	a, b := &s.Bodies[rowA], &s.Bodies[rowB]
	if a.Kind != physics.Dynamic && b.Kind != physics.Dynamic || a.Group != 0 && a.Group == b.Group {
		return false
	}
	_, tied := slices.BinarySearch(s.tied, pairKey(rowA, rowB))
	return !tied
}

func pairKey(a, b int32) uint64 { return uint64(min(a, b))<<32 | uint64(max(a, b)) }

func (s *solver) findContactsIn(low, high int) {
	for i := low; i < high; i++ {
		p := &s.pairs[i]
		p.Manifold = hull.Touch(&p.bodyA.Hull, &p.bodyB.Hull, p.a.margin+p.b.margin)
	}
}

// dropPairs reports those that touched, and keeps only their loads.
func (s *solver) dropPairs(h float64) {
	s.memorise()
	for i := range s.pairs {
		if p := &s.pairs[i]; p.total > 0 {
			s.Touch(int(p.rowA), int(p.rowB), p.lastPoint, p.lastNormal, p.total/h)
		}
	}
	s.pairs = s.pairs[:0]
}
