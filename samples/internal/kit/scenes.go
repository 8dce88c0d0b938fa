package kit

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/save"
	"github.com/troupe2d/troupe/core/scene"
)

// FadeSeconds is how long a scene takes to fade out, and the next to fade in.
const FadeSeconds = 0.25

// Define defines a scene whose setup has two halves. Populate makes all that is
// state: controllers, actors and maps. Wire adds what is not: views, UI and hooks.
// It finds actors by their IDs, so it is also the hook for a scene that comes from a save.
func Define[A comparable](g *game.Game, route game.Route[A], populate func(*game.Stage, A) error, wire func(*game.Stage)) {
	route.Define(g, func(s *game.Stage, argument A) error {
		if err := populate(s, argument); err != nil {
			return err
		}
		wire(s)
		return nil
	})
	route.OnRestore(g, func(s *game.Stage) error {
		wire(s)
		return nil
	})
	save.Register[Autopilot](g, "autopilot")
}

// Autopilot is a global, so that each scene of a run knows who is playing.
type Autopilot struct{ On bool }

// opening is a global with no stored field, since it matters only before the game runs.
type opening struct{ skipTitle bool }

// SkipTitle asks a game that has yet to run to start past its title screen.
func SkipTitle(g *game.Game) { scene.Global[opening](g).skipTitle = true }

// StartsInPlay notes who is playing, and reports whether to leave the title screen out.
func StartsInPlay(g *game.Game, autopilot bool) bool {
	scene.Global[Autopilot](g).On = autopilot
	return autopilot || scene.Global[opening](g).skipTitle
}

// Piloted reports whether the game is playing itself.
func Piloted(s *game.Stage) bool { return scene.Global[Autopilot](s).On }

// Find returns a component of the actor that has an ID. Both must exist.
func Find[T any](s *game.Stage, id string) T { return scene.Require[T](s.Find(id)) }
