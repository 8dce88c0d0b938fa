package sim

import (
	"image/color"

	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/formats/tiled"
)

// gemTaken is emitted on the scene.
var gemTaken = event.New[*gem]("gem taken")

var sparkle = particle.Effect{
	Burst: 24, Life: particle.Between(0.4, 0.9), Speed: particle.Between(25, 80), Drag: 4,
	Size: particle.Between(4, 7), Sizes: []float64{1, 0},
	Colors: []color.NRGBA{graphics.RGB(0xffffff), graphics.RGB(0xfbdd66)},
	Blend:  graphics.Additive, Layer: 1,
}

// gem goes when the player touches it.
type gem struct{ scene.Base }

// newGem returns an actor with the picture and the animation that Tiled shows.
func newGem(o tiled.Object) *scene.Actor {
	return o.Actor().Add(collide.Trigger(collide.Circle(8)).SetMask(playerLayer), &gem{})
}

func (g *gem) Start() {
	scene.Require[*collide.Collider](g.Actor()).OnEnter(g, func(collide.Contact) {
		particle.Play(g.Scene(), g.Actor().Transform().Position, sparkle)
		gemTaken.Emit(g.Scene(), g)
		g.Actor().Dispose()
	})
}
