package main

import (
	"errors"
	"fmt"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/fluid"
	"github.com/troupe2d/troupe/physics/fluid/sph"
	"github.com/troupe2d/troupe/physics/schedule"
)

var fluidRows = []row{{name: "fluid-threads", peer: "one worker", target: 0.7, threads: 2, run: breakDam}}

// breakDam lets 200 by 100 particles collapse along a tank.
func breakDam(race func(contest) error) error {
	registry := new(physics.Registry)
	must(errors.Join(fluid.Register(registry), sph.Register(registry), schedule.Register(registry)))
	start := func(options physics.Options) *physics.World {
		w, err := physics.NewWorld(registry, options)
		must(err)
		must(w.AddDomain(physics.Fluid, "sph",
			physics.Tank{Area: geom.R(0, 0, 8, 3), Spacing: 0.02}, physics.Block{Area: geom.R(0, 1, 4, 2)}))
		return w
	}
	two, one := start(physics.Options{Scheduler: "pool", Workers: 2}), start(physics.Options{})
	defer two.Close()
	defer one.Close()

	return race(contest{
		ours: func() { must(two.Step(1.0 / 60)) },
		peer: func() { must(one.Step(1.0 / 60)) },
		agree: func() error {
			if n := len(physics.FluidPosition.Read(two.Fields())); n != 20_000 {
				return fmt.Errorf("there are %d particles", n)
			}
			if a, b := two.Checksum(), one.Checksum(); a != b {
				return fmt.Errorf("their checksums are %x and %x", a, b)
			}
			return nil
		},
		samples: 15,
	})
}
