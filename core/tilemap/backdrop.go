package tilemap

import (
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/internal/check"
)

// Backdrop is the component that shows one picture at one world unit a pixel,
// and can repeat it without end: a sky, or far hills.
type Backdrop struct {
	plane
	picture          graphics.Picture `troupe:"store"`
	repeatX, repeatY bool             `troupe:"store"`
}

// NewBackdrop returns a backdrop at (0, 0) that does not repeat.
func NewBackdrop(picture graphics.Picture) *Backdrop {
	check.NotNil("the picture's image", !picture.Image().IsZero())
	return &Backdrop{plane: newPlane(), picture: picture}
}

// Attach implements the component hook.
func (b *Backdrop) Attach() {
	if b.picture.Image().IsZero() {
		panic(fault.New(fault.InvalidValue, "a Backdrop has no picture: make it with NewBackdrop"))
	}
}

// Picture returns what it shows.
func (b *Backdrop) Picture() graphics.Picture { return b.picture }

// Repeat returns the axes along which it repeats.
func (b *Backdrop) Repeat() (x, y bool) { return b.repeatX, b.repeatY }

// SetRepeat sets the axes along which it repeats, both ways.
func (b *Backdrop) SetRepeat(x, y bool) { b.repeatX, b.repeatY = x, y }
