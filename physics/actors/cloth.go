package actors

import (
	"image/color"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/physics"
)

// Cloth is a sheet or a chain that draws itself. It is in the world's coordinates,
// so its actor has no Transform. Disabling it only hides it.
type Cloth struct {
	graphics.Drawing
	matter
	// Colors are equal stripes, from a sheet's top or a chain's start. None means white.
	Colors []color.NRGBA
	// Width is that of a chain or of a net's threads.
	Width float64

	sheet *physics.Sheet `troupe:"store"`
	chain *physics.Chain `troupe:"store"`

	drape drape
}

// NewSheet returns a sheet, lit by how it folds.
func NewSheet(sheet physics.Sheet, stripes ...color.NRGBA) *Cloth {
	sheet.Pins = slices.Clone(sheet.Pins)
	return &Cloth{sheet: &sheet, Colors: slices.Clone(stripes), Width: 1}
}

// NewChain returns a chain, drawn as a line.
func NewChain(chain physics.Chain, width float64, stripes ...color.NRGBA) *Cloth {
	chain.Pins = slices.Clone(chain.Pins)
	return &Cloth{chain: &chain, Colors: slices.Clone(stripes), Width: width}
}

// Start implements the component hook.
func (c *Cloth) Start() {
	switch fresh := c.start(&c.Drawing); {
	case c.sheet == nil && c.chain == nil:
		panic(fault.New(fault.InvalidValue, "a Cloth must come from NewSheet or NewChain"))
	case fresh && c.sheet != nil:
		c.id = c.keeper.add(*c.sheet)
	case fresh:
		c.id = c.keeper.add(*c.chain)
	}
}

// Destroy implements the component hook.
func (c *Cloth) Destroy() { c.keeper.remove(c.id) }

// ID returns the cloth's ID in the [World], or 0 before it is in a scene.
func (c *Cloth) ID() physics.ID { return c.id }

// Pin holds a particle at a point, at a depth of 0. Call it in each step to carry
// the cloth along. Particles are numbered as in Pins.
func (c *Cloth) Pin(particle int, at geom.Vec2) {
	checkFinite("place of a pin", at)
	if fields, row, ok := c.row(particle); ok {
		physics.ClothPosition.Edit(fields)[row] = geom.Vec3{X: at.X, Y: at.Y}
		physics.ClothVelocity.Edit(fields)[row] = geom.Vec3{}
		if physics.ClothInverseMass.Read(fields)[row] != 0 {
			physics.ClothInverseMass.Edit(fields)[row] = 0
		}
	}
}

// Unpin lets a particle go.
func (c *Cloth) Unpin(particle int) {
	if fields, row, ok := c.row(particle); ok && c.sheet != nil {
		physics.ClothInverseMass.Edit(fields)[row] = 1 / c.sheet.ParticleMass()
	} else if ok {
		physics.ClothInverseMass.Edit(fields)[row] = 1 / c.chain.ParticleMass()
	}
}

// row finds a particle in the cloth fields, which an inert domain does not have.
func (c *Cloth) row(particle int) (fields *physics.Bus, row int, ok bool) {
	fields = c.fields("cloth")
	first, end := physics.Rows(physics.ClothItem.Read(fields), c.id)
	if first < end && (particle < 0 || particle >= end-first) {
		panic(fault.New(fault.OutOfBounds, "the cloth has particles 0 to %d, and none numbered %d", end-first-1, particle))
	}
	return fields, first + particle, first < end
}

// stripe returns the colour of the nth of some rows or links.
func (c *Cloth) stripe(n, of int) color.NRGBA {
	if len(c.Colors) == 0 {
		return graphics.RGB(0xffffff)
	}
	return c.Colors[min(n, of-1)*len(c.Colors)/of]
}
