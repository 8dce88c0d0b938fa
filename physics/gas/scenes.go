package gas

import (
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const (
	reynolds physics.Param[float64] = "gas.reynolds"
	columns  physics.Param[int]     = "gas.columns"
)

// columnsSpec has an odd default, so that one column lies on the centre line.
func columnsSpec() physics.ParamSpec {
	return physics.Number(columns, 65, 8, 1024, "cells across a scene's region")
}

// cavity is the lid-driven cavity of Ghia, Ghia and Shin, J. Comput. Phys. 48 (1982).
func cavity() physics.Scene {
	square := geom.R(0, 0, 1, 1)
	return physics.Scene{
		Name: "cavity", Summary: "a unit square of gas whose lid slides at speed 1, until the flow is steady",
		Domain: physics.Gas, View: square, Steps: 200 * 60,
		Params: []physics.ParamSpec{
			physics.Number(reynolds, 100, 1, 1e4, "the cavity's Reynolds number"), columnsSpec(),
		},
		Build: func(w *physics.World) error {
			if err := Viscosity.Set(w.Params(), 1/reynolds.Get(w.Params())); err != nil {
				return err
			}
			_, err := w.Add(physics.Region{Area: square, Columns: columns.Get(w.Params()), Top: physics.Wall{Velocity: geom.V(1, 0)}})
			return err
		},
		Done: steady, Measure: measureCavity, Table: upwards,
	}
}

// steady ends a run when no velocity has changed by a two-thousandth of the
// lid's speed in a second.
func steady() func(*physics.World) bool {
	var before []geom.Vec2
	next := 0.0
	return func(w *physics.World) bool {
		if w.Time() < next {
			return false
		}
		now := physics.GasVelocity.Read(w.Fields())
		same := slices.EqualFunc(now, before, func(a, b geom.Vec2) bool { return a.Dist(b) < 5e-4 })
		before, next = append(before[:0], now...), w.Time()+1
		return same
	}
}

// measureCavity finds the fastest return flow on the vertical centre line.
func measureCavity(w *physics.World) []physics.Figure {
	least, height := 0.0, 0.0
	for _, frame := range physics.GasFrame.Read(w.Fields()) {
		for row := range frame.Rows {
			p := geom.V(0.5, frame.Center(row*frame.Columns).Y)
			if u := frame.Sample(physics.GasVelocity.Read(w.Fields()), p).X; u < least {
				least, height = u, 1-p.Y
			}
		}
	}
	return []physics.Figure{{Name: "u_min", Value: least}, {Name: "y_of_u_min", Value: height}}
}

// upwards exports a field of the cavity as it is published: with y up and the
// lid at y = 1. Each row starts with its cell's centre.
func upwards(w *physics.World, field string) (physics.Table, error) {
	cells, err := w.Fields().Table(field)
	frames := physics.GasFrame.Read(w.Fields())
	if err != nil || len(frames) == 0 || len(cells.Rows) != frames[0].Columns*frames[0].Rows {
		return cells, err
	}
	frame, isVelocity := frames[0], field == string(physics.GasVelocity)
	if isVelocity {
		cells.Columns = []string{"u", "v"}
	}
	table := physics.Table{Columns: append([]string{"x", "y"}, cells.Columns...)}
	for j := range frame.Rows {
		for i := range frame.Columns {
			values := cells.Rows[(frame.Rows-1-j)*frame.Columns+i]
			if isVelocity {
				values[1] = -values[1]
			}
			p := frame.Center(j*frame.Columns + i)
			table.Rows = append(table.Rows, append([]float64{p.X, p.Y}, values...))
		}
	}
	return table, nil
}

func plume() physics.Scene {
	room := geom.R(0, 0, 2, 3)
	return physics.Scene{
		Name: "plume", Summary: "warm smoke rising round a post, in a room with no roof",
		Domain: physics.Gas, View: room, Steps: 360, Params: []physics.ParamSpec{columnsSpec()},
		Build: func(w *physics.World) error {
			for _, p := range []physics.Primitive{
				physics.Region{Area: room, Columns: columns.Get(w.Params()), Top: physics.Wall{Kind: physics.Open}},
				physics.Source{Area: geom.R(0.87, 2.75, 0.26, 0.1), Velocity: geom.V(0, -0.6), Smoke: 1},
				physics.Obstacle{Shape: physics.Circle(0.14), Position: geom.V(1.03, 1.8)},
			} {
				if _, err := w.Add(p); err != nil {
					return err
				}
			}
			return nil
		},
		Measure: measurePlume,
	}
}

func measurePlume(w *physics.World) []physics.Figure {
	smoke, fastest := 0.0, 0.0
	for _, frame := range physics.GasFrame.Read(w.Fields()) {
		for _, s := range physics.GasSmoke.Read(w.Fields()) {
			smoke += geom.Mul(s, frame.Cell*frame.Cell)
		}
	}
	for _, v := range physics.GasVelocity.Read(w.Fields()) {
		fastest = max(fastest, v.Dot(v))
	}
	return []physics.Figure{{Name: "smoke", Value: smoke}, {Name: "top_speed", Value: math.Sqrt(fastest)}}
}
