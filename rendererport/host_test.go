package rendererport

import (
	"image"
	"testing"
	"time"

	"github.com/troupe2d/troupe/core/geom"
)

func TestWindowOfPrefersWholeUnits(t *testing.T) {
	for _, c := range []struct {
		pixels image.Point
		ratio  float64
		want   geom.Vec2
	}{
		{image.Pt(640, 480), 1, geom.V(640, 480)},
		{image.Pt(482, 302), 1.5, geom.V(321, 201)}, // 481.5 and 301.5, rounded
		{image.Pt(401, 251), 1.25, geom.V(321, 201)},
		{image.Pt(641, 480), 2, geom.V(320.5, 240)},
		{image.Pt(0, 0), 2, geom.V(0, 0)},
	} {
		got := WindowOf(c.pixels, c.ratio)
		if got.Size != c.want || got.Pixels != c.pixels || got.Ratio != c.ratio {
			t.Errorf("%v at %v: got %+v, want size %v", c.pixels, c.ratio, got, c.want)
		}
	}
}

func TestPacerWaitsOnlyForFramesThatComeTooFast(t *testing.T) {
	const ms = time.Millisecond
	var pacer Pacer
	now := time.Unix(1, 0)
	for i, c := range []struct {
		work time.Duration
		rate float64
		wait time.Duration
	}{
		{0, 100, 0},
		{3 * ms, 100, 7 * ms},
		{12 * ms, 100, 0}, // jitter: late, then early
		{8 * ms, 100, 0},
		{500 * ms, 100, 0}, // a stall is not made up
		{1 * ms, 100, 4 * ms},
		{1 * ms, 100, 9 * ms},
		{1 * ms, 0, 0},
		{1 * ms, 20, 49 * ms},
	} {
		now = now.Add(c.work)
		if got := pacer.schedule(now, c.rate); got != c.wait {
			t.Errorf("frame %d waits %v, want %v", i, got, c.wait)
		}
		now = now.Add(c.wait)
	}
}
