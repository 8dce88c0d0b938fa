// Package all makes a registry with every domain, algorithm, coupling,
// scheduler and scene of ours.
package all

import (
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/schedule"
)

// Registry returns a new registry, to which more can be added.
func Registry() *physics.Registry {
	r := new(physics.Registry)
	// One line for each package, and a domain before its algorithms.
	for _, register := range []func(*physics.Registry) error{
		schedule.Register,
	} {
		if err := register(r); err != nil {
			panic(err)
		}
	}
	return r
}
