// Package tank is all of a fluid solver but the forces between its particles:
// the tank, blocks, fields, substeps and walls.
package tank

import (
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// The parameters that package fluid declares.
const (
	Compression physics.Param[float64] = "fluid.compression"
	Viscosity   physics.Param[float64] = "fluid.viscosity"
	Friction    physics.Param[float64] = "fluid.friction"
)

// A Method is the part of a solver that moves the particles.
type Method interface {
	// Limits returns the most spacings that sound may cross in a substep, and
	// the most viscosity that a substep can take, in the units of [Units].
	Limits() (sound, viscosity float64)
	// Replace is called after the particles [first, end) have given way to n new ones.
	Replace(first, end, n int)
	// Substep calls Move and Report once for each particle.
	Substep()
	// State keeps what the liquid does not.
	physics.Stateful
}

// A Liquid is particles in a tank, in the order that they were added.
type Liquid struct {
	Context *physics.Context
	// Size is the tank's, in spacings.
	Size geom.Vec2
	Units

	tank               physics.Tank
	item               []physics.ID
	position, velocity []geom.Vec2
	density, pressure  []float64
}

// Len returns how many particles there are.
func (l *Liquid) Len() int { return len(l.item) }

// Replaced returns rows with [first, end) replaced by n copies of a value.
func Replaced[T any](rows []T, first, end, n int, value T) []T {
	return slices.Replace(rows, first, end, slices.Repeat([]T{value}, n)...)
}

// Resized returns a buffer of n rows, which hold anything.
func Resized[T any](rows []T, n int) []T { return slices.Grow(rows[:0], n)[:n] }

type block struct {
	id    physics.ID
	speed float64
}

type solver struct {
	Liquid
	newMethod func(*Liquid) Method
	method    Method // nil until there is a tank
	tanks     []physics.Tank
	blocks    []block
	mass      []float64
	edited    bool // whether a coupling has had the particles since they were last checked
}

// Algorithm returns the function that makes a solver around a method.
func Algorithm(newMethod func(*Liquid) Method) func(*physics.Context) (physics.Solver, error) {
	return func(c *physics.Context) (physics.Solver, error) {
		s := &solver{Liquid: Liquid{Context: c}, newMethod: newMethod}
		edit := func([]geom.Vec2) { s.edited = true }
		physics.FluidItem.Publish(c, func() []physics.ID { return s.item })
		physics.FluidPosition.PublishEditable(c, func() []geom.Vec2 { return s.position }, edit)
		physics.FluidVelocity.PublishEditable(c, func() []geom.Vec2 { return s.velocity }, edit)
		physics.FluidMass.Publish(c, func() []float64 { return s.mass })
		physics.FluidDensity.Publish(c, func() []float64 { return s.density })
		physics.FluidPressure.Publish(c, func() []float64 { return s.pressure })
		physics.FluidTank.Publish(c, func() []physics.Tank { return s.tanks })
		return s, nil
	}
}

func (s *solver) Add(id physics.ID, p physics.Primitive) error {
	switch p := p.(type) {
	case physics.Tank:
		if s.method != nil {
			return fault.New(fault.Duplicate, "the fluid already has a Tank")
		}
		s.tank, s.tanks = p.Filled(), []physics.Tank{p.Filled()}
		s.Size = geom.V(p.Area.W/s.tank.Spacing, p.Area.H/s.tank.Spacing)
		s.method = s.newMethod(&s.Liquid)
	case physics.Block:
		if s.method == nil {
			return fault.New(fault.Dependency, "the fluid needs a Tank before any Block")
		}
		points, first := p.Points(s.tank), s.Len()
		if first+len(points) > physics.MaxRows {
			return fault.New(fault.LimitExceeded, "a Block brings the fluid to %d particles, and the limit is %d", first+len(points), physics.MaxRows)
		}
		s.blocks = append(s.blocks, block{id, p.Velocity.Len()})
		s.replace(first, first, id, points, p.Velocity)
	}
	return nil
}

func (s *solver) Remove(id physics.ID) error {
	switch i := slices.IndexFunc(s.blocks, func(b block) bool { return b.id == id }); {
	case i >= 0:
		s.blocks = slices.Delete(s.blocks, i, i+1)
		first, end := physics.Rows(s.item, id)
		s.replace(first, end, id, nil, geom.Vec2{})
	case len(s.blocks) > 0:
		return fault.New(fault.Dependency, "the Tank still holds %d blocks; remove them first", len(s.blocks))
	default:
		s.method, s.tanks = nil, nil
	}
	return nil
}

func (s *solver) replace(first, end int, id physics.ID, points []geom.Vec2, velocity geom.Vec2) {
	n := len(points)
	s.item = Replaced(s.item, first, end, n, id)
	s.position = slices.Replace(s.position, first, end, points...)
	s.velocity = Replaced(s.velocity, first, end, n, velocity)
	s.mass = Replaced(s.mass, first, end, n, s.tank.Density*s.tank.Spacing*s.tank.Spacing)
	s.density = Replaced(s.density, first, end, n, s.tank.Density)
	s.pressure = Replaced(s.pressure, first, end, n, 0)
	s.method.Replace(first, end, n)
}

func (s *solver) State(state *physics.State) {
	if s.method != nil {
		physics.Keep(state, s.position)
		physics.Keep(state, s.velocity)
		physics.Keep(state, s.density)
		physics.Keep(state, s.pressure)
		s.method.State(state)
	}
}
