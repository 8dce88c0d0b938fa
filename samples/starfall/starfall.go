// Package starfall is a shooter: four waves, then a mothership. It shows triggers
// with layers and masks, swept bullets, a dash, and controls on the screen that
// write to the same actions as the keys.
package starfall

import (
	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// fight is the scene that is played.
const fight game.Route[struct{}] = "battle"

var (
	move = input.Axis2D("Move")
	fire = input.Button("Fire")
	dash = input.Button("Dash")
)

// space is the part of the world that is seen.
var space = geom.R(0, 0, 400, 225)

// The collision layers. Two colliders meet only if each has the other in its mask.
const (
	shipLayer collide.LayerMask = 1 << iota
	enemyLayer
	boltLayer
	orbLayer
	starLayer
)

// record is a global: it outlives each battle's scene.
type record struct{ Best int }

func play(g *game.Game, autopilot bool) error {
	register(g)
	startSound(g)
	screens := newScreens(g)
	kit.Define(g, kit.Title, populateTitle, screens.ShowTitle)
	kit.Define(g, fight, populate, screens.wire)
	if kit.StartsInPlay(g, autopilot) {
		return fight.Run(g, struct{}{})
	}
	return kit.Title.Run(g, struct{}{})
}

func populateTitle(s *game.Stage, _ struct{}) error {
	s.Spawn(&sky{})
	s.Spawn(scene.At(200, 207), graphics.Sprite(craft.Frame(0)), loop(craft, shipRow))
	for i, kind := range []species{wisp, gunner, diver, rock} {
		at := [...]geom.Vec2{{X: 30, Y: 110}, {X: 364, Y: 40}, {X: 374, Y: 96}, {X: 48, Y: 186}}[i]
		s.Spawn(&scene.Transform{Position: at}, graphics.Sprite(craft.Frame(0)), loop(craft, bestiary[kind].row))
	}
	return nil
}

func populate(s *game.Stage, _ struct{}) error {
	controls := input.NewController(s.Scene, input.Options{SeeHeldKeys: true},
		move.Bind(input.WASD, input.Arrows, input.LeftStick, input.DPad),
		fire.Bind(key.Space, key.Z, key.MouseLeft, key.PadSouth, key.PadRightTrigger),
		dash.Bind(key.ShiftLeft, key.ShiftRight, key.X, key.MouseRight, key.PadWest, key.PadLeftTrigger),
		kit.PauseKeys(),
	)
	s.Spawn(&sky{})
	player := addShip(s, controls)
	s.Add(scene.NewActor(&battle{Ship: player, Lull: scene.Wait(lullSeconds)}).SetID("battle"))
	if kit.Piloted(s) {
		player.Actor().Add(&pilot{Source: controls.NewSource(player.Actor())})
	}
	return nil
}

// Sample describes the game to the launcher.
func Sample() kit.Sample {
	return kit.Sample{
		Name: "starfall", Summary: "A shooter with waves, a dash and a boss",
		Assets: art, Prepare: kit.PixelArt, Play: play,
		Figures: func(g *game.Game) kit.Figures {
			figures := kit.Figures{"scene": g.Current().Name(), "best": scene.Global[record](g).Best}
			for b := range scene.All[*battle](g.Current().Scene) {
				figures["score"], figures["wave"], figures["hull"] = b.Score, b.Wave, b.Ship.Hull
				figures["won"], figures["lost"] = b.Outcome == won, b.Outcome == lost
			}
			return figures
		},
	}
}
