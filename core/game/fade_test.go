package game_test

import (
	"fmt"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/internal/faulttest"
)

// fades runs frames, and checks the scene and the curtain's alpha in each.
func (r *uiRig) fades(frames ...string) {
	r.t.Helper()
	for i, want := range frames {
		r.frames(1)
		var alpha uint8
		if marks := r.drawn[len(r.drawn)-1].Marks(); len(marks) > 0 {
			alpha = marks[0].Color.A
		}
		equal(r.t, fmt.Sprint("frame ", i), fmt.Sprint(r.Current().Name(), " ", alpha), want)
	}
}

const threeFrames = 3 * sixtieth

func TestAFadeChangesSceneBehindAFullCurtainEvenInAPause(t *testing.T) {
	r := newUIRig(t)
	r.add("b", func(s *game.Stage) { s.UI().Add(r.button("next", 0, 0)) })
	r.stage(func(*game.Stage) {}, func() {
		r.SetPaused(true)
		r.Go("b").Fade(threeFrames)
		r.fades("a 85", "a 170", "a 255", "b 170", "b 85", "b 0")
		r.click(5, 5)
		r.wantDiary("prepare b", "close a", "next")
	})
}

func TestAFadeStaysClosedWhileTheSceneLoadsAndStopsThePointer(t *testing.T) {
	r := newUIRig(t)
	r.add("b", func(s *game.Stage) { s.UI().Add(r.button("next", 0, 0)) })
	r.stage(func(s *game.Stage) { s.UI().Add(r.button("old", 0, 0)) }, func() {
		r.loading = "next"
		r.Go("b").Fade(threeFrames)
		r.fades("a 85", "a 170", "a 255", "a 255")
		r.click(5, 5)
		r.loading = ""
		r.fades("b 170")
		r.wantDiary("prepare b", "close a")
	})
}

func TestACancelledFadeTurnsBack(t *testing.T) {
	r := newUIRig(t)
	r.define("b")
	r.stage(func(*game.Stage) {}, func() {
		n := r.Go("b").Fade(threeFrames)
		r.fades("a 85", "a 170")
		n.Cancel()
		r.fades("a 85", "a 0")
		equal(t, "the curtain", r.Overlay().Find("fade"), nil)
	})
}

func TestAFadeToASceneThatFailsTurnsBack(t *testing.T) {
	r := newUIRig(t)
	r.Scene("b", func(s *game.Stage) error {
		r.RealTime().Sleep(s.Task(), 3.5*sixtieth)
		return fault.NotFound
	})
	r.stage(func(*game.Stage) {}, func() {
		n := r.Go("b").Fade(threeFrames)
		r.fades("a 85", "a 170", "a 255", "a 170", "a 85", "a 0")
		faulttest.Is(t, n.Err(), fault.NotFound)
	})
}
