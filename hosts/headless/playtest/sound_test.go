package playtest_test

import (
	"math"
	"testing"
	"testing/fstest"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/headless/playtest"
)

func TestWhatWasHeardFollowsTheVirtualClock(t *testing.T) {
	t.Parallel()
	samples := make([]float32, 2205)
	for i := range samples {
		samples[i] = float32(0.5 * math.Sin(2*math.Pi*440*float64(i)/22050))
	}
	beep, files := asset.SoundFile("beep.wav"), fstest.MapFS{"beep.wav": {Data: audio.EncodeWAV(22050, 1, samples)}}
	p := playtest.Start(t, func(g *game.Game) error {
		g.Scene("play", func(s *game.Stage) error {
			fire := input.Button("Fire")
			fire.Reader(s.Controls(fire.Bind(key.Space))).OnPressed(nil, func() { audio.Play(s, beep).SetPan(1).SetPitch(1.5) })
			return nil
		})
		return g.Run("play")
	}, playtest.Options{Game: game.Options{Assets: files}, Listen: true, Record: true})

	wantSilence := func() {
		t.Helper()
		p.Heard()
		p.Run(0.5)
		h := p.Heard()
		if left, right := h.Peak(); len(h.Samples) != port.SoundRate || left+right+h.Frequency() != 0 || len(h.Sounds) > 0 {
			t.Errorf("heard %v in %d samples up to %v, want half a second of silence", h.Sounds, len(h.Samples), left+right)
		}
	}
	wantSilence()
	p.Tap(key.Space)
	p.Run(0.2)
	h := p.Heard()
	if left, right := h.Peak(); h.Count(beep) != 1 || h.Count(asset.SoundFile("other.wav")) != 0 || left != 0 || math.Abs(right-0.5) > 0.01 || math.Abs(h.Frequency()-660) > 1 {
		t.Errorf("heard %v at %v Hz, %v on the left and %v on the right: want one beep of 660 Hz at 0.5 on the right", h.Sounds, h.Frequency(), left, right)
	}
	wantSilence()
	p.CheckReplay()
}
