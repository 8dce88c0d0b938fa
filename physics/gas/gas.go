// Package gas is the domain of wind and smoke on a grid, with its sandbox
// scenes. Its algorithms are in the folders grid and lattice, and its
// primitives are [physics.Region], [physics.Source] and [physics.Obstacle].
package gas

import (
	"errors"

	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/gas/internal/air"
	"github.com/troupe2d/troupe/physics/internal/standard"
)

// The parameters that every gas algorithm reads.
const (
	Viscosity = air.Viscosity // kinematic, in units of area each second
	Buoyancy  = air.Buoyancy  // the share of gravity that lifts smoke of thickness 1; negative sinks it
	Fade      = air.Fade      // the rate at which smoke thins, each second
)

// Register adds the domain and its scenes.
func Register(r *physics.Registry) error {
	d := standard.Domain(physics.Gas)
	d.Default = "grid"
	d.Params = []physics.ParamSpec{
		physics.Number(Viscosity, 0, 0, 1e9, "kinematic viscosity, in units of area each second"),
		physics.Number(Buoyancy, 0.1, -100, 100, "the share of gravity that lifts thick smoke; negative sinks it"),
		physics.Number(Fade, 0.1, 0, 1000, "the rate at which smoke thins, each second"),
	}
	return errors.Join(r.AddDomain(d), r.AddScene(cavity()), r.AddScene(plume()))
}
