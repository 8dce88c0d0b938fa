package couple

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const (
	floatDensity physics.Param[float64] = "float.density"
	floatSpacing physics.Param[float64] = "float.spacing"
)

func build(w *physics.World, primitives []physics.Primitive, couplings ...string) error {
	for _, p := range primitives {
		if _, err := w.Add(p); err != nil {
			return err
		}
	}
	for _, name := range couplings {
		if err := w.Attach(name); err != nil {
			return err
		}
	}
	return nil
}

func floatScene() physics.Scene {
	const width, height = 0.4, 0.2 // wide enough to float level
	tank, water := geom.R(0, 0, 0.8, 0.6), geom.R(0, 0.36, 0.8, 0.24)
	return physics.Scene{
		Name: "float", Summary: "a box is let into water, and floats", Domain: physics.Fluid, View: tank, Steps: 360,
		Params: []physics.ParamSpec{
			physics.Number(floatDensity, 0.5, 0.05, 20, "the box's density, where the water's is 1"),
			physics.Number(floatSpacing, 0.02, 0.002, 0.08, "the distance between particles"),
		},
		Build: func(w *physics.World) error {
			wall := func(x, y, width, height float64) physics.Body {
				return physics.Body{Kind: physics.Static, Shape: physics.Box(width, height), Position: geom.V(x, y)}
			}
			return build(w, []physics.Primitive{
				physics.Tank{Area: tank, Spacing: floatSpacing.Get(w.Params())},
				physics.Block{Area: water},
				physics.Body{Shape: physics.Box(width, height), Position: geom.V(0.4, water.Y-height/2), Density: floatDensity.Get(w.Params())},
				wall(0.4, 0.75, 1.4, 0.2), wall(-0.15, 0.3, 0.2, 0.7), wall(0.95, 0.3, 0.2, 0.7),
			}, Buoyancy)
		},
		Measure: func(w *physics.World) []physics.Figure {
			poses, particles := physics.RigidPose.Read(w.Fields()), physics.FluidPosition.Read(w.Fields())
			if len(poses) == 0 || len(particles) == 0 {
				return nil
			}
			// The level is twice the mean height of the water that is clear of the box.
			box, sum, count := poses[0].Position, 0.0, 0.0
			for _, p := range particles {
				if p.X < box.X-width*0.6 || p.X > box.X+width*0.6 {
					sum, count = sum+tank.H-p.Y, count+1
				}
			}
			level := tank.H - 2*sum/count
			return []physics.Figure{{Name: "submerged", Value: geom.Clamp((box.Y+height/2-level)/height, 0, 1)}}
		},
	}
}

func hammockScene() physics.Scene {
	tank := geom.R(0, 0, 1.2, 1)
	return physics.Scene{
		Name: "hammock", Summary: "a slack chain catches water and a ball", Domain: physics.Cloth, View: tank, Steps: 240,
		Build: func(w *physics.World) error {
			return build(w, []physics.Primitive{
				physics.Chain{From: geom.V(0.1, 0.35), To: geom.V(1.1, 0.35), Links: 24, Length: 1.3, Mass: 0.04, Pins: []int{0, 24}},
				physics.Tank{Area: tank, Spacing: 0.02},
				physics.Block{Area: geom.R(0.4, 0.14, 0.4, 0.16)},
				physics.Body{Shape: physics.Circle(0.06), Position: geom.V(0.55, 0.05), Density: 0.6},
			}, Pressure, Contact, Buoyancy)
		},
		Measure: func(w *physics.World) []physics.Figure {
			particles, spilt := physics.FluidPosition.Read(w.Fields()), 0
			for _, p := range particles {
				if p.Y > 0.9 {
					spilt++
				}
			}
			return []physics.Figure{{Name: "spilt", Value: float64(spilt) / float64(max(len(particles), 1))}}
		},
	}
}

func flagScene() physics.Scene {
	const columns, rows = 20, 12
	area, breeze := geom.R(0, 0, 3, 2), geom.V(5, 0)
	return physics.Scene{
		Name: "flag", Summary: "a flag flies in a smoky wind", Domain: physics.Cloth, View: area, Steps: 240,
		Build: func(w *physics.World) error {
			flag := physics.Sheet{Area: geom.R(0.6, 0.5, 1.2, 0.7), Columns: columns, Rows: rows}
			for row := range rows {
				flag.Pins = append(flag.Pins, row*columns)
			}
			side := physics.Wall{Kind: physics.Slippery}
			return build(w, []physics.Primitive{
				flag,
				physics.Region{Area: area, Columns: 48, Left: physics.Wall{Velocity: breeze}, Right: physics.Wall{Kind: physics.Open}, Top: side, Bottom: side},
				physics.Source{Area: geom.R(0, 1.5, 0.15, 0.2), Smoke: 1},
				physics.Obstacle{Shape: physics.Circle(0.14), Position: geom.V(0.7, 1.58)},
			}, Wind)
		},
		Measure: func(w *physics.World) []physics.Figure {
			return []physics.Figure{{Name: "span", Value: around(physics.ClothPosition.Read(w.Fields()), flat).W}}
		},
	}
}
