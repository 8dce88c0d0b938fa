package physics

import (
	"cmp"

	"github.com/troupe2d/troupe/core/geom"
)

// A BodyKind says what moves a body.
type BodyKind int

// The kinds of body.
const (
	Dynamic   BodyKind = iota // gravity, forces and contacts
	Kinematic                 // only its own velocity
	Static                    // nothing
)

// A Body is a rigid shape. Its Position is the origin of its Shape, and is its
// centre of mass.
type Body struct {
	Kind        BodyKind
	Shape       Shape
	Position    geom.Vec2
	Angle       float64
	Velocity    geom.Vec2
	Spin        float64 // radians a second
	Density     float64 // 0 means 1
	Friction    float64 // 0 is ice; a contact has the product of its bodies'
	Restitution float64 // 0 to 1; a contact has the product of its bodies'
	Upright     bool    // nothing but its own Spin turns it
	Group       int     // bodies of one group, other than 0, pass through each other
}

// Domain implements Primitive.
func (Body) Domain() string { return Rigid }

// Check implements Primitive.
func (b Body) Check() error {
	return cmp.Or(
		b.Shape.check(),
		must(b.Kind >= Dynamic && b.Kind <= Static, "a Body's Kind is %d, and must be Dynamic, Kinematic or Static", b.Kind),
		must(b.Kind != Dynamic || b.Shape.Area() > 0, "a dynamic Body needs an area: give its segment a radius"),
		must(b.Density >= 0, "a Body's Density is %v, and must not be negative", b.Density),
		must(b.Friction >= 0, "a Body's Friction is %v, and must not be negative", b.Friction),
		must(b.Restitution >= 0 && b.Restitution <= 1, "a Body's Restitution is %v, and must be from 0 to 1", b.Restitution))
}

// Mass returns the body's inverse mass and inertia.
func (b Body) Mass() (m Mass) {
	if b.Kind == Dynamic {
		area, moment := b.Shape.measure()
		m.Inverse = 1 / (cmp.Or(b.Density, 1) * area)
		if !b.Upright {
			m.InverseInertia = 1 / (cmp.Or(b.Density, 1) * moment)
		}
	}
	return m
}

// A JointKind says what a joint holds.
type JointKind int

// The kinds of joint.
const (
	Pivot  JointKind = iota // the anchors stay together
	Rod                     // they stay Length apart
	Rope                    // they stay at most Length apart
	Spring                  // they are drawn to Length apart, by Stiffness and Damping
	Weld                    // they stay together, and B's angle stays Angle more than A's
	Motor                   // B turns Rate faster than A, with at most Torque; the anchors play no part
)

// A Joint ties two bodies, which then pass through each other. It is removed
// with either of them.
type Joint struct {
	Kind               JointKind
	A, B               ID        // B may be 0, for the world itself
	AnchorA, AnchorB   geom.Vec2 // in each body's own frame
	Length, Angle      float64
	Stiffness, Damping float64 // force for each unit of stretch, and of its rate
	Rate, Torque       float64 // a Torque of 0 has no limit
}

// Domain implements Primitive.
func (Joint) Domain() string { return Rigid }

// Needs implements Dependent.
func (j Joint) Needs() []ID { return []ID{j.A, j.B} }

// Check implements Primitive.
func (j Joint) Check() error {
	return cmp.Or(
		must(j.Kind >= Pivot && j.Kind <= Motor, "a Joint's Kind is %d, and must be Pivot, Rod, Rope, Spring, Weld or Motor", j.Kind),
		must(j.A != 0 && j.A != j.B, "a Joint ties %d to %d, and needs a body as A and another, or 0, as B", j.A, j.B),
		must(j.Length > 0 || j.Kind != Rod && j.Kind != Rope, "a Rod or Rope needs a Length"),
		must(min(j.Length, j.Stiffness, j.Damping, j.Torque) >= 0, "a Joint's Length, Stiffness, Damping and Torque must not be negative"))
}
