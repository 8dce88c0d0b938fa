package rendererport

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/draw"
	_ "image/gif" // each of these registers its format
	_ "image/jpeg"
	_ "image/png"
	"io"
	"io/fs"
	"runtime"
	"sync"

	_ "golang.org/x/image/bmp" // as do these
	_ "golang.org/x/image/webp"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
)

// maxHeader is how much of a file may come before its size is known. A JPEG
// keeps its thumbnails and colour profiles there.
const maxHeader = 64 << 20

// decoder reads image files. It is used beside the loop, and never changes.
type decoder struct {
	assets fs.FS
	limits port.ImageLimits
	turns  chan struct{} // bounds how many decode at once
}

func newDecoder(config port.Config) *decoder {
	limits := port.ImageLimits{Side: cmp.Or(config.ImageLimits.Side, 1<<14), Pixels: cmp.Or(config.ImageLimits.Pixels, 1<<26)}
	return &decoder{config.Assets, limits, make(chan struct{}, runtime.GOMAXPROCS(0))}
}

// load returns a file's pixels, or an error that names it.
func (d *decoder) load(ctx context.Context, path string) (pixels *image.RGBA, err error) {
	if failure := fault.Catch(func() { pixels, err = d.read(ctx, path) }); failure != nil {
		err = failure
	}
	code := fault.BadData
	switch {
	case err == nil:
		return pixels, nil
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fault.NotFound):
		code = fault.NotFound
	case errors.Is(err, fault.LimitExceeded):
		code = fault.LimitExceeded
	case errors.Is(err, image.ErrFormat):
		err = errors.New("it is empty, or not a PNG, JPEG, GIF, WebP or BMP file")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = fault.Wrap(code, err, "the file is cut short")
	}
	return nil, fault.Wrap(code, err, "image %q", path)
}

func (d *decoder) read(ctx context.Context, path string) (*image.RGBA, error) {
	if d.assets == nil {
		return nil, fault.New(fault.NotFound, "the game has no files: set Assets in its options")
	}
	if !fs.ValidPath(path) {
		return nil, fault.New(fault.NotFound, "the path leads outside the game's assets")
	}
	file, err := d.assets.Open(path)
	if err != nil {
		return nil, err
	}
	closeFile := sync.OnceFunc(func() { _ = file.Close() }) // it was only read
	defer closeFile()
	defer context.AfterFunc(ctx, func() { _ = fault.Catch(closeFile) })() // which frees a read that is stuck

	// The size comes first, so that nothing is taken for a file past the limits.
	var data bytes.Buffer
	config, _, err := image.DecodeConfig(io.TeeReader(io.LimitReader(file, maxHeader), &data))
	if err == nil {
		err = d.checkSize(config.Width, config.Height)
	}
	if err == nil { // no format needs more than 8 bytes a pixel
		_, err = data.ReadFrom(io.LimitReader(file, maxHeader+8*int64(config.Width)*int64(config.Height)))
	}
	if err != nil {
		return nil, err
	}
	select {
	case d.turns <- struct{}{}:
		defer func() { <-d.turns }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	decoded, _, err := image.Decode(&data)
	if err != nil {
		return nil, err
	}
	// The first frame of a GIF may cover only part of the image.
	pixels := image.NewRGBA(image.Rect(0, 0, config.Width, config.Height))
	draw.Draw(pixels, decoded.Bounds(), decoded, decoded.Bounds().Min, draw.Src)
	return pixels, nil
}

func (d *decoder) checkSize(width, height int) error {
	switch {
	case width <= 0 || height <= 0:
		return fault.New(fault.BadData, "it is %dx%d pixels", width, height)
	case max(width, height) > d.limits.Side:
		return fault.New(fault.LimitExceeded, "%dx%d pixels is past the limit of %d a side (ImageLimits.Side)", width, height, d.limits.Side)
	case width > d.limits.Pixels/height:
		return fault.New(fault.LimitExceeded, "%dx%d pixels is past the limit of %d in all (ImageLimits.Pixels)", width, height, d.limits.Pixels)
	}
	return nil
}
