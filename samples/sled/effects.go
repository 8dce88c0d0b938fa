package sled

import (
	"image/color"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
)

var (
	melting = []color.NRGBA{snow, graphics.RGBA(0xffffff00)}

	powder = particle.Effect{
		Life: particle.Between(0.25, 0.6), Direction: geom.V(0, -1), Spread: 1.6, Speed: particle.Between(20, 90),
		Gravity: geom.V(0, 160), Size: particle.Between(3, 8), Colors: melting, Depth: snowDepth,
	}
	puff = particle.Effect{
		Burst: 40, Life: particle.Between(0.4, 0.9), Speed: particle.Between(40, 190), Drag: 3,
		Size: particle.Between(6, 16), Colors: melting, Depth: snowDepth,
	}
	sparkle = particle.Effect{
		Burst: 30, Life: particle.Between(0.3, 0.7), Speed: particle.Between(60, 200), Drag: 4,
		Size: particle.Between(5, 10), Sizes: []float64{1, 0}, Colors: []color.NRGBA{snow, gold, gold}, Depth: snowDepth,
	}
	confetti = particle.Effect{
		Burst: 120, Life: particle.Between(1, 2), Direction: geom.V(0.5, -1), Spread: 1.6, Speed: particle.Between(120, 480), Drag: 2, Gravity: geom.V(0, 200),
		Square: true, Size: particle.Between(3, 5), Spin: particle.Between(-9, 9), Colors: []color.NRGBA{gold, berry, ice, {}}, Depth: snowDepth,
	}
	snowfall = particle.Effect{
		Burst: 420, Rate: 60, Shape: particle.Box(world.W, world.H), Life: particle.Between(4, 10), Direction: geom.V(-0.4, 1), Spread: 0.6,
		Speed: particle.Between(18, 40), Size: particle.Between(3, 7), Sizes: []float64{0, 1, 1, 1, 1, 1, 0}, Depth: snowDepth,
	}
)

// throwPowder sprays snow from the runners, and thuds if the sled's velocity has just changed by much.
func (r *ride) throwPowder(sled motion, jolt float64) {
	for _, contact := range r.Sled.Contacts() {
		r.Powder.BurstAt(contact.Point, int(min(sled.Velocity.Len()/120, 3)))
		if jolt > 50 {
			r.Powder.BurstAt(contact.Point, 16)
			audio.Play(r.Scene(), landSound).SetVolume(min(jolt/200, 1))
		}
		return
	}
}
