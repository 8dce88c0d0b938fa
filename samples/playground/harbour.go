package playground

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/actors"
	"github.com/troupe2d/troupe/physics/cloth"
	"github.com/troupe2d/troupe/physics/couple"
	"github.com/troupe2d/troupe/physics/fluid"
	"github.com/troupe2d/troupe/physics/gas"
	"github.com/troupe2d/troupe/physics/rigid"
)

// From back to front.
const (
	backdropDepth = iota
	smokeDepth
	cargoDepth
	clothDepth
	waterDepth
	quayDepth
	handDepth
)

const (
	quayTop    = 304
	waterLevel = 328
	poleX      = 236
	jibY       = 168
)

// dock is the gap between the quays, and the air above it.
var dock = geom.R(290, 160, 384, 232)

var bollard = geom.V(682, quayTop-8)

var (
	cream = graphics.RGB(0xfff3dc)
	coral = graphics.RGB(0xf0564a)
	hemp  = graphics.RGB(0xf2cf8f)
)

// build makes the harbour. The couplings between its parts attach themselves.
func build(s *scene.Scene) error {
	if err := actors.World(s).Params().Set(
		physics.GravityY.To(520), fluid.Compression.To(0.04), gas.Buoyancy.To(0.3), gas.Fade.To(0.22),
		cloth.Substeps.To(6), rigid.Substeps.To(4), physics.Param[float64](couple.Wind+".across").To(6),
	); err != nil {
		return err
	}
	addAt(s, backdropDepth, &backdrop{})
	addAt(s, quayDepth, &quays{})

	addAt(s, waterDepth, actors.NewFluid(physics.Tank{Area: dock, Spacing: 8}, graphics.RGBA(0x1fb4e8a8),
		physics.Block{Area: geom.R(dock.X, waterLevel, dock.W, dock.Max().Y-waterLevel)}))

	open, smooth := physics.Wall{Kind: physics.Open}, physics.Wall{Kind: physics.Slippery}
	addAt(s, smokeDepth, actors.NewGas(
		physics.Region{Area: geom.R(0, 0, 800, quayTop-4), Columns: 64, Speed: 400, Left: physics.Wall{Velocity: geom.V(150, 0)}, Right: open, Top: smooth, Bottom: smooth},
		graphics.RGBA(0xfff0e6d8),
		physics.Source{Area: geom.R(62, 175, 26, 25), Velocity: geom.V(20, -150), Smoke: 1}))

	flag := physics.Sheet{Area: geom.R(poleX, 62, 120, 72), Columns: 16, Rows: 11, Mass: 300}
	for row := range flag.Rows {
		flag.Pins = append(flag.Pins, row*flag.Columns)
	}
	addAt(s, clothDepth, actors.NewSheet(flag, coral, cream, coral, cream, coral))
	// A sling hangs from the crane, and a mooring line trails in the water.
	addAt(s, clothDepth, actors.NewChain(physics.Chain{From: geom.V(560, jibY), To: geom.V(680, jibY), Length: 165, Links: 16, Mass: 5000, Pins: []int{0, 16}}, 3, hemp))
	addAt(s, clothDepth, actors.NewChain(physics.Chain{From: bollard, To: geom.V(540, 345), Links: 14, Pins: []int{0}}, 3, hemp))

	for _, wall := range []geom.Rect{
		geom.R(-100, quayTop, 100+dock.X, 200), geom.R(dock.Max().X, quayTop, 300, 200), geom.R(dock.X, dock.Max().Y+4, dock.W, 100),
		geom.R(-100, -2000, 100, 2400), geom.R(world.W, -2000, 100, 2400),
	} {
		s.Spawn(&scene.Transform{Position: wall.Center()}, actors.NewBody(physics.Body{Kind: physics.Static, Shape: physics.Box(wall.W, wall.H), Friction: 0.8}))
	}
	for _, at := range []geom.Vec2{{X: 166, Y: 289}, {X: 198, Y: 289}, {X: 183, Y: 259}, {X: 370, Y: 290}, {X: 450, Y: 200}} {
		addCargo(s, crate, at)
	}
	addCargo(s, ball, geom.V(612, 140))
	addCargo(s, ball, geom.V(600, 300))
	return nil
}

type layered interface {
	scene.Component
	SetDepth(float64)
}

func addAt(s *scene.Scene, depth float64, c layered) {
	c.SetDepth(depth)
	s.Spawn(c)
}
