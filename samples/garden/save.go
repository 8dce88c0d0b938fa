package garden

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/save"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// register names all that the game's saves hold. The names must never change.
func register(g *game.Game) {
	save.Register[journey](g, "journey")
	save.Register[gardener](g, "gardener")
	save.Register[kit.Gait](g, "gait")
	save.Register[hen](g, "hen")
	save.Register[obstacle](g, "obstacle")
	save.Register[door](g, "door")
	save.Register[mapBorder](g, "mapBorder")
	save.Register[pilot](g, "pilot")
	save.Share(g, "props", propSheet)
	save.Share(g, "gardener", gardenerSheet)
	save.Share(g, "lively", livelySheet)
}
