package raster

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/rendererport"
)

// twins gives the same calls to a device that draws at once and to one that defers.
type twins struct {
	t           *testing.T
	eager, lazy *Device
}

var twinArea = image.Rect(0, 0, 8, 8)

func newTwins(t *testing.T) twins {
	w := twins{t, New(256), New(256)}
	w.lazy.Defer()
	w.both(func(d *Device) error { d.Resize(twinArea.Max); return nil })
	return w
}

func (w twins) both(call func(*Device) error) {
	w.t.Helper()
	for _, d := range []*Device{w.eager, w.lazy} {
		if err := call(d); err != nil {
			w.t.Fatal(err)
		}
	}
}

func (w twins) texture(target bool) (made rendererport.Texture) {
	w.both(func(d *Device) (err error) {
		made, err = d.NewTexture(rendererport.TextureSpec{Size: twinArea.Max, Target: target})
		return err
	})
	return made
}

func (w twins) write(t rendererport.Texture, shade byte) {
	pixels := bytes.Repeat([]byte{shade / 2, shade / 3, shade / 4, 128}, 64)
	w.both(func(d *Device) error { return d.WriteTexture(t, twinArea, pixels) })
	clear(pixels) // a device may not keep its arguments
}

func (w twins) draw(target, source rendererport.Texture, wipe bool, x float32) {
	type point = rendererport.Point
	sprites := []rendererport.Sprite{{Origin: point{X: x}, Across: point{X: 5}, Down: point{Y: 8}, To: point{X: 8, Y: 8}, Tint: color.RGBA{200, 190, 180, 200}}}
	list := rendererport.List{Target: target, Clear: wipe, ClearColor: color.RGBA{B: byte(20 * x), A: 99},
		Batches: []rendererport.Batch{{Texture: source, Scissor: twinArea, Sprites: sprites}}}
	w.both(func(d *Device) error { return d.Draw(&list) })
	clear(sprites)
}

func (w twins) agree(t rendererport.Texture) {
	w.t.Helper()
	var pictures [][]byte
	w.both(func(d *Device) error {
		picture := image.NewRGBA(twinArea)
		pictures = append(pictures, picture.Pix)
		return d.ReadPixels(t, picture)
	})
	if !bytes.Equal(pictures[0], pictures[1]) {
		w.t.Fatalf("target %d differs when drawing is deferred", t)
	}
}

func TestDeferredDrawingGivesTheSamePixels(t *testing.T) {
	rng, w := rand.New(rand.NewPCG(1, 2)), newTwins(t)
	targets := []rendererport.Texture{rendererport.Screen, w.texture(true), w.texture(true), w.texture(true)}
	images := []rendererport.Texture{w.texture(false), w.texture(false)}
	replace := func(t *rendererport.Texture, target bool) {
		w.both(func(d *Device) error { d.ReleaseTexture(*t); return nil })
		*t = w.texture(target)
	}
	for range 20_000 {
		target, sources := targets[rng.IntN(4)], slices.Concat(targets[1:], images)
		switch source, dice := sources[rng.IntN(5)], rng.IntN(40); {
		case dice == 0:
			w.agree(target)
		case dice == 1:
			replace(&targets[1+rng.IntN(3)], true)
		case dice == 2:
			replace(&images[rng.IntN(2)], false)
		case dice == 3:
			w.both(func(d *Device) error { d.Resize(image.Pt(1, 1)); d.Resize(twinArea.Max); return nil })
		case dice < 12:
			w.write(images[rng.IntN(2)], byte(rng.IntN(256)))
		case source != target:
			w.draw(target, source, dice%3 == 0, float32(rng.IntN(4)))
		}
	}
}

func TestOnlyTheFrameThatIsReadIsPainted(t *testing.T) {
	w := newTwins(t)
	atlas, canvas := w.texture(false), w.texture(true)
	for frame := range 1000 {
		w.write(atlas, byte(frame))
		w.draw(canvas, atlas, true, 1)
		w.draw(rendererport.Screen, canvas, true, 2)
		w.draw(rendererport.Screen, atlas, false, 3)
	}
	if !bytes.Equal(w.lazy.Screen().Pix, w.eager.Screen().Pix) || w.lazy.backlog.painted != 3 {
		t.Errorf("painted %d lists; want the last frame's 3, and the same picture", w.lazy.backlog.painted)
	}
}

func TestCanvasesThatShowEachOtherDoNotPileUp(t *testing.T) {
	w := newTwins(t)
	a, b := w.texture(true), w.texture(true)
	for range 1000 {
		w.draw(a, b, true, 1)
		w.draw(b, a, true, 2)
	}
	if waiting := len(w.lazy.backlog.orders); waiting > maxBacklog {
		t.Errorf("%d orders are waiting", waiting)
	}
	w.agree(b)
}
