// Package cloth is the domain of sheets and chains: [physics.Sheet] and
// [physics.Chain]. Its algorithms are the folders below it.
package cloth

import (
	"errors"

	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth/internal/weave"
	"github.com/troupe2d/troupe/physics/internal/standard"
)

// The parameters that every algorithm reads. Shear and bending are stiffness
// over a particle's mass, so they mean the same in any unit of length.
const (
	Substeps     physics.Param[int]     = weave.Substeps     // parts of a step
	Iterations   physics.Param[int]     = weave.Iterations   // passes in each
	Compliance   physics.Param[float64] = weave.Compliance   // a link's stretch for each unit of force
	Shear        physics.Param[float64] = weave.Shear        // of a sheet's cells
	Bending      physics.Param[float64] = weave.Bending      // of a sheet
	ChainBending physics.Param[float64] = weave.ChainBending // of a chain
	Damping      physics.Param[float64] = weave.Damping      // the rate at which speed decays
	Tear         physics.Param[float64] = weave.Tear         // the strain that breaks a link; 0 means none does
)

// Register adds the domain and its scenes.
func Register(r *physics.Registry) error {
	d := standard.Domain(physics.Cloth)
	d.Default = "xpbd"
	d.Params = []physics.ParamSpec{
		physics.Number(Substeps, 10, 1, 1000, "parts of a step; more make cloth stretch less"),
		physics.Number(Iterations, 2, 1, 1000, "passes over the constraints in each substep"),
		physics.Number(Compliance, 0, 0, 1e6, "how far a link stretches for each unit of force"),
		physics.Number(Shear, 5000, 0, 1e12, "stiffness of a sheet's cells against skewing, over a particle's mass"),
		physics.Number(Bending, 100, 0, 1e12, "stiffness of a sheet against folding, over a particle's mass"),
		physics.Number(ChainBending, 0, 0, 1e12, "stiffness of a chain against folding, over a particle's mass"),
		physics.Number(Damping, 0.2, 0, 1000, "the rate, for each second, at which speed decays"),
		physics.Number(Tear, 0, 0, 1000, "the stretch, as a share of its length, that breaks a link; 0 means none does"),
	}
	return errors.Join(r.AddDomain(d), r.AddScene(drape()), r.AddScene(chain()))
}
