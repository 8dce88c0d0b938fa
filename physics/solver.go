package physics

import "github.com/troupe2d/troupe/core/geom"

// A Solver is one algorithm at work on one world's domain.
type Solver interface {
	// Add builds a primitive of the solver's domain. An error must leave the
	// solver as it was.
	Add(id ID, p Primitive) error
	// Step advances by dt seconds, even with nothing added. An error makes the
	// domain inert.
	Step(dt float64) error
	Stateful
}

// A Remover is a Solver that can take a primitive out in place. Any other is
// rebuilt without it, and keeps only the fields in [Domain.Carry].
type Remover interface {
	// Remove is called after whatever needs the primitive has been removed. An
	// error must leave the solver as it was.
	Remove(id ID) error
}

// A Watcher is a Solver that looks for its own blow-ups. Otherwise the world
// reads the fields in [Domain.Watch] after each step, which costs a copy if they
// are packed.
type Watcher interface {
	// Within reports whether every position and velocity is a number no further
	// from zero than limit.
	Within(limit float64) bool
}

// A Context is what a solver has of its world. It lasts as long as the solver.
type Context struct {
	world  *World
	domain *domain
	params *Params
	fields []port

	// The loop that For is running.
	n, grain int
	body     func(low, high int)
	chunk    func(i int)
}

// Params returns the world's parameters.
func (c *Context) Params() *Params { return c.params }

// Gravity returns the world's gravity.
func (c *Context) Gravity() geom.Vec2 { return c.params.Gravity() }

// Packing reports whether the solver may use packed layouts.
func (c *Context) Packing() bool { return !c.world.options.NoPacking }

// Vectors reports whether the solver may use vector kernels, if the CPU has them.
func (c *Context) Vectors() bool { return !c.world.options.NoVectors }

// For calls body on [0, grain), [grain, 2*grain) and so on up to n, perhaps at
// the same time, and waits. The pieces never depend on the number of workers.
// A piece must not write what another touches: to sum, keep a total for each
// low/grain and add those in order. Body must not use the Context. To allocate
// nothing, make body once and keep it, rather than writing a closure in the call.
func (c *Context) For(n, grain int, body func(low, high int)) {
	grain = max(grain, 1)
	if n <= grain {
		if n > 0 {
			body(0, n)
		}
		return
	}
	if c.chunk == nil {
		c.chunk = func(i int) { c.body(i*c.grain, min((i+1)*c.grain, c.n)) }
	}
	c.n, c.grain, c.body = n, grain, body
	c.world.scheduler.Run((n+grain-1)/grain, c.chunk)
}

// Substep says that the solver has advanced by h seconds of its step, and that
// its positions and velocities are whole. Couplings may read and edit those
// before it returns. It costs nothing when none does. If a solver never calls
// it, the world does, once after each step.
func (c *Context) Substep(h float64) { c.world.substep(c.domain, h) }

// Report adds a figure to this step's telemetry. The usual names are
// "substeps", "iterations" and "residual".
func (c *Context) Report(name string, value float64) {
	c.world.report(c.domain.Name, name, value)
}

// flush hands edits to the solver, and forgets what was read.
func (c *Context) flush() {
	for _, f := range c.fields {
		f.flush()
	}
}

func (c *Context) field(name string) port {
	for _, f := range c.fields {
		if f.info().Name == name {
			return f
		}
	}
	return nil
}
