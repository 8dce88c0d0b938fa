package main

import (
	"image"
	"testing"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/hosts/headless/playtest"
	"github.com/troupe2d/troupe/samples/blocks"
	"github.com/troupe2d/troupe/samples/internal/kit"
	"github.com/troupe2d/troupe/samples/meadow"
	"github.com/troupe2d/troupe/samples/starfall"
)

// playThrough plays a game as it is launched, from outside, and then checks that
// all of that replays.
func playThrough(t *testing.T, sample kit.Sample, autopilot bool, play func(*playtest.Player, func() kit.Figures)) {
	t.Parallel()
	launch := kit.Launch{Options: game.Options{Assets: sample.Assets, Size: image.Pt(800, 450), Fixed: &engine.FixedStep{}}}
	if err := sample.Prepare(&launch); err != nil {
		t.Fatal(err)
	}
	p := playtest.Start(t, func(g *game.Game) error { return sample.Play(g, autopilot) }, playtest.Options{Game: launch.Options, Record: true})
	play(p, func() kit.Figures { return sample.Figures(p.Game()) })
	p.CheckReplay()
}

func TestStarfallIsWon(t *testing.T) {
	playThrough(t, starfall.Sample(), true, func(p *playtest.Player, figures func() kit.Figures) {
		p.Until(90, "the mothership falls", func() bool { return figures()["won"] == true })
	})
}

func TestStarfallIsLostFromItsTitleScreen(t *testing.T) {
	playThrough(t, starfall.Sample(), false, func(p *playtest.Player, figures func() kit.Figures) {
		p.Click("Play")
		p.Until(60, "the ship is lost", func() bool { return figures()["lost"] == true })
	})
}

func TestBlocksClearsALine(t *testing.T) {
	playThrough(t, blocks.Sample(), true, func(p *playtest.Player, figures func() kit.Figures) {
		p.Until(30, "a line is cleared", func() bool { return figures()["lines"].(int) > 0 })
	})
}

func TestBlocksIsLostByDroppingEveryPiece(t *testing.T) {
	playThrough(t, blocks.Sample(), false, func(p *playtest.Player, figures func() kit.Figures) {
		p.Click("Play")
		for drops := 0; figures()["lost"] != true; drops++ {
			if drops == 100 {
				t.Fatal("100 pieces did not fill the well")
			}
			p.Tap(key.Space)
			p.Run(0.3)
		}
	})
}

func TestMeadowIsLeftByItsDoorAndEnteredAgain(t *testing.T) {
	playThrough(t, meadow.Sample(), true, func(p *playtest.Player, figures func() kit.Figures) {
		p.Until(15, "the rambler leaves the meadow", func() bool { return figures()["map"] != "meadow" })
		p.Until(15, "the rambler is back", func() bool { return figures()["map"] == "meadow" })
	})
}
