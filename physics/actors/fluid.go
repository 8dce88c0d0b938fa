package actors

import (
	"image/color"
	"slices"

	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/physics"
)

// Fluid is a scene's one tank of liquid, drawn as a smooth surface that foams where
// it is fast. It is in the world's coordinates, so its actor has no Transform.
// Disabling it only hides it, and destroying it removes all of the world's fluid.
type Fluid struct {
	graphics.Drawing
	matter
	// Color may be translucent, to show what is under water.
	Color color.NRGBA

	tank   physics.Tank    `troupe:"store"`
	blocks []physics.Block `troupe:"store"`

	surface surface
}

// NewFluid returns a tank that starts with some blocks in it. To pour in more, add
// a Block to the [World].
func NewFluid(tank physics.Tank, c color.NRGBA, blocks ...physics.Block) *Fluid {
	return &Fluid{Color: c, tank: tank, blocks: slices.Clone(blocks)}
}

// Start implements the component hook.
func (f *Fluid) Start() {
	if f.start(&f.Drawing) {
		f.id = f.keeper.add(f.tank)
		for _, block := range f.blocks {
			f.keeper.add(block)
		}
	}
}

// Destroy implements the component hook.
func (f *Fluid) Destroy() {
	if f.id != 0 {
		f.keeper.empty(physics.Fluid)
	}
}
