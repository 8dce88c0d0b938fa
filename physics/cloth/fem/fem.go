// Package fem is the cloth algorithm "fem": a membrane of constant-strain
// triangles, with Young's modulus, Poisson's ratio and a shear modulus of its
// own, as woven cloth has. Each substep is implicit, and is solved element by
// element in compliant form, after Servin, Lacoursière and Melin (2006).
//
// Young's modulus is the inverse of the domain's compliance, so a sheet of
// square cells is about as stiff as in the other algorithms. Chains, nets and
// the threads that tearing leaves are bar elements.
package fem

import (
	"math"

	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth/internal/weave"
)

const poisson physics.Param[float64] = "cloth.fem.poisson"

// Register adds the algorithm.
func Register(r *physics.Registry) error {
	return r.AddAlgorithm(physics.Algorithm{
		Domain: physics.Cloth, Name: "fem", Level: physics.Portable,
		Summary: "a membrane of finite elements, which narrows as it stretches",
		Params:  []physics.ParamSpec{physics.Number(poisson, 0.3, 0, 0.9, "how far a sheet narrows for each unit that it stretches")},
		New: func(c *physics.Context) (physics.Solver, error) {
			return weave.New(c, func(p *weave.Piece) weave.Method {
				if !p.Woven {
					return weave.NewLinks(p)
				}
				stress := make([]stress, 2*(p.Rows-1)*(p.Columns-1))
				return &membrane{piece: p, links: weave.NewLinks(p), params: c.Params(), stress: stress}
			}), nil
		},
	})
}

type membrane struct {
	piece  *weave.Piece
	links  *weave.Links // for bending, and loose threads
	params *physics.Params
	stress []stress // of each face, so far in this substep

	// An element's compliances, over its area and the square of the substep.
	stretch, narrowing, shear float64
}

func (m *membrane) Tune(material weave.Material) {
	area := m.piece.Across * m.piece.Down / 2
	m.stretch, m.shear = material.Stretch/area, material.Shear/area
	m.narrowing = float64(-poisson.Get(m.params) * m.stretch)
	material.Shear, material.Loose = math.Inf(1), true
	m.links.Tune(material)
}

// Relax takes the cells in four colours, so that no direction is favoured.
func (m *membrane) Relax(band int, first bool) {
	m.links.Relax(band, first)
	p := m.piece
	top, bottom := p.Band(band)
	for pass := range 8 {
		half, colour := pass&1, pass>>1
		for row := top + colour>>1; row < min(bottom, p.Rows-1); row += 2 {
			for column := colour & 1; column < p.Columns-1; column += 2 {
				if face, whole := p.Face(row, column, half); whole {
					s := &m.stress[2*(row*(p.Columns-1)+column)+half]
					if first {
						*s = stress{}
					}
					m.solve(face, s)
				}
			}
		}
	}
}
