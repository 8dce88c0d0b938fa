package impulse

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/rigid/internal/store"
)

func (s *solver) Add(id physics.ID, p physics.Primitive) error {
	if err := s.Store.Add(id, p); err != nil {
		return err
	}
	switch p := p.(type) {
	case physics.Body:
		shape := newShape(newBody(p), p.Shape)
		shape.UserData = id
		shape.SetFriction(p.Friction)
		shape.SetElasticity(p.Restitution)
		shape.SetFilter(cp.NewShapeFilter(uint(p.Group), cp.ALL_CATEGORIES, cp.ALL_CATEGORIES))
		s.shapes = append(s.shapes, shape)
		s.write(len(s.shapes) - 1)
		s.space.AddBody(shape.Body())
		s.space.AddShape(shape)
	case physics.Joint:
		parts := s.newJoint(p)
		for _, part := range parts {
			part.SetCollideBodies(false)
			s.space.AddConstraint(part)
		}
		s.joints = append(s.joints, parts)
	}
	return nil
}

func (s *solver) Remove(id physics.ID) error {
	if row, isBody := s.Row(id); isBody {
		s.space.RemoveShape(s.shapes[row])
		s.space.RemoveBody(s.shapes[row].Body())
		store.Cut(&s.shapes, row)
	} else {
		row = s.JointRow(id)
		for _, part := range s.joints[row] {
			s.space.RemoveConstraint(part)
		}
		store.Cut(&s.joints, row)
	}
	return s.Store.Remove(id)
}

func newBody(b physics.Body) *cp.Body {
	counting.Lock()
	defer counting.Unlock()
	switch b.Kind {
	case physics.Static:
		return cp.NewStaticBody()
	case physics.Kinematic:
		return cp.NewKinematicBody()
	}
	mass := b.Mass()
	return cp.NewBody(1/mass.Inverse, 1/mass.InverseInertia)
}

func newShape(body *cp.Body, shape physics.Shape) *cp.Shape {
	points := make([]cp.Vector, len(shape.Points))
	for i, p := range shape.Points {
		points[i] = cp.Vector(p)
	}
	switch len(points) {
	case 0:
		return cp.NewCircle(body, shape.Radius, cp.Vector{})
	case 2:
		return cp.NewSegment(body, points[0], points[1], shape.Radius)
	}
	return cp.NewPolyShapeRaw(body, len(points), points, shape.Radius)
}

func (s *solver) end(id physics.ID) (*cp.Body, physics.Mass) {
	if row, ok := s.Row(id); ok {
		return s.shapes[row].Body(), s.Masses[row]
	}
	return s.space.StaticBody, physics.Mass{}
}

// newJoint leaves out what could move nothing, since cp would divide by zero.
func (s *solver) newJoint(j physics.Joint) []*cp.Constraint {
	a, massA := s.end(j.A)
	b, massB := s.end(j.B)
	anchorA, anchorB := cp.Vector(j.AnchorA), cp.Vector(j.AnchorB)
	turns := massA.InverseInertia+massB.InverseInertia > 0
	var part *cp.Constraint
	switch {
	case massA.Inverse+massB.Inverse == 0:
		return nil
	case j.Kind == physics.Rod:
		part = cp.NewPinJoint(a, b, anchorA, anchorB)
		part.Class.(*cp.PinJoint).Dist = j.Length
	case j.Kind == physics.Rope:
		part = cp.NewSlideJoint(a, b, anchorA, anchorB, 0, j.Length)
	case j.Kind == physics.Spring:
		part = cp.NewDampedSpring(a, b, anchorA, anchorB, j.Length, j.Stiffness, j.Damping)
	case j.Kind == physics.Motor && turns:
		part = cp.NewSimpleMotor(a, b, -j.Rate)
		if j.Torque > 0 {
			part.SetMaxForce(j.Torque)
		}
	case j.Kind == physics.Motor: // a rope that is never taut, so that they still pass through each other
		part = cp.NewSlideJoint(a, b, anchorA, anchorB, 0, math.Inf(1))
	default:
		part = cp.NewPivotJoint2(a, b, anchorA, anchorB)
		if j.Kind == physics.Weld && turns {
			return []*cp.Constraint{part, cp.NewGearJoint(a, b, j.Angle, 1)}
		}
	}
	return []*cp.Constraint{part}
}
