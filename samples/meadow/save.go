package meadow

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/save"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// register names all that the game's saves hold. The names must never change.
func register(g *game.Game) {
	save.Register[progress](g, "progress")
	save.Register[land](g, "land")
	save.Register[rambler](g, "rambler")
	save.Register[kit.Gait](g, "gait")
	save.Register[cursor](g, "cursor")
	save.Register[ripples](g, "ripples")
	save.Register[gem](g, "gem")
	save.Register[door](g, "door")
	save.Register[pilot](g, "pilot")
	save.Share(g, "rambler", ramblerSheet)
}
