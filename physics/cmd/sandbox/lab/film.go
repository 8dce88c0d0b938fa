package lab

import (
	"image"
	"image/gif"
	"io"
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// frameDelay is how long a frame shows, in hundredths of a second.
const frameDelay = 4

// A film is a GIF in the making. Past 300 frames it drops every other one and
// shoots half as often, so a long run plays faster and takes no more memory.
type film struct {
	view     geom.Rect
	frames   []*image.Paletted
	halvings int
	next     float64 // the time of the next frame
}

func (f *film) shoot(w *physics.World) {
	if w.Time() < f.next {
		return
	}
	if len(f.frames) == 300 {
		for i := range 150 {
			f.frames[i] = f.frames[2*i]
		}
		f.frames, f.halvings = f.frames[:150], f.halvings+1
	}
	f.frames = append(f.frames, picture(w.Fields(), f.view))
	f.next += math.Ldexp(frameDelay/100.0, f.halvings)
}

func (f *film) write(to io.Writer) error {
	delays := make([]int, len(f.frames))
	for i := range delays {
		delays[i] = frameDelay
	}
	return gif.EncodeAll(to, &gif.GIF{Image: f.frames, Delay: delays})
}
