package stress

import (
	"bytes"
	"image"
	"image/png"
	"log/slog"
	"maps"
	"slices"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/headless"
)

var (
	small, large = asset.ImageFile("small.png"), asset.ImageFile("large.png")
	beep, tune   = asset.SoundFile("beep.wav"), asset.MusicFile("tune.wav")
	mono         = asset.FontFile("mono.ttf")
)

// files has all the assets above.
func files() fstest.MapFS {
	picture := func(side int) []byte {
		var data bytes.Buffer
		white := image.NewGray(image.Rect(0, 0, side, side))
		copy(white.Pix, bytes.Repeat([]byte{255}, side*side))
		_ = png.Encode(&data, white) // a buffer takes anything
		return data.Bytes()
	}
	sound := audio.EncodeWAV(8000, 1, make([]float32, 400))
	return fstest.MapFS{
		small.Name(): {Data: picture(8)}, large.Name(): {Data: picture(32)},
		beep.Name(): {Data: sound}, tune.Name(): {Data: sound},
		"mono.ttf": {Data: gomono.TTF},
	}
}

// run is one game, with the means to play it.
type run struct {
	*game.Game
	t        testing.TB
	driver   *headless.Driver
	reported []error
}

// play runs a game from its scene "start", and fails the test if it leaves a texture.
func play(t testing.TB, options game.Options, storage port.Storage, define, script func(*run)) error {
	t.Helper()
	r := &run{t: t}
	options.Resolution, options.Fixed, options.Seed = geom.V(160, 90), &engine.FixedStep{}, new(uint64(1))
	options.Logger, options.OnError = slog.New(slog.DiscardHandler), func(err error) { r.reported = append(r.reported, err) }
	if options.Assets == nil {
		options.Assets = files()
	}
	r.Game = game.New(headless.New(headless.Options{
		MaxTextureSize: 256, DeferDrawing: true, Storage: storage,
		Script: func(d *headless.Driver) { r.driver = d; script(r) },
	}), options)
	define(r)
	err := r.Run("start")
	if n := r.driver.Textures(); n != 0 {
		t.Errorf("%d textures are left", n)
	}
	return err
}

func empty(*game.Stage) error { return nil }

const frameTime = time.Second / 60

// frames plays in a bubble, where a frame takes its time, and all that can finish does.
func (r *run) frames(n int) {
	for range n {
		time.Sleep(frameTime)
		synctest.Wait()
		r.driver.Frames(1)
	}
}

// each runs a subtest for each case.
func each[T any](t *testing.T, cases map[string]T, test func(*testing.T, T)) {
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		t.Run(name, func(t *testing.T) { test(t, cases[name]) })
	}
}
