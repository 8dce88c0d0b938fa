package main

import (
	"math"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth"
)

const frequency physics.Param[float64] = "cloth.springs.frequency"

// registerSprings adds an algorithm to a domain that is already there: masses on
// springs, stepped explicitly.
func registerSprings(r *physics.Registry) error {
	return r.AddAlgorithm(physics.Algorithm{
		Domain: physics.Cloth, Name: "springs", Summary: "masses on springs; chains only",
		Level:  physics.Portable, // it rounds every product that feeds a sum
		Params: []physics.ParamSpec{physics.Number(frequency, 600, 1, 1e4, "radians a second at which a mass swings on one link")},
		New:    newSprings,
	})
}

type springs struct {
	context *physics.Context

	// A row for each particle.
	item                      []physics.ID
	position, velocity, force []geom.Vec3
	inverseMass               []float64

	// A row for each link.
	edges      [][2]int32
	rest, mass []float64
}

// newSprings publishes every field that the domain lists. They are the solver's
// own arrays, so an edit needs no function to take it back.
func newSprings(c *physics.Context) (physics.Solver, error) {
	s := &springs{context: c}
	physics.ClothItem.Publish(c, func() []physics.ID { return s.item })
	physics.ClothEdges.Publish(c, func() [][2]int32 { return s.edges })
	physics.ClothTriangles.Publish(c, func() [][3]int32 { return nil })
	physics.ClothPosition.PublishEditable(c, func() []geom.Vec3 { return s.position }, nil)
	physics.ClothVelocity.PublishEditable(c, func() []geom.Vec3 { return s.velocity }, nil)
	physics.ClothForce.PublishEditable(c, func() []geom.Vec3 { return s.force }, nil)
	physics.ClothInverseMass.PublishEditable(c, func() []float64 { return s.inverseMass }, nil)
	return s, nil
}

func (s *springs) Add(id physics.ID, p physics.Primitive) error {
	chain, ok := p.(physics.Chain)
	if !ok {
		return fault.New(fault.Unsupported, "springs can build a Chain, but not a %T", p)
	}
	first := len(s.item)
	for i, point := range chain.Points() {
		s.item, s.inverseMass = append(s.item, id), append(s.inverseMass, 1/chain.ParticleMass())
		s.position, s.velocity, s.force = append(s.position, point), append(s.velocity, geom.Vec3{}), append(s.force, geom.Vec3{})
		if i > 0 {
			s.edges = append(s.edges, [2]int32{int32(first + i - 1), int32(first + i)})
			s.rest, s.mass = append(s.rest, chain.LinkLength()), append(s.mass, chain.ParticleMass())
		}
	}
	for _, pin := range chain.Pins {
		s.inverseMass[first+pin] = 0
	}
	return nil
}

func (s *springs) Step(dt float64) error {
	omega, gravity := frequency.Get(s.context.Params()), s.context.Gravity()
	// A chain is stable while a substep is under a radian of that swing.
	substeps := math.Ceil(min(2*omega*dt, 1e4))
	h := dt / substeps
	drag := geom.Exp(-cloth.Damping.Get(s.context.Params()) * h)
	for range int(substeps) {
		for i, e := range s.edges {
			span := plus(s.position[e[1]], s.position[e[0]], -1)
			if length := geom.Hypot(geom.Hypot(span.X, span.Y), span.Z); length > 0 {
				pull := s.mass[i] * omega * omega * (1 - s.rest[i]/length) * h
				s.velocity[e[0]] = plus(s.velocity[e[0]], span, pull*s.inverseMass[e[0]])
				s.velocity[e[1]] = plus(s.velocity[e[1]], span, -pull*s.inverseMass[e[1]])
			}
		}
		for i, w := range s.inverseMass {
			if w > 0 {
				acceleration := plus(geom.Vec3{X: gravity.X, Y: gravity.Y}, s.force[i], w)
				s.velocity[i] = plus(geom.Vec3{}, plus(s.velocity[i], acceleration, h), drag)
				s.position[i] = plus(s.position[i], s.velocity[i], h)
			}
		}
		s.context.Substep(h) // contact couplings act here
	}
	clear(s.force)
	s.context.Report("substeps", substeps)
	return nil
}

// State is all that checksums, snapshots and saves need. It leaves out what the
// primitives fix.
func (s *springs) State(state *physics.State) {
	physics.Keep(state, s.position)
	physics.Keep(state, s.velocity)
	physics.Keep(state, s.force)
	physics.Keep(state, s.inverseMass)
}

// plus returns a + k*b.
func plus(a, b geom.Vec3, k float64) geom.Vec3 {
	return geom.Vec3{X: a.X + geom.Mul(b.X, k), Y: a.Y + geom.Mul(b.Y, k), Z: a.Z + geom.Mul(b.Z, k)}
}
