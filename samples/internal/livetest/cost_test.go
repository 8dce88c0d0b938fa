package livetest

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/hosts/headless/playtest"
	"github.com/troupe2d/troupe/samples/swarm"
	"github.com/troupe2d/troupe/tools/live"
)

// BenchmarkInspector takes turns among three games of 20,000 actors, and reports the
// frame's time under a hidden and a shown inspector, over that with none.
func BenchmarkInspector(b *testing.B) {
	var players [3]*playtest.Player
	for i := range players {
		sample := swarm.Sample()
		sample.Flags(new(flag.FlagSet))
		players[i] = playtest.Start(b, func(g *game.Game) error {
			if i > 0 {
				live.Inspect(g, key.F1).SetShown(i == 2)
			}
			return sample.Play(g, true)
		}, playtest.Options{Game: game.Options{Assets: sample.Assets}})
	}
	var times [3][]time.Duration
	for b.Loop() {
		for i, p := range players {
			start := time.Now()
			p.Frames(1)
			times[i] = append(times[i], time.Since(start))
		}
	}
	median := func(i int) float64 { return float64(slices.Sorted(slices.Values(times[i]))[len(times[i])/2]) }
	b.ReportMetric(median(1)/median(0), "hidden/none")
	b.ReportMetric(median(2)/median(0), "shown/none")
}
