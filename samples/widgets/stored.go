package widgets

import (
	"errors"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
)

const bindingsFile = "bindings.json"

// loadBindings brings back the keys that the player chose in an earlier run. It
// waits, so it belongs in a scene's setup.
func loadBindings(s *game.Stage) error {
	file := s.Game().Storage().Read(bindingsFile)
	switch err := file.Wait(s.Task()); {
	case errors.Is(err, fault.NotFound):
		return nil
	case err != nil:
		return err
	}
	return s.Game().Bindings().Import(bindingsFile, file.Value())
}

func storeBindings(g *game.Game) { g.Storage().Write(bindingsFile, g.Bindings().Export()) }
