// Package sled is a mountain with gaps in it. Draw a track across them, ride it,
// rewind when that goes wrong, and draw it better. Every piece of the track is an
// actor with a static body, the sled and its rider are two bodies and a joint, and
// the scarf is a chain.
package sled

import (
	"embed"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/save"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/actors"
	"github.com/troupe2d/troupe/physics/cloth"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

//go:embed art sounds
var files embed.FS

var (
	pushSound  = asset.SoundFile("sounds/push.wav")
	landSound  = asset.SoundFile("sounds/land.wav")
	crashSound = asset.SoundFile("sounds/crash.wav")
	starSound  = asset.SoundFile("sounds/star.wav")
	homeSound  = asset.SoundFile("sounds/home.wav")
)

var (
	move    = input.Axis2D("Move")
	draw    = input.Button("Draw")
	erase   = input.Button("Erase")
	undo    = input.Button("Undo")
	toggle  = input.Button("Ride")
	rewind  = input.Button("Rewind")
	restart = input.Button("Restart")
)

const mountain game.Route[struct{}] = "mountain"

func play(g *game.Game, autopilot bool) error {
	register(g)
	g.Preload(pushSound, landSound, crashSound, starSound, homeSound)
	screens := newScreens(g)
	kit.Define(g, kit.Title, populateTitle, screens.ShowTitle)
	kit.Define(g, mountain, populate, func(s *game.Stage) { wire(s, screens) })
	if kit.StartsInPlay(g, autopilot) {
		return mountain.Run(g, struct{}{})
	}
	return kit.Title.Run(g, struct{}{})
}

// register names all that the game's saves hold. The names must never change.
func register(g *game.Game) {
	save.Register[ride](g, "ride")
	save.Register[sledge](g, "sledge")
	save.Register[rider](g, "rider")
	save.Register[pencil](g, "pencil")
	save.Register[rail](g, "rail")
	save.Register[ledge](g, "ledge")
	save.Register[skyline](g, "skyline")
	save.Register[pilot](g, "pilot")
}

func populateTitle(s *game.Stage, _ struct{}) error {
	addScenery(s.Scene, viewSize.Scale(0.5))
	return nil
}

func populate(s *game.Stage, _ struct{}) error {
	if err := actors.World(s.Scene).Params().Set(physics.GravityY.To(420), cloth.Damping.To(14), cloth.Substeps.To(4)); err != nil {
		return err
	}
	controls := s.Controls(
		move.Bind(input.WASD, input.Arrows, input.LeftStick),
		draw.Bind(key.F, key.PadSouth),
		erase.Bind(key.E, key.PadEast),
		undo.Bind(key.Z, key.PadWest),
		toggle.Bind(key.Space, key.PadNorth),
		rewind.Bind(key.Q, key.PadLeft),
		restart.Bind(key.R, key.PadUp),
		kit.PauseKeys(),
	)
	for i := range ledges {
		addLedge(s.Scene, i)
	}
	eye := addScenery(s.Scene, start.Add(lookAhead))
	r, err := addRide(s.Scene, controls, eye)
	if err != nil {
		return err
	}
	p := addPencil(s.Scene, controls, eye)
	if kit.Piloted(s) {
		s.Spawn(&pilot{Ride: r, Pencil: p, Source: controls.NewSource(nil)})
	}
	return nil
}

// Sample describes the game to the launcher.
func Sample() kit.Sample {
	return kit.Sample{
		Name: "sled", Summary: "Draw a track, ride it, rewind",
		Assets: files, Play: play,
		Figures: func(g *game.Game) kit.Figures {
			s := g.Current()
			figures := kit.Figures{"scene": s.Name()}
			if s.Name() == string(mountain) {
				r := kit.Find[*ride](s, "ride")
				now := r.now()
				figures["x"], figures["y"], figures["stars"] = now.Sled.Position.X, now.Sled.Position.Y, now.stars()
				figures["won"], figures["crashes"], figures["rewinds"] = now.Fate == home, r.Crashes, r.Rewinds
				figures["rails"] = len(kit.Find[*pencil](s, "pencil").Rails)
			}
			return figures
		},
	}
}
