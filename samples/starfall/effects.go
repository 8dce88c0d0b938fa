package starfall

import (
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
)

var flame = []color.NRGBA{white, gold, graphics.RGB(0xf0784a), graphics.RGBA(0xb03a6a00)}

var (
	exhaust = particle.Effect{
		Rate: 90, Shape: particle.Box(4, 0), Life: particle.Between(0.15, 0.35),
		Direction: geom.V(0, 1), Spread: 0.3, Speed: particle.Between(50, 80),
		Size: particle.Between(4, 7), Sizes: []float64{1, 0.3}, Colors: []color.NRGBA{teal, graphics.RGBA(0x4160e000)},
		Blend: graphics.Additive, Depth: enemyDepth,
	}
	// sparks fly back from a bolt that has struck.
	sparks = particle.Effect{
		Burst: 5, Life: particle.Between(0.12, 0.3), Direction: geom.V(0, 1), Spread: 2.6, Speed: particle.Between(50, 130), Drag: 5,
		Square: true, Size: particle.Exactly(1), Colors: flame, Depth: blastDepth,
	}
	embers = particle.Effect{
		Burst: 26, Shape: particle.Disc(5), Outward: true, Life: particle.Between(0.35, 0.8), Speed: particle.Between(40, 170), Drag: 3.5,
		Gravity: geom.V(0, 50), Square: true, Size: particle.Between(1, 2.5), Colors: flame, Depth: blastDepth,
	}
	glitter = particle.Effect{
		Burst: 20, Shape: particle.Ring(6, 6), Outward: true, Life: particle.Between(0.4, 0.5), Speed: particle.Exactly(80), Speeds: []float64{1, 0},
		Size: particle.Exactly(7), Sizes: []float64{1, 0}, Colors: []color.NRGBA{white, gold}, Blend: graphics.Additive, Depth: blastDepth,
	}
)

// addExhaust gives the ship a child, whose particles are left behind in the world.
func addExhaust(ship *scene.Actor) {
	scene.NewActor(scene.At(0, 9), particle.New(exhaust)).SetParent(ship)
}

// shake moves only the picture, so a step may ask for it and still replay.
func shake(s *scene.Scene, strength, seconds float64) { graphics.MainView(s).Shake(strength, seconds) }
