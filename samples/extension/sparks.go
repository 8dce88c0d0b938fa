package main

import (
	"errors"
	"math"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// A domain's fields and parameters start with its name.
const (
	sparks                                  = "sparks"
	sparkItem     physics.Field[physics.ID] = "sparks.item"
	sparkPosition physics.Field[geom.Vec2]  = "sparks.position"
	sparkVelocity physics.Field[geom.Vec2]  = "sparks.velocity"
	sparkWeight   physics.Param[float64]    = "sparks.weight"
)

// A Burst is the domain's primitive: sparks that fly out evenly from a point.
// Its fields are exported, since snapshots hold it as JSON.
type Burst struct {
	At    geom.Vec2
	Count int
	Speed float64
}

// Domain implements physics.Primitive.
func (Burst) Domain() string { return sparks }

// Check implements physics.Primitive.
func (b Burst) Check() error {
	if b.Count < 1 || b.Count > 10_000 {
		return fault.New(fault.InvalidValue, "a Burst has %d sparks, and must have from 1 to 10000", b.Count)
	}
	return nil
}

// registerSparks adds a domain, and its first algorithm.
func registerSparks(r *physics.Registry) error {
	moving := []string{string(sparkPosition), string(sparkVelocity)}
	return errors.Join(
		r.AddDomain(physics.Domain{
			Name: sparks, Summary: "points that fly and never meet",
			Primitives: []physics.Primitive{Burst{}},
			Params:     []physics.ParamSpec{physics.Number(sparkWeight, 0.1, 0, 1, "the share of gravity that a spark feels")},
			Fields:     append([]string{string(sparkItem)}, moving...),
			Watch:      moving, // for a blow-up
			Carry:      moving, // to another algorithm, or past a removal
		}),
		r.AddAlgorithm(physics.Algorithm{Domain: sparks, Name: "euler", Summary: "one symplectic step", Level: physics.Portable, New: newEuler}))
}

type euler struct {
	context            *physics.Context
	item               []physics.ID
	position, velocity []geom.Vec2

	// The loop is made once, so that a step allocates nothing.
	fly  func(low, high int)
	dt   float64
	fall geom.Vec2
}

func newEuler(c *physics.Context) (physics.Solver, error) {
	s := &euler{context: c}
	s.fly = func(low, high int) {
		for i := low; i < high; i++ {
			s.velocity[i] = s.velocity[i].Add(s.fall)
			s.position[i] = s.position[i].Add(s.velocity[i].Scale(s.dt))
		}
	}
	sparkItem.Publish(c, func() []physics.ID { return s.item })
	sparkPosition.PublishEditable(c, func() []geom.Vec2 { return s.position }, nil)
	sparkVelocity.PublishEditable(c, func() []geom.Vec2 { return s.velocity }, nil)
	return s, nil
}

func (s *euler) Add(id physics.ID, p physics.Primitive) error {
	burst := p.(Burst) // the world passes only what the domain lists
	for i := range burst.Count {
		s.item, s.position = append(s.item, id), append(s.position, burst.At)
		s.velocity = append(s.velocity, geom.Heading(2*math.Pi*float64(i)/float64(burst.Count)).Scale(burst.Speed))
	}
	return nil
}

func (s *euler) Step(dt float64) error {
	s.dt, s.fall = dt, s.context.Gravity().Scale(sparkWeight.Get(s.context.Params())*dt)
	s.context.For(len(s.item), 64, s.fly) // on whatever scheduler the world has
	return nil
}

func (s *euler) State(state *physics.State) {
	physics.Keep(state, s.position)
	physics.Keep(state, s.velocity)
}
