package platformer

import (
	"image/color"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

var (
	cast   = graphics.GridSheet(asset.ImageFile("cast.png"), graphics.Grid{Width: 32, Height: 32})
	things = graphics.GridSheet(asset.ImageFile("things.png"), graphics.Grid{Width: 16, Height: 16})
	halo   = graphics.Whole(asset.ImageFile("halo.png"))
	logo   = graphics.Whole(asset.ImageFile("logo.png"))

	coinIcon, fullHeart, lostHeart = things.Frame(0), things.Frame(6), things.Frame(7)

	theme       = asset.MusicFile("sounds/theme.wav")
	jumpSound   = asset.SoundFile("sounds/jump.wav")
	springSound = asset.SoundFile("sounds/spring.wav")
	coinSound   = asset.SoundFile("sounds/coin.wav")
	stompSound  = asset.SoundFile("sounds/stomp.wav")
	hurtSound   = asset.SoundFile("sounds/hurt.wav")
	litSound    = asset.SoundFile("sounds/lit.wav")

	gold, paper = graphics.RGB(0xfbdd66), kit.Paper

	dust = particle.Effect{
		Burst: 6, Square: true, Direction: geom.V(0, -1), Spread: 2.8, Speed: particle.Between(15, 45), Drag: 4,
		Size: particle.Between(1, 3), Life: particle.Between(0.2, 0.4), Colors: []color.NRGBA{paper, graphics.RGBA(0xf7ead000)},
	}
	sparkle = particle.Effect{
		Burst: 12, Square: true, Speed: particle.Between(30, 80), Drag: 4, Size: particle.Between(1, 3),
		Life: particle.Between(0.3, 0.6), Colors: []color.NRGBA{paper, gold, gold}, Sizes: []float64{1, 1, 0},
	}
	flame = particle.Effect{
		Rate: 70, Shape: particle.Disc(6), Direction: geom.V(0, -1), Spread: 1, Speed: particle.Between(4, 22), Size: particle.Between(8, 14),
		Life: particle.Between(0.3, 0.6), Colors: []color.NRGBA{gold, graphics.RGB(0xe8832f), {}}, Blend: graphics.Additive,
	}
)

// weather returns what drifts through a room of some size.
func weather(kind string, size geom.Vec2) particle.Effect {
	tint, way, count := graphics.RGB(0xffb14a), geom.V(-1, 0.8), 70
	switch kind {
	case "motes":
		tint, way = graphics.RGB(0x9ff5dc), geom.V(0.2, -0.5)
	case "snow":
		tint, way, count = graphics.RGB(0xffffff), geom.V(-0.5, 1), 260
	}
	faded := tint
	faded.A = 0
	return particle.Effect{
		Burst: count, Rate: float64(count) / 4, Shape: particle.Box(size.X, size.Y), Life: particle.Between(2, 6),
		Direction: way, Spread: 0.9, Speed: particle.Between(6, 24), Square: true, Size: particle.Between(1, 2),
		Colors: []color.NRGBA{faded, tint, tint, tint, tint, faded}, Depth: 50,
	}
}
