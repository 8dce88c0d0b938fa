package rendererport

import (
	"image/color"
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/tiling"
)

// colorLayer is the visual of a colour tiling.
type colorLayer struct{ tiling *tiling.Map }

func (c colorLayer) state() (placement graphics.Placement, active, disposed bool) {
	return c.tiling.Placement(), c.tiling.Active(), c.tiling.Disposed()
}

func (colorLayer) sync(*presentation, *visual) {}
func (colorLayer) release(*presentation)       {}

func (c colorLayer) paint(p *painter, v *visual) {
	m, g := c.tiling, c.tiling.Geometry()
	origin := m.Position().Add(v.drawn.Origin)
	seen := geom.R(p.seen.X-origin.X, p.seen.Y-origin.Y, p.seen.W, p.seen.H)
	if !seen.Finite() || !(g.Side()*p.scale < farthest) {
		return
	}
	inradius := geom.Mul(g.Side(), [...]float64{tiling.Square: 0.5, tiling.Triangle: math.Sqrt(3) / 6, tiling.Hexagon: math.Sqrt(3) / 2}[g.Shape()])
	shrink := 1 - m.Gap()/(2*inradius)
	offset := origin.Scale(p.scale).Add(p.origin)
	block := g.Covering(seen)
	var room [6]geom.Vec2
	for y := block.Min.Y; y < block.Max.Y && shrink > 0; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			own := m.Get(x, y)
			if own.A == 0 {
				continue
			}
			corners, b := g.AppendCorners(room[:0], x, y), brush{tint: premultiply(own, 1)}
			if shrink < 1 {
				p.fill(corners, geom.Place(origin.Add(g.Center(x, y).Scale(1-shrink)), 0, geom.V(shrink, shrink)), b)
				continue
			}
			for i := range corners {
				corners[i] = corners[i].Scale(p.scale).Add(offset)
			}
			if g.Shape() == tiling.Square {
				from, to := geom.V(snap(corners[0].X), snap(corners[0].Y)), geom.V(snap(corners[2].X), snap(corners[2].Y))
				if from.X < to.X && from.Y < to.Y {
					p.solid(from, to, b)
				}
				continue
			}
			var beyond [6]color.RGBA
			for edge, cell := range g.Neighbors(x, y) {
				beyond[edge] = premultiply(m.Get(cell.X, cell.Y), 1)
			}
			p.colorCell(corners, inradius*p.scale, b.tint, &beyond)
		}
	}
}

// colorCell fills a regular polygon, given in pixels with the colour beyond each
// edge. Cells share their corners and never overlap, so nothing shows between
// them. Instead of fading out, the outer half pixel fades to the mean of the two colours.
func (p *painter) colorCell(corners []geom.Vec2, inradius float64, own color.RGBA, beyond *[6]color.RGBA) {
	if state := (batchState{White, Nearest, Over, triangleBatch}); state != p.open {
		p.begin(state, false)
	}
	n, plain := len(corners), true
	var center geom.Vec2
	for i, corner := range corners {
		center, plain = center.Add(corner.Scale(1/float64(n))), plain && beyond[i] == own
	}
	var room [6]Vertex
	inner := room[:n]
	plain = plain || inradius < 1
	for i, corner := range corners {
		if !plain {
			corner = corner.Lerp(center, 0.5/inradius)
		}
		inner[i] = Vertex{Position: point(corner), Color: own}
	}
	p.fan(inner...)
	for i := 0; i < n && !plain; i++ {
		j, other := (i+1)%n, beyond[i]
		mean := func(a, b uint8) uint8 { return uint8((int(a) + int(b) + 1) / 2) }
		edge := color.RGBA{mean(own.R, other.R), mean(own.G, other.G), mean(own.B, other.B), mean(own.A, other.A)}
		a, b := Vertex{Position: point(corners[i]), Color: edge}, Vertex{Position: point(corners[j]), Color: edge}
		p.fan(a, b, inner[j], inner[i])
		if other.A == 0 { // no cell draws the other half
			out := corners[i].Sub(corners[j]).Unit().Perp().Scale(0.5)
			p.fan(Vertex{Position: point(corners[i].Add(out))}, Vertex{Position: point(corners[j].Add(out))}, b, a)
		}
	}
}

// fan adds a convex polygon to the open batch of triangles.
func (p *painter) fan(vertices ...Vertex) {
	first := uint32(len(p.vertices) - p.starts[len(p.starts)-1].vertices)
	p.vertices = append(p.vertices, vertices...)
	for i := uint32(2); i < uint32(len(vertices)); i++ {
		p.indices = append(p.indices, first, first+i-1, first+i)
	}
}
