// Package rigid is the domain of bodies and joints: [physics.Body] and
// [physics.Joint]. Its algorithms are the folders below it.
package rigid

import (
	"errors"

	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/internal/standard"
)

// The parameters that every algorithm reads.
const (
	Substeps   physics.Param[int] = "rigid.substeps"
	Iterations physics.Param[int] = "rigid.iterations"
)

// Register adds the domain and its scenes.
func Register(r *physics.Registry) error {
	d := standard.Domain(physics.Rigid)
	d.Default = "xpbd"
	d.Params = []physics.ParamSpec{
		physics.Number(Substeps, 8, 1, 1000, "parts of a step; more make stacks and joints stiffer"),
		physics.Number(Iterations, 4, 1, 1000, "passes over the contacts and joints in each substep"),
	}
	return errors.Join(r.AddDomain(d), r.AddScene(stack()), r.AddScene(pendulum()))
}
