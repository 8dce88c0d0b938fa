package graphics

import (
	"image/color"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/check"
)

// A Mesh is triangles whose colours blend from corner to corner. Those that share
// an edge meet with no seam, and no edge is smoothed.
type Mesh struct {
	Points    []geom.Vec2
	Colors    []color.NRGBA // one for each point
	Triangles [][3]int32    // indices of points; later ones cover earlier ones
}

// Mesh draws a mesh, which is not copied: leave it alone until the next Draw.
func (p *Pen) Mesh(m *Mesh) {
	check.NotNil("the mesh", m != nil)
	if len(m.Colors) != len(m.Points) {
		panic(fault.New(fault.InvalidValue, "a mesh has %d points and %d colours: want one for each", len(m.Points), len(m.Colors)))
	}
	for _, point := range m.Points {
		check.Finite("a drawn point", point.X, point.Y)
	}
	for _, t := range m.Triangles {
		if min(t[0], t[1], t[2]) < 0 || int(max(t[0], t[1], t[2])) >= len(m.Points) {
			panic(fault.New(fault.OutOfBounds, "a mesh has %d points, and a triangle of %v", len(m.Points), t))
		}
	}
	p.add(Mark{Kind: MarkMesh, Mesh: m}, nil)
}
