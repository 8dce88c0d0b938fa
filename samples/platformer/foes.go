package platformer

import (
	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/motion"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
)

// Foe hurts the hero, unless it is soft and the hero comes down on it.
type Foe struct {
	scene.Base
	Soft bool
}

// Start implements the component hook.
func (f *Foe) Start() {
	onTouch(f.Actor(), func(h *Hero) {
		at := f.Actor().Transform().Position
		if !f.Soft || h.motion.Velocity().Y <= 0 || h.feet().Y > at.Y {
			h.hurt()
			return
		}
		h.bounce(240)
		particle.Play(f.Scene(), at, sparkle)
		audio.Play(f.Scene(), stompSound)
		f.Actor().Dispose()
	})
}

// Patrol turns its actor round at walls, ledges and spikes.
type Patrol struct {
	scene.Base
	motion *motion.Motion
	look   *graphics.Renderable
}

// Attach implements the component hook.
func (p *Patrol) Attach() {
	p.motion = scene.Require[*motion.Motion](p.Actor())
	p.look = scene.Require[*graphics.Renderable](p.Actor())
}

// Update implements scene.Updater.
func (p *Patrol) Update(scene.Frame) {
	ahead := p.Actor().Transform().Position.Add(p.motion.Direction.Scale(10))
	if hit, ok := below(p.Scene(), ahead, 12, collide.DefaultLayer|foeLayer); !ok || hit.Fraction == 0 || hit.Collider != nil {
		p.motion.Direction.X *= -1
	}
	p.look.SetFlip(p.motion.Direction.X < 0, false)
}

// below looks down from a point for something on the layers.
func below(s *scene.Scene, from geom.Vec2, depth float64, layers collide.LayerMask) (collide.Hit, bool) {
	return collide.WorldOf(s).Ray(from, from.Add(geom.V(0, depth)), collide.Filter{Mask: layers})
}

// newFoe returns an enemy whose four frames begin at first.
func newFoe(at geom.Vec2, first int) *scene.Actor {
	return scene.NewActor(scene.At(at.X, at.Y), sensor(geom.V(14, 10), foeLayer), &Foe{Soft: true},
		graphics.Sprite(cast.Frame(first)).SetPivot(0.5, 25.0/32),
		graphics.Animate(cast, graphics.Clip{Name: "move", Frames: []int{first, first + 1, first + 2, first + 3}}))
}
