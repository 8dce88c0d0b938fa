package meadow

import (
	"fmt"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/formats/tiled"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// placeMap reads a map and adds it to a scene. The tilesets say what is solid.
func placeMap(s *game.Stage, name string, spawn tiled.Spawners) (*tiled.Map, *tiled.Level, error) {
	file, err := tiled.Load(assets, "assets/"+name+".tmx")
	if err != nil {
		return nil, nil, err
	}
	level, err := file.Place(s.Scene, tiled.Options{AmongActors: "things", SolidProperty: "solid", Spawn: spawn})
	return file, level, err
}

func populateTitle(s *game.Stage, _ struct{}) error {
	_, _, err := placeMap(s, start.Map, tiled.Spawners{"gem": func(tiled.Object) error { return nil }}) // no spoilers
	return err
}

func populate(s *game.Stage, at place) error {
	all := scene.Global[progress](s)
	if at == start { // no door leads here, so this is a new game
		*all = progress{}
	}
	var entrance, tour *tiled.Object
	pick := func(into **tiled.Object) func(tiled.Object) error {
		return func(o tiled.Object) error {
			if o.Name == at.Entrance {
				*into = &o
			}
			return nil
		}
	}
	file, level, err := placeMap(s, at.Map, tiled.Spawners{
		"entrance": pick(&entrance),
		"tour":     pick(&tour),
		"gem":      func(o tiled.Object) error { return addGem(s, o, at.Map) },
		"door":     func(o tiled.Object) error { return addDoor(s, o) },
		"glow":     func(o tiled.Object) error { return addGlow(s, o) },
	})
	if err != nil {
		return err
	}
	if entrance == nil {
		return fmt.Errorf("map %q has no entrance named %q", at.Map, at.Entrance)
	}

	// With SeeHeldKeys, a key held through a door keeps the rambler walking.
	controls := input.NewController(s.Scene, input.Options{SeeHeldKeys: true},
		move.Bind(input.WASD, input.Arrows, input.LeftStick, input.DPad),
		tend.Bind(key.Space, key.E, key.PadSouth),
		kit.PauseKeys(),
	)
	player := addRambler(s, entrance.Position, addLand(s, at.Map, file, level), controls)
	if kit.Piloted(s) && tour != nil {
		player.Add(&pilot{Route: tour.Points, Source: controls.NewSource(player), Sowing: scene.Cooldown{Period: 0.9}})
	}
	return nil
}

func wire(s *game.Stage, screens kit.Screens) {
	player := kit.Find[*rambler](s, "player")
	graphics.SortByY(s.Scene, graphics.Layers(0))
	s.View().Follow(graphics.CameraFollow{
		Target: player.Actor(), Offset: geom.V(0, -16), Bounds: player.Land.Things.Bounds(), Smoothing: 0.15,
	})
	addHUD(s, screens, player)
	audio.PlayMusic(s, tuneOf(player.Land.Map), 1.5) // the same tune carries on, and another crosses over
}
