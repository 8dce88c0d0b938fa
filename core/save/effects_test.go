package save_test

import (
	"image/color"
	"testing"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
)

func TestASaveHoldsEmittersAndFlashesButNoParticles(t *testing.T) {
	r := newRig(t, game.Options{Lockstep: true}, func(s *game.Stage) {
		particle.Play(s.Scene, geom.V(5, 5), particle.Effect{
			Burst: 500, Shape: particle.Ring(1, 2), Life: particle.Between(0.2, 0.3), Colors: []color.NRGBA{graphics.RGB(0xff0000), {}},
		})
		s.Spawn(scene.At(0, 0), new(graphics.Renderable).Flash(graphics.RGB(0xffffff), 1))
	})
	r.play(func() {
		alive := func() int { return len(only[*particle.Emitter](r).AppendParticles(nil, 0)) }
		r.frames(5)
		faulttest.Equal(t, alive(), 500)
		data, flash, sums := r.snapshot(), only[*graphics.Renderable](r).LastFlash(), map[uint64]string{}
		for range 25 {
			r.frames(1)
			sums[r.Steps()] = r.Checksum()
		}
		faulttest.OK(t, r.restore(data, func() {}))
		faulttest.Equal(t, only[*graphics.Renderable](r).LastFlash(), flash)
		for range 20 {
			r.frames(1)
			faulttest.Equal(t, r.Checksum(), sums[r.Steps()])
			if r.Current().Len() == 2 {
				faulttest.Equal(t, alive(), 0)
			}
		}
		faulttest.Equal(t, r.Current().Len(), 1)
	})
}
