package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"
	"time"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	rp "github.com/troupe2d/troupe/rendererport"
)

const benchWidth, benchHeight, side = 1280, 720, 32

// atlas is a page of 50 translucent pictures, each inside a gutter.
type atlas struct {
	rig
	dice
	page    *image.RGBA
	texture rp.Texture
}

func newAtlas(b *testing.B) atlas {
	a := atlas{rig: newRig(b, benchWidth, benchHeight), dice: newDice(7), page: image.NewRGBA(image.Rect(0, 0, 2048, 2048))}
	for y := range 360 {
		for x := range 50 * (side + 2) {
			alpha := 32 + a.IntN(192)
			a.page.SetRGBA(x, y, color.RGBA{uint8(a.IntN(alpha)), uint8(a.IntN(alpha)), uint8(a.IntN(alpha)), uint8(alpha)})
		}
	}
	a.texture = a.upload(a.page)
	return a
}

// sprites scatters n pictures, scaled, and turned at random if rotated.
func (a atlas) sprites(n int, scale float32, rotated bool, tint color.RGBA) rp.Batch {
	b := rp.Batch{Texture: a.texture}
	for range n {
		from := pt(float32(1+a.IntN(50)*(side+2))+1.0/256, 1+1.0/256)
		s := box(a.between(0, benchWidth-side, 1), a.between(0, benchHeight-side, 1), side*scale, side*scale, from.X+side, from.Y+side)
		s.From, s.Tint = from, tint
		if rotated {
			sin, cos := math.Sincos(2 * math.Pi * a.Float64())
			s.Across = pt(float32(cos)*side*scale, float32(sin)*side*scale)
			s.Down = pt(-s.Across.Y, s.Across.X)
			s.Origin = add(s.Origin, pt((side-s.Across.X-s.Down.X)/2, (side-s.Across.Y-s.Down.Y)/2))
		}
		b.Sprites = append(b.Sprites, s)
	}
	return b
}

// circles scatters n discs, each a flat fan inside a fringe one pixel wide.
func (a atlas) circles(n int, radius float32, sides uint32) (b rp.Batch) {
	for range n {
		centre, first := pt(a.between(0, benchWidth, 256), a.between(0, benchHeight, 256)), uint32(len(b.Vertices))
		for i := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
			at := func(r float32) rp.Point { return add(centre, pt(float32(cos)*r, float32(sin)*r)) }
			b.Vertices = append(b.Vertices, rp.Vertex{Position: at(radius - 0.5), Color: red}, rp.Vertex{Position: at(radius + 0.5)})
			this, next := first+2*i, first+2*((i+1)%sides)
			b.Indices = append(b.Indices, first, this, next, this, this+1, next, next, this+1, next+1)
		}
	}
	return b
}

// race alternates a frame of sprites with a peer's, and reports the ratio of their medians.
func (a atlas) race(b *testing.B, batch rp.Batch, peer func(dst *image.RGBA, s rp.Sprite, from image.Rectangle)) {
	list, dst := a.list(black, batch), a.Screen()
	var ours, theirs []time.Duration
	for b.Loop() {
		start := time.Now()
		a.must(a.Draw(list))
		middle := time.Now()
		draw.Draw(dst, dst.Rect, image.NewUniform(black), image.Point{}, draw.Src)
		for _, s := range batch.Sprites {
			peer(dst, s, image.Rect(int(s.From.X), int(s.From.Y), int(s.To.X), int(s.To.Y)))
		}
		ours, theirs = append(ours, middle.Sub(start)), append(theirs, time.Since(middle))
	}
	got, outliers := a.Screen(), 0
	for i := range benchWidth * benchHeight {
		if x, y := i%benchWidth, i/benchWidth; distance(got.RGBAAt(x, y), dst.RGBAAt(x, y)) > 6 {
			outliers++
		}
	}
	if outliers > benchWidth*benchHeight/200 {
		b.Fatalf("%d pixels differ from the peer's", outliers)
	}
	median := func(times []time.Duration) float64 { return float64(slices.Sorted(slices.Values(times))[len(times)/2]) }
	b.ReportMetric(median(ours), "ns/op")
	b.ReportMetric(median(ours)/median(theirs), "ours/peer")
}

func BenchmarkBlit(b *testing.B) {
	a := newAtlas(b)
	a.race(b, a.sprites(10000, 1, false, opaque), func(dst *image.RGBA, s rp.Sprite, from image.Rectangle) {
		at := image.Pt(int(s.Origin.X), int(s.Origin.Y))
		draw.Draw(dst, image.Rectangle{Min: at, Max: at.Add(from.Size())}, a.page, from.Min, draw.Over)
	})
}

func BenchmarkBlitRotated(b *testing.B) {
	a := newAtlas(b)
	a.race(b, a.sprites(10000, 1, true, opaque), func(dst *image.RGBA, s rp.Sprite, from image.Rectangle) {
		cos, sin := float64(s.Across.X)/side, float64(s.Across.Y)/side
		u, v := float64(s.From.X), float64(s.From.Y)
		m := f64.Aff3{cos, -sin, float64(s.Origin.X) - cos*u + sin*v, sin, cos, float64(s.Origin.Y) - sin*u - cos*v}
		xdraw.NearestNeighbor.Transform(dst, m, a.page, from, draw.Over, nil)
	})
}

func BenchmarkFrame(b *testing.B) {
	a := newAtlas(b)
	linear := func(batch rp.Batch) rp.Batch {
		batch.Filter = rp.Linear
		return batch
	}
	stretch := rp.Batch{Texture: a.texture, Sprites: []rp.Sprite{box(0, 0, benchWidth, benchHeight, 640, 360)}}
	solid := a.sprites(10000, 1, false, red)
	solid.Texture = rp.White
	for _, c := range []struct {
		name  string
		batch rp.Batch
	}{
		{"10000 tinted", a.sprites(10000, 1, false, color.RGBA{200, 100, 50, 200})},
		{"10000 solid", solid},
		{"10000 halved", a.sprites(10000, 0.5, false, opaque)},
		{"1000 at 3x", a.sprites(1000, 3, false, opaque)},
		{"1000 at 2.5x", a.sprites(1000, 2.5, false, opaque)},
		{"1000 rotated linear", linear(a.sprites(1000, 1, true, opaque))},
		{"screen nearest", stretch},
		{"screen linear", linear(stretch)},
		{"screen triangle", flat(red, pt(-9, -9), pt(3000, -9), pt(-9, 3000))},
		{"1000 small discs", a.circles(1000, 8, 16)},
		{"100 large discs", a.circles(100, 100, 64)},
	} {
		b.Run(c.name, func(b *testing.B) {
			list := a.list(black, c.batch)
			for b.Loop() {
				a.must(a.Draw(list))
			}
		})
	}
}
