// Package couple has the couplings between the standard domains. They see only
// fields, so each works with any algorithms. A world attaches them by name.
package couple

import (
	"errors"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// The names of the couplings.
const (
	Drag     = "cloth-fluid-drag"     // cloth and the fluid around it drag each other along
	Pressure = "cloth-fluid-pressure" // chains and the hems of sheets hold fluid back, and bear its weight
	Contact  = "cloth-rigid-contact"  // cloth and bodies collide
	Buoyancy = "fluid-rigid-buoyancy" // bodies displace fluid, and float on it
	Wind     = "gas-cloth-wind"       // gas blows on cloth
)

// Register adds the couplings and their sandbox scenes.
func Register(r *physics.Registry) (err error) {
	for _, kind := range []physics.CouplingKind{dragKind(), pressureKind(), contactKind(), buoyancyKind(), windKind()} {
		kind.Level = physics.Portable
		err = errors.Join(err, r.AddCoupling(kind))
	}
	return errors.Join(err, r.AddScene(floatScene()), r.AddScene(hammockScene()), r.AddScene(flagScene()))
}

// flat drops a cloth particle's depth. The other domains reach through all of it.
func flat(v geom.Vec3) geom.Vec2 { return geom.V(v.X, v.Y) }

// nudge adds k times by to v, in the plane.
func nudge(v *geom.Vec3, by geom.Vec2, k float64) {
	v.X += geom.Mul(by.X, k)
	v.Y += geom.Mul(by.Y, k)
}

// along returns how far from a to b, from 0 to 1, the point nearest to p is.
func along(a, b, p geom.Vec2) float64 {
	line := b.Sub(a)
	if line.Dot(line) == 0 {
		return 0
	}
	return geom.Clamp(p.Sub(a).Dot(line)/line.Dot(line), 0, 1)
}

// settled returns the part of a difference that a rate of decay removes in dt.
// It stays below 1, so no rate overshoots.
func settled(rate, dt float64) float64 { return 1 - geom.Exp(-rate*dt) }

// repel returns how far to move a fluid particle that is depth inside a wall's
// clearance, and how fast it must leave. The outer skin is a spring: a wall that
// only stopped particles would leak under steady pressure, in any solver that
// averages their velocities. Deeper ones are moved a little at a time, so that a
// body put into the water makes no explosion.
func repel(depth, spacing, h float64) (shift, speed float64) {
	const stiffness = 0.2
	skin := geom.Mul(spacing, 0.25)
	return geom.Clamp(depth-skin, 0, skin), stiffness * min(depth, skin) / h
}

// zeroed returns n zeros, in rows if they fit.
func zeroed[T any](rows []T, n int) []T {
	if n > cap(rows) {
		return make([]T, n, n+n/4)
	}
	clear(rows[:n])
	return rows[:n]
}

// A spot is a point on a link of cloth, a fraction t of the way along it.
type spot struct {
	ends [2]int32
	t    float64
}

func (s spot) of(rows []geom.Vec3) geom.Vec2 {
	return flat(rows[s.ends[0]]).Lerp(flat(rows[s.ends[1]]), s.t)
}

func (s spot) inverseMass(w []float64) float64 {
	return geom.Mul((1-s.t)*(1-s.t), w[s.ends[0]]) + geom.Mul(s.t*s.t, w[s.ends[1]])
}

// push shares an impulse, or a displacement times a mass, between the ends.
func (s spot) push(rows []geom.Vec3, w []float64, by geom.Vec2) {
	nudge(&rows[s.ends[0]], by, (1-s.t)*w[s.ends[0]])
	nudge(&rows[s.ends[1]], by, s.t*w[s.ends[1]])
}
