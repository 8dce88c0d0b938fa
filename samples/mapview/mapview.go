// Package mapview browses a Tiled map, or an Aseprite or TexturePacker atlas.
package mapview

import (
	"embed"
	"flag"
	"fmt"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/formats/atlas"
	"github.com/troupe2d/troupe/formats/tiled"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

//go:embed assets
var assets embed.FS

// viewer is what the command line asks for, and what was loaded for it.
type viewer struct {
	mapFile, atlasFile string
	whole              bool

	name  string // among the assets
	level *tiled.Map
	atlas *atlas.Atlas
}

// Sample describes the viewer to the launcher.
func Sample() kit.Sample {
	v := &viewer{name: "assets/island.tmx"}
	return kit.Sample{
		Name: "mapview", Summary: "Browse a Tiled map or a sprite atlas",
		Unsaved: true,
		Assets:  assets,
		Flags: func(flags *flag.FlagSet) {
			flags.StringVar(&v.mapFile, "map", "", "browse the Tiled map in `FILE`")
			flags.BoolVar(&v.whole, "whole", false, "draw all of the map's tiles and images at 1:1, for -shot")
			flags.StringVar(&v.atlasFile, "atlas", "", "show the frames and play the tags of the atlas in `FILE`")
		},
		Prepare: v.prepare, Play: v.play, Figures: v.figures,
	}
}

func (v *viewer) prepare(launch *kit.Launch) (err error) {
	if v.atlasFile != "" && (v.mapFile != "" || v.whole) {
		return fmt.Errorf("%w: -atlas goes with neither -map nor -whole", kit.ErrUsage)
	}
	if file := v.mapFile + v.atlasFile; file != "" {
		if launch.Options.Assets, v.name, err = launch.Open(file); err != nil {
			return err
		}
	}
	// A game would load in its scene's setup. This one must know the map's size,
	// and that the file is sound, before it opens a window.
	if v.atlasFile != "" {
		v.atlas, err = atlas.Load(launch.Options.Assets, v.name)
		return err
	}
	if v.level, err = tiled.Load(launch.Options.Assets, v.name); err != nil || !v.whole {
		return err
	}
	return prepareWhole(launch, v.level)
}

func (v *viewer) play(g *game.Game, autopilot bool) error {
	g.Scene("view", func(s *game.Stage) error {
		switch {
		case v.atlas != nil:
			browse(s, showAtlas(s, v.atlas), autopilot)
			return nil
		case v.whole:
			return showWhole(s, v.level)
		}
		level, err := v.level.Place(s.Scene, tiled.Options{})
		if err != nil {
			return err
		}
		if v.level.Background.A > 0 {
			s.View().SetBackground(v.level.Background)
		}
		browse(s, level.Bounds, autopilot)
		return nil
	})
	return g.Run("view")
}

func (v *viewer) figures(*game.Game) kit.Figures {
	if v.atlas != nil {
		return kit.Figures{"atlas_frames": len(v.atlas.Frames), "atlas_clips": len(v.atlas.Clips)}
	}
	return kit.Figures{"map_layers": len(v.level.Layers), "map_width": v.level.Bounds.W, "map_height": v.level.Bounds.H}
}
