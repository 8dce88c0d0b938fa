package gas_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/gas"
	"github.com/troupe2d/troupe/physics/gas/grid"
	"github.com/troupe2d/troupe/physics/gas/lattice"
	"github.com/troupe2d/troupe/physics/internal/worldtest"
	"github.com/troupe2d/troupe/physics/schedule"
)

const g, dt = 9.81, 1.0 / 60

var (
	parts = worldtest.Parts{schedule.Register, gas.Register, grid.Register, lattice.Register}

	eachAlgorithm = parts.EachAlgorithm
	check         = worldtest.Check
	within        = worldtest.Within
	published     = worldtest.Published
	interpolate   = worldtest.Interpolate
)

// A rig is a world whose failures end the test.
type rig struct {
	*physics.World
	t *testing.T
}

func empty(t *testing.T, options physics.Options) rig {
	options.Level = physics.Portable
	return rig{parts.Empty(t, options), t}
}

func fill(t *testing.T, algorithm string, primitives ...physics.Primitive) rig {
	t.Helper()
	r := empty(t, physics.Options{})
	check(t, r.AddDomain(physics.Gas, algorithm, primitives...))
	return r
}

func start(t *testing.T, name, algorithm string, settings ...physics.Setting) (rig, physics.Scene) {
	w, scene := parts.Start(t, name, algorithm, settings...)
	return rig{w, t}, scene
}

func (r rig) add(p physics.Primitive) physics.ID {
	r.t.Helper()
	id, err := r.Add(p)
	check(r.t, err)
	return id
}

func (r rig) set(settings ...physics.Setting) rig {
	r.t.Helper()
	check(r.t, r.Params().Set(settings...))
	return r
}

func (r rig) run(steps int) rig {
	r.t.Helper()
	for range steps {
		check(r.t, r.Step(dt))
	}
	return r
}

func (r rig) velocities() []geom.Vec2 { return physics.GasVelocity.Read(r.Fields()) }

func (r rig) topSpeed() (top float64) {
	for _, v := range r.velocities() {
		top = max(top, v.Len())
	}
	return top
}

func (r rig) frame() physics.Frame { return physics.GasFrame.Read(r.Fields())[0] }

func (r rig) at(x, y float64) geom.Vec2 { return r.frame().Sample(r.velocities(), geom.V(x, y)) }

// smoke returns how much there is, and its centre.
func (r rig) smoke() (amount float64, centre geom.Vec2) {
	frame := r.frame()
	for k, s := range physics.GasSmoke.Read(r.Fields()) {
		amount, centre = amount+s, centre.Add(frame.Center(k).Scale(s))
	}
	return amount * frame.Cell * frame.Cell, centre.Scale(1 / amount)
}

// puff fills a disc with smoke.
func (r rig) puff(centre geom.Vec2, radius float64) rig {
	frame, smoke := r.frame(), physics.GasSmoke.Edit(r.Fields())
	for k := range smoke {
		if frame.Center(k).Dist(centre) < radius {
			smoke[k] = 1
		}
	}
	return r
}
