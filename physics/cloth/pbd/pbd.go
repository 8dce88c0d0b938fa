// Package pbd is the cloth algorithm "pbd": position-based dynamics, after
// Müller et al. (2007). Each pass takes away a share of each link's error, so
// more passes make stiffer cloth. The share is the one that gives the domain's
// compliance when there is a single pass.
package pbd

import (
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth/internal/weave"
)

const stiffness physics.Param[float64] = "cloth.pbd.stiffness"

// Register adds the algorithm.
func Register(r *physics.Registry) error {
	return r.AddAlgorithm(physics.Algorithm{
		Domain: physics.Cloth, Name: "pbd", Level: physics.Portable,
		Summary: "projected links, which grow stiffer with each iteration",
		Params:  []physics.ParamSpec{physics.Number(stiffness, 1, 0, 1, "scales the share of a link's stretch that each pass removes")},
		New: func(c *physics.Context) (physics.Solver, error) {
			return weave.New(c, func(p *weave.Piece) weave.Method { return method{weave.NewLinks(p), c.Params()} }), nil
		},
	})
}

type method struct {
	*weave.Links
	params *physics.Params
}

func (m method) Tune(material weave.Material) {
	material.Forgetful, material.Stiffness = true, stiffness.Get(m.params)
	material.Stretch = max(material.Stretch, material.Give)
	m.Links.Tune(material)
}
