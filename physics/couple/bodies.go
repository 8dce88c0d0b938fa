package couple

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// bodies stands in for the rigid bodies during another domain's substeps. The
// stand-ins fall, and recoil from particles, so a light body is not hit twice
// for one approach. What they receive acts on the real ones as a force.
type bodies struct {
	list    []body
	gravity geom.Vec2
	dt      float64
}

type body struct {
	physics.Pose
	physics.Mass
	shape             physics.Shape
	velocity, impulse geom.Vec2
	spin, twist       float64
	frame             geom.Affine
	bounds            geom.Rect // of the shape, unturned
}

func bodyReads() []string {
	return []string{string(physics.RigidPose), string(physics.RigidVelocity), string(physics.RigidSpin), string(physics.RigidMass), string(physics.RigidShape)}
}

func bodyEdits() []string { return []string{string(physics.RigidForce), string(physics.RigidTorque)} }

func (s *bodies) begin(b *physics.Bus, gravity geom.Vec2, dt float64) {
	velocity, spin := physics.RigidVelocity.Read(b), physics.RigidSpin.Read(b)
	mass, shape := physics.RigidMass.Read(b), physics.RigidShape.Read(b)
	s.list, s.gravity, s.dt = s.list[:0], gravity, dt
	for i, pose := range physics.RigidPose.Read(b) {
		s.list = append(s.list, body{
			Pose: pose, Mass: mass[i], shape: shape[i], velocity: velocity[i], spin: spin[i],
			bounds: around(shape[i].Points, func(p geom.Vec2) geom.Vec2 { return p }).Inset(-shape[i].Radius),
		})
	}
}

// near advances the stand-ins by h, and calls touch with each that comes within
// margin of area, and a rectangle outside which nothing can touch it.
func (s *bodies) near(b *physics.Bus, h float64, area geom.Rect, margin float64, touch func(*body, geom.Rect)) {
	for i := range s.list {
		o := &s.list[i]
		if o.Inverse > 0 {
			o.velocity = o.velocity.Add(s.gravity.Scale(h))
		}
		o.Position = o.Position.Add(o.velocity.Scale(h))
		o.Angle += geom.Mul(o.spin, h)
		o.frame = geom.Place(o.Position, o.Angle, geom.V(1, 1))
		if reach := o.frame.Bounds(o.bounds).Inset(-margin); touches(reach, area.Min(), area.Max()) {
			touch(o, reach)
		}
		if o.Inverse > 0 && (o.impulse != geom.Vec2{} || o.twist != 0) {
			force := physics.RigidForce.Edit(b)
			force[i] = force[i].Add(o.impulse.Scale(1 / s.dt))
			physics.RigidTorque.Edit(b)[i] += o.twist / s.dt
		}
		o.impulse, o.twist = geom.Vec2{}, 0
	}
}

// distance is Shape.Distance in the world's frame.
func (o *body) distance(p geom.Vec2) (float64, geom.Vec2) {
	arm := p.Sub(o.Position)
	distance, normal := o.shape.Distance(geom.V(arm.Dot(o.frame.X), arm.Dot(o.frame.Y)))
	return distance, o.frame.Vector(normal)
}

// collide returns the impulse that makes a particle at p leave the body along
// the normal at no less than a speed. The body takes the opposite.
func (o *body) collide(p, velocity, normal geom.Vec2, inverseMass, speed, friction float64) geom.Vec2 {
	arm, tangent := p.Sub(o.Position), normal.Perp()
	relative := velocity.Sub(o.velocity).Sub(arm.Perp().Scale(o.spin))
	ease := func(direction geom.Vec2) float64 {
		lever := arm.Cross(direction)
		return inverseMass + o.Inverse + geom.Mul(lever*lever, o.InverseInertia)
	}
	closing := speed - relative.Dot(normal)
	if closing <= 0 || inverseMass+o.Inverse == 0 {
		return geom.Vec2{}
	}
	push := closing / ease(normal)
	grip := geom.Clamp(-relative.Dot(tangent)/ease(tangent), -friction*push, friction*push)
	impulse := normal.Scale(push).Add(tangent.Scale(grip))
	o.velocity = o.velocity.Sub(impulse.Scale(o.Inverse))
	o.spin -= geom.Mul(arm.Cross(impulse), o.InverseInertia)
	o.impulse = o.impulse.Sub(impulse)
	o.twist -= arm.Cross(impulse)
	return impulse
}

// around returns the rectangle that holds some points.
func around[T any](points []T, place func(T) geom.Vec2) geom.Rect {
	if len(points) == 0 {
		return geom.Rect{}
	}
	low, high := geom.V(math.Inf(1), math.Inf(1)), geom.V(math.Inf(-1), math.Inf(-1))
	for _, point := range points {
		p := place(point)
		low, high = geom.V(min(low.X, p.X), min(low.Y, p.Y)), geom.V(max(high.X, p.X), max(high.Y, p.Y))
	}
	return geom.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// touches reports whether r meets the rectangle with corners a and b, which may be flat.
func touches(r geom.Rect, a, b geom.Vec2) bool {
	return (a.X >= r.X || b.X >= r.X) && (a.X <= r.X+r.W || b.X <= r.X+r.W) &&
		(a.Y >= r.Y || b.Y >= r.Y) && (a.Y <= r.Y+r.H || b.Y <= r.Y+r.H)
}
