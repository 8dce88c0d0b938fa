package starfall

import (
	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/motion"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
)

// shot is anything that flies straight until it meets something or leaves: the
// ship's bolts, the enemies' orbs and the stars that they drop. Its collider's
// layer says which.
type shot struct{ scene.Base }

// addBolt fires for the ship. A bolt goes further in a step than it is long, so it
// is swept: it hits whatever lies along the way.
func addBolt(s *scene.Scene, at, direction geom.Vec2) {
	addShot(s, boltRow, at, motion.New(direction, 520), collide.Trigger(collide.Circle(2)).SetLayer(boltLayer).SetMask(enemyLayer))
}

func addOrb(s *scene.Scene, at, direction geom.Vec2, speed float64) {
	addShot(s, orbRow, at, motion.New(direction, speed), collide.Trigger(collide.Circle(3)).SetLayer(orbLayer).SetMask(shipLayer))
}

func addStar(s *scene.Scene, at geom.Vec2) {
	addShot(s, starRow, at, motion.New(geom.V(0, 1), 55), collide.Trigger(collide.Circle(12)).SetLayer(starLayer).SetMask(shipLayer))
}

func addShot(s *scene.Scene, row int, at geom.Vec2, flight *motion.Motion, touch *collide.Collider) {
	s.Spawn(
		&scene.Transform{Position: at},
		graphics.Sprite(craft.Frame(4*row)).SetDepth(shotDepth), loop(craft, row),
		flight, touch.SetSwept(true), &shot{},
	)
}

func (s *shot) Start() { scene.Require[*collide.Collider](s.Actor()).OnEnter(s, s.meet) }

func (s *shot) Update(scene.Frame) {
	if !space.Inset(-8).Contains(s.Actor().Transform().Position) {
		s.Actor().Dispose()
	}
}

func (s *shot) meet(c collide.Contact) {
	switch other := c.Other.Actor(); c.Self.Layer() {
	case boltLayer:
		particle.Play(s.Scene(), s.Actor().Transform().Position, sparks)
		scene.Require[*enemy](other).hurt(1)
	case orbLayer:
		if !scene.Require[*ship](other).hurt() {
			return // a dash goes through it
		}
	case starLayer:
		playAt(s.Scene(), starSound, other.Transform().Position)
		particle.Play(s.Scene(), other.Transform().Position, glitter)
		scene.Require[*graphics.Renderable](other).Flash(gold, 0.4)
		if player := scene.Require[*ship](other); player.Guns < maxGuns {
			player.Guns++
		} else {
			player.Hull = min(player.Hull+1, fullHull)
		}
	}
	s.Actor().Dispose()
}
