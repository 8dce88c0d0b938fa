package garden

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/scene"
)

// gardenWalk ends at the cottage's door: directly at first, and later by the pond.
func gardenWalk(doorsPassed int) []geom.Vec2 {
	toDoor := []geom.Vec2{{X: 320, Y: 236}, {X: 320, Y: 130}}
	if doorsPassed == 0 {
		return toDoor
	}
	return append([]geom.Vec2{
		{X: 320, Y: 236}, {X: 346, Y: 330}, {X: 400, Y: 350}, {X: 500, Y: 340}, {X: 500, Y: 246},
	}, toDoor...)
}

// cottageWalk goes to see the cat, and out again.
func cottageWalk() []geom.Vec2 {
	return []geom.Vec2{{X: 76, Y: 96}, {X: 100, Y: 72}, {X: 140, Y: 96}, {X: 104, Y: 126}, {X: 104, Y: 160}}
}

// pilot walks the gardener along a route, by the same action as the keys.
type pilot struct {
	scene.Base
	Route  []geom.Vec2 // the points still to visit
	Source *input.Source
}

func addPilot(player *scene.Actor, route []geom.Vec2) {
	controls := scene.Require[*gardener](player).Move.Controller()
	player.Add(&pilot{Route: route, Source: controls.NewSource(player)})
}

func (p *pilot) Update(scene.Frame) {
	here := p.Actor().Transform().Position
	if len(p.Route) > 1 && here.Dist(p.Route[0]) < 3 {
		p.Route = p.Route[1:]
	}
	move.Set(p.Source, p.Route[0].Sub(here).Unit())
}
