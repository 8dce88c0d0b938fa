package meadow

import (
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
)

// The one-shots are on layer 1, in front of all that sorts by y.
var (
	sparkle = particle.Effect{
		Burst: 22, Shape: particle.Disc(4), Outward: true, Life: particle.Between(0.4, 0.9), Speed: particle.Between(25, 75), Drag: 4,
		Gravity: geom.V(0, -45), Size: particle.Between(4, 7), Sizes: []float64{1, 0.8, 0}, Colors: []color.NRGBA{graphics.RGB(0xffffff), gold},
		Blend: graphics.Additive, Layer: 1,
	}
	clippings = tossed(16, 0x2f6b3c)
	petals    = tossed(8, 0xfff0d8)
	// droplets come at a rate that the rambler sets.
	droplets = particle.Effect{
		Shape: particle.Box(12, 2), Life: particle.Between(0.25, 0.4), Direction: geom.V(0, -1), Spread: 1.4, Speed: particle.Between(30, 55),
		Gravity: geom.V(0, 240), Square: true, Size: particle.Between(1, 1.6), Colors: fading(0xe6fbff), Depth: 0.5,
	}
)

// tossed returns specks that are thrown up from a cell, and fall.
func tossed(count int, rgb uint32) particle.Effect {
	return particle.Effect{
		Burst: count, Shape: particle.Box(12, 8), Life: particle.Between(0.35, 0.6), Direction: geom.V(0, -1), Spread: 2, Speed: particle.Between(30, 70),
		Gravity: geom.V(0, 200), Drag: 1.5, Square: true, Size: particle.Between(1, 2.5), Colors: fading(rgb), Layer: 1,
	}
}

// motes returns specks of light that rise about a glow.
func motes(tint color.NRGBA) particle.Effect {
	tint.A = 0xff
	return particle.Effect{
		Rate: 3, Shape: particle.Disc(20), Life: particle.Between(1.5, 3), Speed: particle.Between(1, 5), Gravity: geom.V(0, -4),
		Size: particle.Between(3, 5), Colors: []color.NRGBA{{}, tint, tint, {}}, Blend: graphics.Additive, Layer: 1,
	}
}

func fading(rgb uint32) []color.NRGBA {
	return []color.NRGBA{graphics.RGB(rgb), graphics.RGB(rgb), graphics.RGB(rgb), {}}
}
