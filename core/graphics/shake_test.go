package graphics_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
)

func TestAShakeDiesAwayThroughAHitStopAndMovesNothingElse(t *testing.T) {
	w := newWorld(t)
	view := graphics.MainView(w.Scene)
	w.SetTimeScale(0)
	projection, sum := view.Projection(), w.engine.Checksum()
	view.Shake(10, 0.5).Shake(1, 1)
	var most [3]float64 // in each half second
	for i := range 90 {
		before := view.ShakeOffset(1)
		w.step(1.0 / 60)
		now := view.ShakeOffset(1)
		near(t, "half way through the step", view.ShakeOffset(0.5), before.Lerp(now, 0.5))
		most[i/30] = max(most[i/30], math.Abs(now.X), math.Abs(now.Y))
		equal(t, "the projection", view.Projection(), projection)
	}
	if most[0] < 8 || most[0] > 10 || most[1] < 0.3 || most[1] > 0.5 || most[2] != 0 {
		t.Errorf("it reached %v, want nearly 10, nearly 0.5 and 0", most)
	}
	equal(t, "the checksum", w.engine.Checksum(), sum)
	view.Shake(5, 5)
	w.step(0.1)
	view.StopShaking()
	equal(t, "the offset", view.ShakeOffset(0.5), geom.Vec2{})
}
