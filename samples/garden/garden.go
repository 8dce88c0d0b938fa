// Package garden is a walk round a garden and into its cottage. It shows animated
// sprites sorted by y, a camera that follows, a minimap as a second view, and two
// scenes joined by a door.
package garden

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// A route is a scene's name, with the type of the argument that it takes.
const (
	outdoors game.Route[arrival] = "garden"
	indoors  game.Route[arrival] = "cottage"
)

// arrival says how the gardener comes into a scene.
type arrival struct {
	At     geom.Vec2
	Facing facing
}

// journey is a global: it outlives the scenes.
type journey struct {
	Doors int // passed so far
}

// The layers, back to front.
const (
	floor    graphics.Layer = iota
	standing                // sorted by y
	mapMarks                // seen only in the minimap
)

func play(g *game.Game, autopilot bool) error {
	outdoors.Define(g, func(s *game.Stage, from arrival) error {
		plantGarden(s)
		player := addGardener(s, from, lawn.Inset(16))
		s.Spawn(&door{
			Sill: geom.R(311, 136, 18, 9), To: indoors, Arrival: arrival{geom.V(104, 136), up},
			Visitor: player.Transform(), game: g,
		})
		s.View().SetLayers(graphics.Layers(floor, standing))
		s.View().Follow(graphics.CameraFollow{Target: player, Offset: geom.V(0, -36), Bounds: lawn, Smoothing: 0.15})
		addMinimap(s, player)
		if autopilot {
			addPilot(player, gardenWalk(scene.Global[journey](s).Doors))
		}
		return nil
	})
	indoors.Define(g, func(s *game.Stage, from arrival) error {
		furnishCottage(s)
		player := addGardener(s, from, geom.R(14, 60, 180, 85))
		s.Spawn(&door{
			Sill: geom.R(92, 143, 24, 9), To: outdoors, Arrival: arrival{geom.V(320, 152), down},
			Visitor: player.Transform(), game: g,
		})
		s.View().LookAt(geom.V(104, 80))
		if autopilot {
			addPilot(player, cottageWalk())
		}
		return nil
	})
	return outdoors.Run(g, arrival{geom.V(204, 240), right})
}

// door changes the scene when its visitor steps on the sill.
type door struct {
	scene.Base
	Sill    geom.Rect
	To      game.Route[arrival]
	Arrival arrival
	Visitor *scene.Transform
	game    *game.Game
}

func (d *door) Phase() scene.Phase { return scene.LateUpdate }

func (d *door) Update(scene.Frame) {
	if d.Sill.Contains(d.Visitor.Position) {
		scene.Global[journey](d.Scene()).Doors++
		d.To.Go(d.game, d.Arrival)
		d.SetEnabled(false) // this scene plays on while the next one loads
	}
}

// Sample describes the game to the launcher.
func Sample() kit.Sample {
	return kit.Sample{
		Name: "garden", Summary: "Animated sprites, a following camera, a minimap and two scenes",
		Assets: art, Prepare: kit.PixelArt, Play: play,
		Figures: func(g *game.Game) kit.Figures {
			at := g.Current().Find("player").Transform().Position
			return kit.Figures{"scene": g.Current().ID(), "doors": scene.Global[journey](g).Doors, "x": at.X, "y": at.Y}
		},
	}
}
