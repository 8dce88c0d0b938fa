// This program is the only part of the game that knows its platform.
package main

import (
	"log"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/hosts/ebiten"

	"mygame/sim"
)

func main() {
	if err := sim.Play(game.New(ebiten.New(), sim.Options())); err != nil {
		log.Fatal(err)
	}
}
