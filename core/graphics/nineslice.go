package graphics

import (
	"github.com/troupe2d/troupe/core/internal/check"
)

// NineSlice is a picture that covers a box of any size: its corners keep theirs,
// and its edges and middle stretch. The zero value is none.
type NineSlice struct {
	Picture Picture
	// Left, Top, Right and Bottom are the widths of its border, in its own pixels.
	Left, Top, Right, Bottom int
	// Scale is the units for each of those pixels; zero means 1.
	Scale float64
}

// Check panics if a length is negative or not finite.
func (n NineSlice) Check() {
	check.NonNegative("a length in a nine-slice", float64(n.Left), float64(n.Top), float64(n.Right), float64(n.Bottom), n.Scale)
}
