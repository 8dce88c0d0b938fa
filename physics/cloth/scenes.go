package cloth

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const (
	drapeCells physics.Param[int] = "drape.cells"
	chainLinks physics.Param[int] = "chain.links"
)

// drape is a curtain, gathered on five hooks, that swings down into folds.
func drape() physics.Scene {
	const hooks, width, gather = 5, 2.0, 0.8
	return physics.Scene{
		Name: "drape", Summary: "a gathered curtain that falls into folds", Domain: physics.Cloth,
		Params:   []physics.ParamSpec{physics.Number(drapeCells, 8, 2, 128, "cells between two of the curtain's hooks")},
		Settings: []physics.Setting{Damping.To(1.5), Bending.To(1000)},
		View:     geom.R(-1.2, -0.2, 2.4, 2), Steps: 300,
		Build: func(w *physics.World) error {
			cells := drapeCells.Get(w.Params())
			sheet := physics.Sheet{Area: geom.R(-width/2, 0, width, 1.5), Columns: (hooks-1)*cells + 1, Rows: 3*cells + 1, Tilt: 1}
			for i := range hooks {
				sheet.Pins = append(sheet.Pins, i*cells)
			}
			_, err := w.Add(sheet)
			positions := physics.ClothPosition.Edit(w.Fields())
			for i, p := range positions { // pleats, as deep as takes up the slack
				pleat := geom.Mul(0.2, geom.Sin(math.Pi*(hooks-1)*(p.X/width)))
				positions[i] = geom.Vec3{X: gather * p.X, Y: p.Y - geom.Mul(pleat, geom.Sin(sheet.Tilt)), Z: p.Z + geom.Mul(pleat, geom.Cos(sheet.Tilt))}
			}
			return err
		},
		Measure: func(w *physics.World) []physics.Figure {
			return measure(w, width/float64((hooks-1)*drapeCells.Get(w.Params())))
		},
	}
}

// chain is three metres of chain between two nails two metres apart.
func chain() physics.Scene {
	const length = 3
	return physics.Scene{
		Name: "chain", Summary: "a slack chain that settles into a catenary", Domain: physics.Cloth,
		Params:   []physics.ParamSpec{physics.Number(chainLinks, 30, 2, 10000, "how many links the chain has")},
		Settings: []physics.Setting{Damping.To(3)},
		View:     geom.R(-1.2, -0.3, 2.4, 1.6), Steps: 300,
		Build: func(w *physics.World) error {
			links := chainLinks.Get(w.Params())
			_, err := w.Add(physics.Chain{From: geom.V(-1, 0), To: geom.V(1, 0), Links: links, Length: length, Pins: []int{0, links}})
			positions := physics.ClothPosition.Edit(w.Fields())
			for i, p := range positions { // a V of the chain's own length
				positions[i].Y = (1 - math.Abs(p.X)) * math.Sqrt(length*length/4.0-1)
			}
			return err
		},
		Measure: func(w *physics.World) []physics.Figure {
			return measure(w, length/float64(chainLinks.Get(w.Params())))
		},
	}
}

// measure describes cloth whose links all have one length at rest.
func measure(w *physics.World, rest float64) []physics.Figure {
	var sag, stretch, speed float64
	positions := physics.ClothPosition.Read(w.Fields())
	for _, p := range positions {
		sag = max(sag, p.Y)
	}
	for _, e := range physics.ClothEdges.Read(w.Fields()) {
		a, b := positions[e[0]], positions[e[1]]
		stretch = max(stretch, geom.Hypot(geom.Hypot(a.X-b.X, a.Y-b.Y), a.Z-b.Z)/rest-1)
	}
	for _, v := range physics.ClothVelocity.Read(w.Fields()) {
		speed = max(speed, geom.Hypot(geom.Hypot(v.X, v.Y), v.Z))
	}
	return []physics.Figure{{Name: "sag", Value: sag}, {Name: "stretch", Value: stretch}, {Name: "speed", Value: speed}}
}
