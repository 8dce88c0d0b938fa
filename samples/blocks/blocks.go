// Package blocks is a game of falling blocks. It needs no colliders and no actor
// for each block: the rules are plain Go on a Grid, and one Drawer shows them.
package blocks

import (
	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

var (
	left     = input.Button("Left")
	right    = input.Button("Right")
	turn     = input.Button("Turn")
	turnBack = input.Button("TurnBack")
	lower    = input.Button("Lower")
	drop     = input.Button("Drop")
	restart  = input.Button("Restart")
)

// record is a global: it outlives each round's scene.
type record struct {
	Best, Losses int
}

// playing is the scene of one round.
const playing game.Route[struct{}] = "round"

func play(g *game.Game, autopilot bool) error {
	register(g)
	g.Preload(turnSound, lockSound, linesSound, lostSound)
	audio.PlayMusic(g, theme, 1)
	screens := newScreens(g)
	kit.Define(g, kit.Title, populateTitle, screens.ShowTitle)
	kit.Define(g, playing, populate, func(s *game.Stage) { wire(s, screens) })
	if kit.StartsInPlay(g, autopilot) {
		return playing.Run(g, struct{}{})
	}
	return kit.Title.Run(g, struct{}{})
}

func populateTitle(s *game.Stage, _ struct{}) error {
	s.Spawn(scene.At(0, 0), graphics.Sprite(dusk).SetPivot(0, 0))
	return nil
}

func populate(s *game.Stage, _ struct{}) error {
	controls := s.Controls(
		left.Bind(key.A, key.ArrowLeft, key.PadLeft, key.PadLeftStickLeft),
		right.Bind(key.D, key.ArrowRight, key.PadRight, key.PadLeftStickRight),
		turn.Bind(key.W, key.ArrowUp, key.X, key.PadSouth),
		turnBack.Bind(key.Z, key.PadEast),
		lower.Bind(key.S, key.ArrowDown, key.PadDown, key.PadLeftStickDown),
		drop.Bind(key.Space, key.PadUp, key.PadNorth),
		restart.Bind(key.R),
		kit.PauseKeys(),
	)
	r := &round{Controls: controls, Well: newWell(), Repeat: scene.Cooldown{Period: repeatEvery}}
	actor := s.Add(scene.NewActor(r, &display{}).SetID("round"))
	r.deal()
	if kit.Piloted(s) {
		actor.Add(&pilot{Source: controls.NewSource(actor)})
	}
	return nil
}

// Sample describes the game to the launcher.
func Sample() kit.Sample {
	return kit.Sample{
		Name: "blocks", Summary: "Falling blocks on a grid",
		Assets: art, Prepare: kit.PixelArt, Play: play,
		Figures: func(g *game.Game) kit.Figures {
			all := scene.Global[record](g)
			figures := kit.Figures{"scene": g.Current().Name(), "best": all.Best, "losses": all.Losses}
			for r := range scene.All[*round](g.Current().Scene) {
				figures["score"], figures["lines"], figures["pieces"], figures["lost"] = r.Score, r.Lines, r.Dealt, r.Lost
			}
			return figures
		},
	}
}
