package fluid

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const columns physics.Param[int] = "fluid.columns"

// column returns a scene with a column of water, a metre wide, at the left of a
// tank.
func column(area geom.Rect, height float64) physics.Scene {
	return physics.Scene{
		Domain: physics.Fluid, View: area,
		Params: []physics.ParamSpec{physics.Number(columns, 20, 4, 300, "particles across a scene's column of water")},
		Build: func(w *physics.World) error {
			if _, err := w.Add(physics.Tank{Area: area, Spacing: 1 / float64(columns.Get(w.Params()))}); err != nil {
				return err
			}
			_, err := w.Add(physics.Block{Area: geom.R(0, area.H-height, 1, height)})
			return err
		},
	}
}

// damBreak is the collapsing column of Martin and Moyce, Phil. Trans. R. Soc. A
// 244 (1952). Its figures are in their terms.
func damBreak() physics.Scene {
	s := column(geom.R(0, 0, 8, 3), 2)
	s.Name, s.Summary, s.Steps = "dambreak", "a column of water, 1 wide and 2 high, collapses along a tank", 240
	s.Measure = func(w *physics.World) []physics.Figure {
		front := 0.0
		for _, t := range physics.FluidTank.Read(w.Fields()) {
			for _, p := range physics.FluidPosition.Read(w.Fields()) {
				front = max(front, p.X+geom.Mul(t.Spacing, 0.5))
			}
		}
		return []physics.Figure{
			{Name: "T", Value: w.Time() * math.Sqrt(2*w.Params().Gravity().Len())},
			{Name: "front", Value: front}, mass(w),
		}
	}
	return s
}

func stillTank() physics.Scene {
	const depth = 1.5
	s := column(geom.R(0, 0, 1, 2), depth)
	s.Name, s.Summary, s.Steps = "tank", "water 1.5 deep comes to rest", 360
	// The mean pressure is that half way down, and hydrostatic is 1 at rest.
	s.Measure = func(w *physics.World) []physics.Figure {
		pressures := physics.FluidPressure.Read(w.Fields())
		total, fastest := 0.0, 0.0
		for i, v := range physics.FluidVelocity.Read(w.Fields()) {
			total, fastest = total+pressures[i], max(fastest, v.Len())
		}
		figures := []physics.Figure{{Name: "top_speed", Value: fastest}, mass(w)}
		if still := float64(len(pressures)) * w.Params().Gravity().Y * depth / 2; still > 0 {
			figures = append(figures, physics.Figure{Name: "hydrostatic", Value: total / still})
		}
		return figures
	}
	return s
}

func mass(w *physics.World) physics.Figure {
	f := physics.Figure{Name: "mass"}
	for _, m := range physics.FluidMass.Read(w.Fields()) {
		f.Value += m
	}
	return f
}
