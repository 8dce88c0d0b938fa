package actors

import (
	"image/color"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/physics"
)

// Gas is a scene's one region of wind, which draws its smoke. It is in the world's
// coordinates, so its actor has no Transform. Disabling it only hides it, and
// destroying it removes all of the world's gas.
type Gas struct {
	graphics.Drawing
	matter
	// Color is that of the thickest smoke.
	Color color.NRGBA

	region  physics.Region   `troupe:"store"`
	sources []physics.Source `troupe:"store"`

	alphas   []uint8
	vertices []int32 // of each node, plus 1, or 0 if it has none yet
}

// NewGas returns a region with some fans and chimneys. Add obstacles, and sources
// that come and go, to the [World].
func NewGas(region physics.Region, c color.NRGBA, sources ...physics.Source) *Gas {
	return &Gas{Color: c, region: region, sources: slices.Clone(sources)}
}

// Start implements the component hook.
func (g *Gas) Start() {
	if g.start(&g.Drawing) {
		g.id = g.keeper.add(g.region)
		for _, source := range g.sources {
			g.keeper.add(source)
		}
	}
}

// Destroy implements the component hook.
func (g *Gas) Destroy() {
	if g.id != 0 {
		g.keeper.empty(physics.Gas)
	}
}

// Draw implements graphics.Drawer. It has a node at the centre of each cell, and a
// ring of them on the region's edge, and leaves out what is clear.
func (g *Gas) Draw(pen *graphics.Pen) {
	fields := g.fields("gas")
	frames := physics.GasFrame.Read(fields)
	if len(frames) == 0 {
		return
	}
	frame, smoke, velocity := frames[0], physics.GasSmoke.Read(fields), physics.GasVelocity.Read(fields)
	area, columns, rows := frame.Area(), frame.Columns+2, frame.Rows+2
	cellOf := func(x, y int) int {
		return min(max(y-1, 0), frame.Rows-1)*frame.Columns + min(max(x-1, 0), frame.Columns-1)
	}
	g.alphas, g.vertices = zeroed(g.alphas, columns*rows), zeroed(g.vertices, columns*rows)
	for i := range g.alphas {
		if thickness := smoke[cellOf(i%columns, i/columns)]; thickness > 0 {
			clearness := 1 - min(thickness, 1) // smoke soon hides most of what it can
			g.alphas[i] = uint8(float64(g.Color.A) * (1 - geom.Mul(clearness, clearness)))
		}
	}
	g.clearMesh()
	vertex := func(i int) int32 {
		if g.vertices[i] == 0 {
			x, y, c := i%columns, i/columns, g.Color
			at := frame.Origin.Add(geom.V(float64(x)-0.5, float64(y)-0.5).Scale(frame.Cell))
			if area.Contains(at) {
				at = at.Sub(velocity[cellOf(x, y)].Scale(pen.Lag).Limit(frame.Cell / 2))
			}
			c.A = g.alphas[i]
			g.vertices[i] = g.vertex(area.Clamp(at), c) + 1
		}
		return g.vertices[i] - 1
	}
	for y := range rows - 1 {
		for i := y * columns; i < (y+1)*columns-1; i++ {
			nw, ne, sw, se := int(g.alphas[i]), int(g.alphas[i+1]), int(g.alphas[i+columns]), int(g.alphas[i+columns+1])
			if nw|ne|sw|se == 0 {
				continue
			}
			a, b, c, d := vertex(i), vertex(i+1), vertex(i+columns+1), vertex(i+columns)
			if max(nw-se, se-nw) > max(ne-sw, sw-ne) { // cut along the smoke's edge, not across it
				a, b, c, d = b, c, d, a
			}
			g.mesh.Triangles = append(g.mesh.Triangles, [3]int32{a, b, c}, [3]int32{a, c, d})
		}
	}
	pen.Mesh(&g.mesh)
}
