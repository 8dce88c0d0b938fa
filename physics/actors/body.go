package actors

import (
	"iter"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
)

// Body is a rigid body at its actor's Transform, which it requires and then drives.
// The Transform's scale plays no part.
//
// Writing to the Transform puts the body there at the next step. A kinematic body
// travels there instead, pushing and carrying others, unless that was a Teleport.
// While it is not active it is out of the world, and it comes back with its
// velocity, a new ID and no joints: at once for its own SetEnabled, and at the next
// step for an actor's.
type Body struct {
	scene.Base
	// body has the velocities while it is out of the world.
	body physics.Body `troupe:"store"`
	id   physics.ID   `troupe:"store"`
	// placed and teleports are as the last step left the Transform.
	placed    physics.Pose `troupe:"store"`
	teleports uint8        `troupe:"store"`

	keeper    *keeper
	transform *scene.Transform
	lastRow   int
	steered   bool // in this step, and body has its own velocities
}

// NewBody returns a body. Its Position and Angle come from the Transform.
func NewBody(body physics.Body) *Body {
	body.Shape.Points = slices.Clone(body.Shape.Points)
	return &Body{body: body}
}

func (*Body) member() {}

// Attach implements the component hook.
func (b *Body) Attach() { b.transform = scene.Require[*scene.Transform](b.Actor()) }

// Start implements the component hook.
func (b *Body) Start() {
	must(b.body.Check())
	b.keeper = keeperOf(b.Scene())
	b.keeper.world()
	// By order, and not by when each started, which a load does not repeat.
	at := len(b.keeper.bodies)
	for at > 0 && b.keeper.bodies[at-1].Actor().Order() > b.Actor().Order() {
		at--
	}
	b.keeper.bodies = slices.Insert(b.keeper.bodies, at, b)
	if b.id != 0 {
		b.keeper.byID[b.id] = b
	} else if b.Active() && !b.Scene().Restoring() {
		b.enter()
	}
}

// OnEnable implements the component hook.
func (b *Body) OnEnable() {
	if b.id == 0 && b.Active() && !b.keeper.ended() && !b.Scene().Restoring() {
		b.enter()
	}
}

// OnDisable implements the component hook.
func (b *Body) OnDisable() { b.leave() }

// Destroy implements the component hook.
func (b *Body) Destroy() { b.leave() }

// ID returns the body's ID in the [World], for joints and fields, or 0 while it is
// not there.
func (b *Body) ID() physics.ID { return b.id }

// Velocity returns the body's velocity.
func (b *Body) Velocity() geom.Vec2 { return get(b, physics.RigidVelocity, b.body.Velocity) }

// SetVelocity sets the velocity, unless the body is static.
func (b *Body) SetVelocity(v geom.Vec2) {
	checkFinite("velocity", v)
	if b.body.Kind != physics.Static {
		set(b, physics.RigidVelocity, &b.body.Velocity, v)
	}
}

// Spin returns how fast the body turns, clockwise in radians a second.
func (b *Body) Spin() float64 { return get(b, physics.RigidSpin, b.body.Spin) }

// SetSpin sets the spin, unless the body is static.
func (b *Body) SetSpin(spin float64) {
	checkFinite("spin", geom.V(spin, 0))
	if b.body.Kind != physics.Static {
		set(b, physics.RigidSpin, &b.body.Spin, spin)
	}
}

// Push gives a dynamic body an impulse at a point of the world. For a steady
// force, push in each step by the force times the step's Delta.
func (b *Body) Push(impulse, at geom.Vec2) {
	checkFinite("impulse", impulse)
	checkFinite("point of impulse", at)
	mass, lever := b.body.Mass(), geom.Vec2{}
	if b.transform != nil {
		lever = at.Sub(b.transform.WorldPosition())
	}
	b.SetVelocity(b.Velocity().Add(impulse.Scale(mass.Inverse)))
	b.SetSpin(b.Spin() + geom.Mul(lever.Cross(impulse), mass.InverseInertia))
}

// Contacts yields what the body touched in the last step. Each contact has this
// body as A, so its normal points away. The other Body is nil if it is no
// component's. Anything may be disposed along the way.
func (b *Body) Contacts() iter.Seq2[*Body, physics.Contact] {
	return func(yield func(*Body, physics.Contact) bool) {
		if b.id == 0 {
			return
		}
		own := make([]physics.Contact, 0, 8)
		for _, c := range physics.RigidContacts.Read(b.keeper.physics.Fields()) {
			if c.B == b.id {
				c.A, c.B, c.Normal = c.B, c.A, c.Normal.Scale(-1)
			}
			if c.A == b.id {
				own = append(own, c)
			}
		}
		for _, c := range own {
			if _, alive := b.keeper.physics.Primitive(c.B); alive && !yield(b.keeper.byID[c.B], c) {
				return
			}
		}
	}
}

func checkFinite(what string, v geom.Vec2) {
	if !v.Finite() {
		panic(fault.New(fault.InvalidValue, "the %s is not finite", what))
	}
}
