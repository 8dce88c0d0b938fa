package garden

import (
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
)

var petal = graphics.RGB(0xffd3e2)

var (
	smoke = particle.Effect{
		Rate: 7, Shape: particle.Box(6, 0), Life: particle.Between(2, 3), Direction: geom.V(0, -1), Spread: 0.5, Speed: particle.Between(5, 8),
		Gravity: geom.V(7, 0), Size: particle.Between(14, 20), Sizes: []float64{0.4, 1, 1.3},
		Colors: []color.NRGBA{graphics.RGBA(0xf4f0ffd0), graphics.RGBA(0xf4f0ff80), {}}, Layer: air,
	}
	blossom = particle.Effect{
		Rate: 5, Shape: particle.Disc(17), Life: particle.Between(2.5, 4), Direction: geom.V(1, 1), Spread: 0.9, Speed: particle.Between(9, 16),
		Square: true, Size: particle.Between(1.5, 2), Colors: []color.NRGBA{petal, petal, petal, {}}, Layer: air,
	}
	embers = particle.Effect{
		Rate: 5, Shape: particle.Box(10, 2), Life: particle.Between(0.4, 0.9), Direction: geom.V(0, -1), Spread: 0.6, Speed: particle.Between(8, 16),
		Square: true, Size: particle.Exactly(1), Colors: []color.NRGBA{graphics.RGB(0xfbdd66), graphics.RGB(0xf0784a), {}}, Layer: air,
	}
)
