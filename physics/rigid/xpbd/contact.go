package xpbd

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/rigid/internal/hull"
	"github.com/troupe2d/troupe/physics/rigid/internal/store"
)

// A pair is two bodies that may touch. Its points are found before they move,
// gap and all, so no speed carries one through the other. Each lambda is an
// impulse times the substep.
type pair struct {
	hull.Manifold
	a, b         *mover
	bodyA, bodyB *store.Body
	rowA, rowB   int32

	rows     [2]row     // along the normal, at each point
	lambda   [2]float64 // of each
	softness [2]float64 // the compliance of each, as a share of its yield
	goal     [2]float64 // how far each should move apart
	coupling float64    // how far pushing one moves the other
	slide    row        // along the surface
	grip     float64    // its lambda

	load                  load    // at the end of the last substep
	total                 float64 // the lambdas of the substeps so far
	lastPoint, lastNormal geom.Vec2
}

// A row is a direction at a point, along which b moves relative to a.
type row struct {
	way            geom.Vec2
	leverA, leverB float64
	yield          float64 // how far a lambda of 1 moves it
}

func (p *pair) row(at, way geom.Vec2) row {
	r := row{way: way, leverA: at.Sub(p.a.Position).Cross(way), leverB: at.Sub(p.b.Position).Cross(way)}
	r.yield = p.couple(&r, &r)
	return r
}

// couple returns how far pushing one row moves another of the same direction.
func (p *pair) couple(r, s *row) float64 {
	return p.a.Inverse + p.b.Inverse + geom.Mul(p.a.InverseInertia*r.leverA, s.leverA) + geom.Mul(p.b.InverseInertia*r.leverB, s.leverB)
}

func (p *pair) moved(r *row) float64 {
	return p.b.shift.Sub(p.a.shift).Dot(r.way) + geom.Mul(p.b.turn, r.leverB) - geom.Mul(p.a.turn, r.leverA)
}

func (p *pair) push(r *row, lambda float64) {
	a, b := p.a, p.b
	a.shift = a.shift.Sub(r.way.Scale(lambda * a.Inverse))
	a.turn -= geom.Mul(lambda*a.InverseInertia, r.leverA)
	b.shift = b.shift.Add(r.way.Scale(lambda * b.Inverse))
	b.turn += geom.Mul(lambda*b.InverseInertia, r.leverB)
}

// size returns the thickness of the thinner body that can move.
func (p *pair) size() float64 {
	if p.b.Inverse == 0 || p.a.Inverse > 0 && p.bodyA.Hull.Thickness < p.bodyB.Hull.Thickness {
		return p.bodyA.Hull.Thickness
	}
	return p.bodyB.Hull.Thickness
}

// slop is a depth that does not show, as a share of a body's thickness.
const slop = 0.005

// grazes reports whether something round is about to brush a sharp static
// corner. That must not count, or a ball would trip on the seams of a floor.
func (p *pair) grazes() bool {
	if !p.Corner || p.bodyA.Kind != physics.Static || p.bodyA.Hull.Radius > 0 {
		return false
	}
	radius, motion := p.bodyB.Hull.Radius, p.b.shift
	return math.Abs(motion.Cross(p.Normal))*(radius+p.Points[0].Gap) > motion.Len()*(radius-geom.Mul(slop, p.size()))
}

// prepare sets the goals, before any pair has pushed. A point with a gap is
// rigid. One that touches is a damped spring, which stiffens under a load or a
// blow that would sink it too far.
func (p *pair) prepare(t *tempo) {
	if p.Count == 0 || p.grazes() {
		p.Count, p.load = 0, load{}
		return
	}
	size := p.size()
	p.recall(t.carry)
	for i, point := range p.Points[:p.Count] {
		p.rows[i] = p.row(point.At, p.Normal)
		p.goal[i], p.softness[i] = -point.Gap, 0
		if point.Gap < 0 {
			p.goal[i], p.softness[i] = min(geom.Mul(-point.Gap, t.recovery), geom.Mul(size*easing, t.h)), t.softness
			if press := geom.Mul(p.lambda[i], p.rows[i].yield) - p.moved(&p.rows[i]); press*t.softness > slop*size {
				p.softness[i] = slop * size / press
			}
		}
	}
	p.coupling = p.couple(&p.rows[0], &p.rows[p.Count-1])
	p.slide = p.row(p.Points[0].At.Lerp(p.Points[p.Count-1].At, 0.5), p.Normal.Perp())
}

// resume applies the load of the last substep. Passes that began from nothing
// would leave a stack so soft that it buckled.
func (p *pair) resume() {
	if p.Count > 0 {
		for i := range p.Count {
			p.push(&p.rows[i], p.lambda[i])
		}
		p.push(&p.slide, p.grip)
	}
}

func (p *pair) solve() {
	if p.Count > 0 {
		p.separate(p.goal, p.softness)
		p.rub()
	}
}

// rub stops the bodies sliding, as far as friction can.
func (p *pair) rub() {
	most := geom.Mul(p.bodyA.Friction*p.bodyB.Friction, p.lambda[0]+p.lambda[1])
	if most > 0 || p.grip != 0 {
		grip := geom.Clamp(p.grip-p.moved(&p.slide)/p.slide.yield, -most, most)
		p.push(&p.slide, grip-p.grip)
		p.grip = grip
	}
}

// centre returns the point at which the load acts.
func (p *pair) centre() geom.Vec2 {
	return p.Points[0].At.Lerp(p.Points[1].At, p.lambda[1]/(p.lambda[0]+p.lambda[1]))
}

// separate changes the lambdas, which stay positive, until each point has moved
// apart by at least its goal. Two points are solved as one, since solving them
// in turn would tip a stack towards the first.
func (p *pair) separate(goal, softness [2]float64) {
	k0, k1, k := p.rows[0].yield, p.rows[1].yield, p.coupling
	// How far each point would fall short with no lambda at all.
	short0 := goal[0] - p.moved(&p.rows[0]) + geom.Mul(k0, p.lambda[0]) + geom.Mul(k, p.lambda[1])
	k0 += geom.Mul(k0, softness[0])
	next := [2]float64{max(0, short0/k0), 0}
	if p.Count == 2 {
		short1 := goal[1] - p.moved(&p.rows[1]) + geom.Mul(k, p.lambda[0]) + geom.Mul(k1, p.lambda[1])
		k1 += geom.Mul(k1, softness[1])
		if short1 > geom.Mul(k, next[0]) {
			next = [2]float64{0, max(0, short1/k1)}
			if det := geom.Mul(k0, k1) - geom.Mul(k, k); short0 > geom.Mul(k, next[1]) && det > 1e-9*k0*k1 {
				next[0] = max(0, (geom.Mul(k1, short0)-geom.Mul(k, short1))/det)
				next[1] = max(0, (geom.Mul(k0, short1)-geom.Mul(k, short0))/det)
			}
		}
	}
	for i := range p.Count {
		if next[i] != p.lambda[i] {
			p.push(&p.rows[i], next[i]-p.lambda[i])
		}
	}
	p.lambda = next
}

// rebound runs once the bodies have moved, and changes only their velocities.
// Points that touched part at the speed that restitution gives, rather than at
// that which closed their gap or mended their overlap.
func (p *pair) rebound(threshold, h float64) {
	if p.Count == 0 || p.lambda[0]+p.lambda[1] == 0 {
		p.load = load{}
		return
	}
	p.lastPoint, p.lastNormal = p.centre(), p.Normal
	restitution := p.bodyA.Restitution * p.bodyB.Restitution
	var goal [2]float64
	for i := range p.Count {
		r := &p.rows[i]
		arrival := p.a.velocity.Sub(p.b.velocity).Dot(r.way) + geom.Mul(p.a.spin, r.leverA) - geom.Mul(p.b.spin, r.leverB)
		if p.lambda[i] == 0 {
			goal[i] = -max(0, p.Points[i].Gap)
		} else if arrival > threshold {
			goal[i] = restitution * arrival * h
		}
	}
	p.separate(goal, [2]float64{})
	p.rub()
	p.remember()
	p.total += p.lambda[0] + p.lambda[1]
}
