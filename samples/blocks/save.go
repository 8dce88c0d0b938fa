package blocks

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/save"
)

// register names all that the game's saves hold. The names must never change.
func register(g *game.Game) {
	save.Register[record](g, "record")
	save.Register[round](g, "round")
	save.Register[display](g, "display")
	save.Register[pilot](g, "pilot")
	save.Share(g, "tiles", tiles)
}
