package raster

import (
	"encoding/binary"
	"image"
)

// surface is the pixels of a texture or of the screen.
//
// Each row is followed by at least one group of spare pixels, and the last by a
// spare row. So a kernel may load and store a whole group from any pixel, and
// load the neighbours to which linear filtering gives no weight.
type surface struct {
	pixels []pixel
	stride int
	size   image.Point
	target bool

	// For a backlog: whether it has lost its name, and a mark used in pruning.
	released, wanted bool
}

func newSurface(size image.Point, target bool) *surface {
	// Rows are an odd number of cache lines apart. At a power of two, all the
	// rows of a sprite would compete for one cache set.
	const line = 16
	stride := ((size.X+group+line-1)/line | 1) * line
	return &surface{pixels: make([]pixel, stride*(size.Y+1)), stride: stride, size: size, target: target}
}

func (s *surface) bounds() image.Rectangle { return image.Rectangle{Max: s.size} }

// holds reports whether area is well formed and inside s.
func (s *surface) holds(area image.Rectangle) bool {
	return 0 <= area.Min.X && area.Min.X <= area.Max.X && area.Max.X <= s.size.X &&
		0 <= area.Min.Y && area.Min.Y <= area.Max.Y && area.Max.Y <= s.size.Y
}

func (s *surface) row(y int) []pixel { return s.pixels[y*s.stride:][:s.size.X] }

func (s *surface) fill(colour pixel) {
	first := s.row(0)
	for x := range first {
		first[x] = colour
	}
	for y := 1; y < s.size.Y; y++ {
		copy(s.row(y), first)
	}
}

func (s *surface) write(area image.Rectangle, bytes []byte) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := s.row(y)[area.Min.X:area.Max.X]
		for x := range row {
			row[x] = pixel(binary.LittleEndian.Uint32(bytes[4*x:]))
		}
		bytes = bytes[4*len(row):]
	}
}

func (s *surface) read(dst *image.RGBA) {
	for y := range s.size.Y {
		bytes := dst.Pix[y*dst.Stride:]
		for x, p := range s.row(y) {
			binary.LittleEndian.PutUint32(bytes[4*x:], uint32(p))
		}
	}
}
