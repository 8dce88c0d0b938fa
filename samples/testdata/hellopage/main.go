// Hellopage is the sample hello as a program of its own, which is what a player would download.
package main

import (
	"log"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/hosts/ebiten"
	"github.com/troupe2d/troupe/samples/hello"
)

func main() {
	if err := hello.Sample().Play(game.New(ebiten.New(), game.Options{Title: "Hello"}), false); err != nil {
		log.Fatal(err)
	}
}
