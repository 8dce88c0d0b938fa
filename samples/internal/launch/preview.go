package launch

import (
	"context"
	"image"
	"log/slog"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/hosts/headless"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

const previewFrames = 150

// preview lets a sample play itself for a moment on the headless host, and returns
// how it looks then. So the menu's pictures are never out of date.
func preview(ctx context.Context, sample kit.Sample) (graphics.Picture, error) {
	ownFlags(sample) // which gives them their defaults
	launch := kit.Launch{Open: open, Options: game.Options{
		Assets: sample.Assets, Seed: new(uint64(1)), Size: image.Pt(800, 450),
		Fixed: &engine.FixedStep{}, Lockstep: true, Logger: slog.New(slog.DiscardHandler),
	}}
	if sample.Prepare != nil {
		if err := sample.Prepare(&launch); err != nil {
			return graphics.Picture{}, err
		}
	}
	screen := new(image.RGBA)
	host := headless.New(headless.Options{DeferDrawing: true, Script: func(d *headless.Driver) {
		for i := 0; i < previewFrames && ctx.Err() == nil; i++ {
			d.Frames(1)
		}
		screen = d.Pixels()
	}})
	if err := sample.Play(game.New(host, launch.Options), true); err != nil {
		return graphics.Picture{}, err
	}
	return graphics.Whole(asset.ImageOf(sample.Name, halve(screen))), nil
}

// halve averages each square of four pixels.
func halve(big *image.RGBA) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: big.Rect.Size().Div(2)})
	for y := range small.Rect.Dy() {
		for i := range small.Stride {
			from := big.Pix[big.PixOffset(i/4*2, 2*y)+i%4:]
			small.Pix[y*small.Stride+i] = byte((int(from[0]) + int(from[4]) + int(from[big.Stride]) + int(from[big.Stride+4]) + 2) / 4)
		}
	}
	return small
}
