// Package blocks is a game of falling blocks. It needs no colliders and no actor
// for each block: the rules are plain Go on a Grid, and one Drawer shows them.
package blocks

import (
	"github.com/troupe2d/troupe/core/game"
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

func play(g *game.Game, autopilot bool) error {
	g.Scene("round", func(s *game.Stage) error {
		controls := s.Controls(
			left.Bind(key.A, key.ArrowLeft),
			right.Bind(key.D, key.ArrowRight),
			turn.Bind(key.W, key.ArrowUp, key.X),
			turnBack.Bind(key.Z),
			lower.Bind(key.S, key.ArrowDown),
			drop.Bind(key.Space),
			restart.Bind(key.Enter, key.R),
		)
		actor := s.Add(scene.NewActor(newRound(g, controls), &display{}).SetID("round"))
		if autopilot {
			actor.Add(&pilot{source: controls.NewSource(actor)})
		}
		return nil
	})
	return g.Run("round")
}

// Sample describes the game to the launcher.
func Sample() kit.Sample {
	return kit.Sample{
		Name: "blocks", Summary: "Falling blocks on a grid",
		Assets: art, Prepare: kit.PixelArt, Play: play,
		Figures: func(g *game.Game) kit.Figures {
			r, all := scene.Require[*round](g.Current().Find("round")), scene.Global[record](g)
			return kit.Figures{"score": r.Score, "lines": r.Lines, "pieces": r.Dealt, "lost": r.Lost, "best": all.Best, "losses": all.Losses}
		},
	}
}
