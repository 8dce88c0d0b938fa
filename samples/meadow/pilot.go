package meadow

import (
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tilemap"
)

// pilot walks the tour that the map draws from the entrance. By the same actions as
// the keys, it cuts the brambles in its way and sows a flower now and then.
type pilot struct {
	scene.Base
	Source *input.Source
	Route  []geom.Vec2 // the points still to visit
	Sowing scene.Cooldown

	rambler *rambler
}

func (p *pilot) Attach() { p.rambler = scene.Require[*rambler](p.Actor()) }

func (p *pilot) Update(f scene.Frame) {
	r := p.rambler
	if len(p.Route) > 0 && r.body.Position.Dist(p.Route[0]) < 3 {
		p.Route = p.Route[1:]
	}
	if len(p.Route) == 0 {
		move.Set(p.Source, geom.Vec2{})
		return
	}
	move.Set(p.Source, p.Route[0].Sub(r.body.Position).Unit())

	p.Sowing.Tick(f)
	if thing := r.Land.at(r.ahead()); slices.Contains(r.Land.Brambles, thing) || thing == tilemap.Empty && p.Sowing.Use() {
		tend.Tap(p.Source)
	}
}
