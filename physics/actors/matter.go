package actors

import (
	"image/color"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/physics"
)

// matter is what cloth, fluid and gas share.
type matter struct {
	// id is that of the sheet, chain, tank or region.
	id physics.ID `troupe:"store"`

	keeper *keeper
	mesh   graphics.Mesh
}

func (*matter) member() {}

// start finds the world, and reports whether the primitives have yet to be added.
func (m *matter) start(d *graphics.Drawing) bool {
	if d.Actor().Transform() != nil {
		panic(fault.New(fault.InvalidState, "cloth, fluid and gas are in the world's coordinates, and %v has a Transform: give each an actor with none", d.Actor()))
	}
	m.keeper = keeperOf(d.Scene())
	m.keeper.world()
	return m.id == 0
}

func (m *matter) fields(what string) *physics.Bus {
	if m.keeper == nil {
		panic(fault.New(fault.InvalidState, "the %s is not in a scene yet", what))
	}
	return m.keeper.physics.Fields()
}

func (m *matter) clearMesh() {
	m.mesh = graphics.Mesh{Points: m.mesh.Points[:0], Colors: m.mesh.Colors[:0], Triangles: m.mesh.Triangles[:0]}
}

func (m *matter) vertex(at geom.Vec2, c color.NRGBA) int32 {
	m.mesh.Points, m.mesh.Colors = append(m.mesh.Points, at), append(m.mesh.Colors, c)
	return int32(len(m.mesh.Points) - 1)
}

// mix goes from one colour to another as t goes from 0 to 1.
func mix(from, to color.NRGBA, t float64) color.NRGBA {
	part := int(geom.Clamp(t, 0, 1) * 256)
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(256-part) + int(b)*part) >> 8) }
	return color.NRGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: channel(from.A, to.A)}
}

// lit takes a colour towards white as light goes to 1, and towards a cool black as it goes to -1.
func lit(c color.NRGBA, light float64) color.NRGBA {
	if light > 0 {
		return mix(c, color.NRGBA{R: 255, G: 255, B: 255, A: c.A}, light)
	}
	return mix(c, color.NRGBA{R: 8, G: 8, B: 40, A: c.A}, -light)
}

// zeroed returns n zeros, in rows if they fit.
func zeroed[T any](rows []T, n int) []T {
	if n > cap(rows) {
		return make([]T, n)
	}
	clear(rows[:n])
	return rows[:n]
}
