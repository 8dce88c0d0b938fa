// Package meadow is a hunt for gems in two maps made for the Tiled editor. It shows
// tiles that are solid, that slow you, that move and that sort by y; objects spawned
// by class; and tile edits that last from one visit to the next.
package meadow

import (
	"embed"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

//go:embed assets
var assets embed.FS

// explore is the scene that is played. Its argument picks the map.
const explore game.Route[place] = "explore"

// place is a map, and the name of one of its entrances.
type place struct{ Map, Entrance string }

var start = place{"meadow", "lane"}

// allGems is how many the two maps have between them.
const allGems = 8

// progress is a global: what must outlast a map's scene.
type progress struct {
	Found []find
	Edits []edit
	Doors int // passed so far
}

// find is a gem that is gone from its map.
type find struct {
	Map    string
	Object int
}

var (
	move = input.Axis2D("Move")
	tend = input.Button("Tend")
)

func play(g *game.Game, autopilot bool) error {
	register(g)
	g.Preload(gemSound, tendSound, splashSound)
	screens := newScreens(g)
	kit.Define(g, kit.Title, populateTitle, func(s *game.Stage) {
		graphics.SortByY(s.Scene, graphics.Layers(0))
		s.View().LookAt(geom.V(328, 150))
		screens.ShowTitle(s)
		audio.PlayMusic(s, tuneOf(start.Map), 1)
	})
	kit.Define(g, explore, populate, func(s *game.Stage) { wire(s, screens) })
	if kit.StartsInPlay(g, autopilot) {
		return explore.Run(g, start)
	}
	return kit.Title.Run(g, struct{}{})
}

// Sample describes the game to the launcher.
func Sample() kit.Sample {
	return kit.Sample{
		Name: "meadow", Summary: "A Tiled world with walls, water, tile editing and a cave",
		Assets: assets, Prepare: kit.PixelArt, Play: play,
		Figures: func(g *game.Game) kit.Figures {
			all := scene.Global[progress](g)
			figures := kit.Figures{"scene": g.Current().Name(), "gems": len(all.Found), "edits": len(all.Edits), "doors": all.Doors}
			for r := range scene.All[*rambler](g.Current().Scene) {
				figures["map"], figures["x"], figures["y"] = r.Land.Map, r.body.Position.X, r.body.Position.Y
			}
			return figures
		},
	}
}
