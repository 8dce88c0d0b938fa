// Package xpbd is the cloth algorithm "xpbd": extended position-based dynamics,
// after Macklin, Müller and Chentanez (2016). Each link remembers the force that
// it has applied in a substep, so iterating converges on its compliance.
package xpbd

import (
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth/internal/weave"
)

// Register adds the algorithm.
func Register(r *physics.Registry) error {
	return r.AddAlgorithm(physics.Algorithm{
		Domain: physics.Cloth, Name: "xpbd", Level: physics.Portable,
		Summary: "compliant links, whose stiffness does not depend on the iterations",
		New: func(c *physics.Context) (physics.Solver, error) {
			return weave.New(c, func(p *weave.Piece) weave.Method { return weave.NewLinks(p) }), nil
		},
	})
}
