package graphics

import (
	"image"
	"iter"
)

// Preloadable implements asset.Any.
func (Picture) Preloadable() {}

// Preloadable implements asset.Any.
func (*Sheet) Preloadable() {}

// Frames yields all the frames, once the image is known to be of the given size.
func (s *Sheet) Frames(size image.Point) iter.Seq[Picture] {
	count := len(s.regions)
	if s.regions == nil {
		columns, rows := s.grid.within(size)
		count = columns * rows
	}
	return func(yield func(Picture) bool) {
		for i := 0; i < count && yield(s.Frame(i)); i++ {
		}
	}
}
