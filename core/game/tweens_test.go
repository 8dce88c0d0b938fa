package game_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tween"
	"github.com/troupe2d/troupe/core/ui"
)

// counter returns a number that a player takes from 0 to 60 in a second.
func counter(p *tween.Player) func() float64 {
	var x float64
	p.Play(nil, tween.To(tween.Field(&x), 60, 1, nil))
	return func() float64 { return math.Round(x) }
}

func TestThePresentationClockRunsInAPauseAndIsCapped(t *testing.T) {
	r := newUIRig(t)
	r.stage(func(*game.Stage) {}, func() {
		simulated, displayed, lasting := counter(r.Current().Tweens()), counter(r.Current().DisplayTweens()), counter(r.DisplayTweens())
		reached := func(want ...float64) {
			t.Helper()
			equal(t, "the three clocks", [3]float64{simulated(), displayed(), lasting()}, [3]float64(want))
		}
		r.frames(2)
		r.SetPaused(true)
		r.frames(2)
		reached(2, 4, 4)
		r.frame(10)
		reached(2, 7, 7)
		r.do(port.Event{Kind: port.Hidden})
		reached(2, 7, 7)
		r.Go("a")
		r.do(port.Event{Kind: port.Shown})
		reached(2, 7, 8)
	})
}

func TestTweensReachNodesBarsAndRenderables(t *testing.T) {
	r, bar, box := newUIRig(t), ui.NewProgress("bar", 0), graphics.Filled(graphics.Box, graphics.RGB(0))
	r.stage(func(s *game.Stage) {
		s.UI().Add(pinned(&bar.Node, 0, 0))
		s.Spawn(scene.At(0, 0), box)
		s.DisplayTweens().Play(nil, tween.Parallel(
			tween.To(bar.OffsetTarget(), geom.V(30, 40), 0.1, nil), tween.To(bar.ValueTarget(), 1, 0.1, tween.Out(tween.Back)),
			tween.To(bar.OpacityTarget(), 0, 0.1, tween.Elastic), tween.To(box.ColorTarget(), graphics.RGB(0xff8000), 0.1, nil),
		))
	}, func() {
		r.frames(6)
		equal(t, "the bar's place", bar.Bounds().Min(), geom.V(30, 40))
		equal(t, "its value", bar.Value(), 1)
		equal(t, "what is left to draw", len(r.drawn[0].Marks()), 0)
		equal(t, "the box's colour", box.Look().Color, graphics.RGB(0xff8000))
	})
}

func TestThePlayerOrDisposalCancelsASlidersTween(t *testing.T) {
	r, slider := newUIRig(t), ui.NewSlider("volume", ui.Range{Max: 60, Step: 1}, 0, nil)
	r.stage(func(s *game.Stage) { s.UI().Add(pinned(&slider.Node, 0, 0)) }, func() {
		up := tween.To(slider.ValueTarget(), 60, 1, nil)
		playback := r.DisplayTweens().Play(nil, up)
		r.frames(5)
		equal(t, "the value", slider.Value(), 5)
		r.click(50, 25)
		equal(t, "the player's value", slider.Value(), 30)
		equal(t, "active after the click", playback.Active(), false)
		playback = r.DisplayTweens().Play(nil, up)
		slider.Dispose()
		equal(t, "active after disposal", playback.Active(), false)
	})
}
