package starfall

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/save"
)

// register names all that the game's saves hold. The names must never change.
func register(g *game.Game) {
	save.Register[record](g, "record")
	save.Register[battle](g, "battle")
	save.Register[ship](g, "ship")
	save.Register[fence](g, "fence")
	save.Register[enemy](g, "enemy")
	save.Register[shot](g, "shot")
	save.Register[fleeting](g, "fleeting")
	save.Register[sky](g, "sky")
	save.Register[pilot](g, "pilot")
	save.Share(g, "craft", craft)
	save.Share(g, "boss", bossSheet)
	save.Share(g, "blast", blastSheet)
}
