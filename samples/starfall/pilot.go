package starfall

import (
	"math"

	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/motion"
	"github.com/troupe2d/troupe/core/scene"
)

// pilot flies the ship by the same actions as the keys. In each step it tries a few
// headings, and takes the one that gets nearest its goal without being hit.
type pilot struct {
	scene.Base
	Source *input.Source

	ship *ship
}

func (p *pilot) Attach() { p.ship = scene.Require[*ship](p.Actor()) }

func (p *pilot) Update(scene.Frame) {
	here, goal := p.ship.body.Position, p.goal()
	best, least, peril := geom.Vec2{}, math.Inf(1), 0.0
	for i := range 9 {
		heading := geom.Heading(float64(i) * math.Pi / 4)
		if i == 8 {
			heading = goal.Sub(here).Scale(0.1).Limit(1)
		}
		risk := p.risk(heading.Scale(shipSpeed))
		if cost := here.Add(heading.Scale(10)).Dist(goal) + risk; cost < least {
			best, least, peril = heading, cost, risk
		}
	}
	move.Set(p.Source, best)
	fire.Set(p.Source, true)
	if peril > 150 && p.ship.Recharge.Ready() {
		dash.Tap(p.Source)
	}
}

// goal is a falling star, or else a place below where the nearest enemy will be.
func (p *pilot) goal() geom.Vec2 {
	here := p.ship.body.Position
	goal, nearest := geom.V(200, 190), math.Inf(1)
	for c := range scene.All[*collide.Collider](p.Scene()) {
		at := c.Actor().Transform().Position
		if c.Layer() == starLayer && at.Y > 110 {
			return at
		}
		if far := math.Abs(at.X - here.X); c.Layer() == enemyLayer && at.Y < here.Y-30 && far < nearest {
			lead := scene.Require[*motion.Motion](c.Actor()).Velocity().Scale(0.25)
			goal.X, nearest = at.Add(lead).X, far
		}
	}
	return goal
}

// risk adds up how deep into harm's way a velocity would take the ship. What is
// sooner counts for more.
func (p *pilot) risk(velocity geom.Vec2) (sum float64) {
	const looks, interval, margin = 7, 0.05, 9
	for c := range scene.All[*collide.Collider](p.Scene()) {
		if c.Layer()&(enemyLayer|orbLayer) == 0 {
			continue
		}
		at, drift := c.Actor().Transform().Position, scene.Require[*motion.Motion](c.Actor()).Velocity()
		reach := geom.Mul(c.Shape().Size().X, 0.5) + margin
		for look := 1; look <= looks; look++ {
			soon := geom.Mul(float64(look), interval)
			self := space.Inset(12).Clamp(p.ship.body.Position.Add(velocity.Scale(soon)))
			sum += geom.Mul(max(0, reach-self.Dist(at.Add(drift.Scale(soon)))), float64(2*(looks+1-look)))
		}
	}
	return sum
}
