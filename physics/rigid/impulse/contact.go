package impulse

import (
	"github.com/jakecoffman/cp/v2"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/rigid/internal/hull"
)

func (s *solver) rows(arbiter *cp.Arbiter) (rowA, rowB int) {
	a, b := arbiter.Shapes()
	rowA, _ = s.Row(a.UserData.(physics.ID))
	rowB, _ = s.Row(b.UserData.(physics.ID))
	return rowA, rowB
}

// correct mends a contact before it is solved, and reports whether it stands.
func (s *solver) correct(arbiter *cp.Arbiter, _ *cp.Space, _ any) bool {
	rowA, rowB := s.rows(arbiter)
	// Against a circle, cp puts a rounded polygon's point a radius inside its core
	// instead of outside, and would then never mend their overlap.
	if a, b := &s.Bodies[rowA].Hull, &s.Bodies[rowB].Hull; rounded(a) && len(b.Points) == 1 {
		set := arbiter.ContactPointSet()
		set.Points[0].PointA = set.Points[0].PointA.Add(set.Normal.Mult(2 * a.Radius))
		arbiter.SetContactPointSet(&set)
	} else if rounded(b) && len(a.Points) == 1 {
		set := arbiter.ContactPointSet()
		set.Points[0].PointB = set.Points[0].PointB.Sub(set.Normal.Mult(2 * b.Radius))
		arbiter.SetContactPointSet(&set)
	}
	return s.smooth(arbiter, rowA, rowB)
}

func rounded(h *hull.Hull) bool { return len(h.Points) > 2 && h.Radius > 0 }

// smooth keeps the seams of a track from tripping what slides along it.
func (s *solver) smooth(arbiter *cp.Arbiter, segment, rider int) bool {
	sign := 1.0
	if s.Bodies[rider].Kind == physics.Static {
		segment, rider, sign = rider, segment, -1
	}
	h := &s.Bodies[segment].Hull
	if h.Onward == [2]geom.Vec2{} {
		return true
	}
	normal := geom.Vec2(arbiter.Normal()).Scale(sign)
	cover, _ := h.Cover(normal)
	if cover != hull.Gentle {
		return cover == hull.Open
	}
	side := h.Normals[h.Side(geom.Vec2(s.shapes[rider].Body().Position()))]
	if side.Dot(normal) < 0.7 {
		return false
	}
	set := arbiter.ContactPointSet()
	set.Normal = cp.Vector(side.Scale(sign))
	arbiter.SetContactPointSet(&set)
	return true
}

func (s *solver) report(arbiter *cp.Arbiter, _ *cp.Space, _ any) {
	set := arbiter.ContactPointSet()
	normal := geom.Vec2(set.Normal)
	if impulse := -geom.Vec2(arbiter.TotalImpulse()).Dot(normal); impulse > 0 {
		a, b := s.rows(arbiter)
		point := geom.Vec2(set.Points[0].PointA).Lerp(geom.Vec2(set.Points[set.Count-1].PointB), 0.5)
		s.Touch(a, b, point, normal, impulse)
	}
}
