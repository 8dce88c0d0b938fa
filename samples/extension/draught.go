package main

import (
	"errors"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const (
	draught                            = "gas-sparks-draught"
	draughtRate physics.Param[float64] = draught + ".rate"
)

// registerDraught adds a coupling, and a scene that shows it. A coupling sees
// only the fields that it declares, so it works with every algorithm.
func registerDraught(r *physics.Registry) error {
	return errors.Join(r.AddCoupling(physics.CouplingKind{
		Name: draught, Summary: "gas carries sparks along", Level: physics.Portable,
		Params: []physics.ParamSpec{physics.Number(draughtRate, 8, 0, 1000, "how fast a spark takes on the gas's velocity, each second")},
		Reads:  []string{string(physics.GasFrame), string(physics.GasVelocity), string(sparkPosition)},
		Edits:  []string{string(sparkVelocity)},
		New:    func(p *physics.Params) (physics.Coupling, error) { return carry{p}, nil },
	}), r.AddScene(bonfire()))
}

type carry struct{ params *physics.Params }

func (c carry) Exchange(b *physics.Bus, dt float64) error {
	share := 1 - geom.Exp(-draughtRate.Get(c.params)*dt)
	wind, velocity := physics.GasVelocity.Read(b), sparkVelocity.Edit(b)
	for _, frame := range physics.GasFrame.Read(b) { // none until the gas has a region
		for i, p := range sparkPosition.Read(b) {
			if frame.Area().Contains(p) {
				velocity[i] = velocity[i].Lerp(frame.Sample(wind, p), share)
			}
		}
	}
	return nil
}

func bonfire() physics.Scene {
	air, fire := geom.R(0, 0, 2, 4), geom.V(1, 3.6)
	return physics.Scene{
		Name: "bonfire", Summary: "sparks ride up on warm air", Domain: sparks, View: air, Steps: 90,
		Build: func(w *physics.World) error {
			_, err := w.Add(Burst{At: fire, Count: 200, Speed: 1})
			return errors.Join(err,
				w.AddDomain(physics.Gas, "",
					physics.Region{Area: air, Columns: 16, Top: physics.Wall{Kind: physics.Open}},
					physics.Source{Area: geom.R(0.75, 3.5, 0.5, 0.25), Velocity: geom.V(0, -1.5), Smoke: 1}),
				w.Attach(draught))
		},
		Measure: func(w *physics.World) []physics.Figure {
			rise, positions := 0.0, sparkPosition.Read(w.Fields())
			for _, p := range positions {
				rise += (fire.Y - p.Y) / float64(len(positions))
			}
			return []physics.Figure{{Name: "rise", Value: rise}}
		},
	}
}
