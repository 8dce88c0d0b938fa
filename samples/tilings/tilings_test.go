package tilings

import (
	"testing"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/hosts/headless"
)

func run(t *testing.T, autopilot bool, script func(*headless.Driver, *finger)) {
	t.Helper()
	var g *game.Game
	g = game.New(headless.New(headless.Options{Script: func(d *headless.Driver) {
		d.Frames(2)
		script(d, scene.Require[*finger](g.Current().Find("finger")))
	}}), game.Options{Lockstep: true, Seed: new(uint64(1)), PixelRatio: 0.25, OnError: func(err error) { t.Error(err) }})
	if err := play(g, autopilot); err != nil {
		t.Fatal(err)
	}
}

func TestPointerAndKeysPlay(t *testing.T) {
	run(t, false, func(d *headless.Driver, h *finger) {
		d.MoveTo(38, 39) // cell (1, 1) of the squares, which begin at (20, 21)
		d.Tap(key.MouseLeft)
		d.Tap(key.G)
		d.Frames(1)
		if squares := h.Ponds[0]; squares.Level.Get(1, 1) < 5 || squares.cells.Gap() != 0 {
			t.Errorf("the level is %v and the gap %v", squares.Level.Get(1, 1), squares.cells.Gap())
		}
		d.Press(key.A)
		d.Frames(10)
		d.Tap(key.Space)
		if d.Frames(1); h.At.X != 0 || h.Splashes != 1 {
			t.Errorf("%d splashes with the finger at %v, want one, and it on the bank", h.Splashes, h.At)
		}
	})
}

func TestAutopilotSplashes(t *testing.T) {
	run(t, true, func(d *headless.Driver, h *finger) {
		if d.Frames(180); h.Splashes < 3 {
			t.Errorf("%d splashes in three seconds", h.Splashes)
		}
	})
}
