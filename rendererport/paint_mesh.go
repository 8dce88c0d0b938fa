package rendererport

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
)

// shade draws a mesh whose points are under place.
func (p *painter) shade(m *graphics.Mesh, place geom.Affine, blend Blend) {
	if _, _, seen := p.project(m.Points, place, 0); !seen || len(m.Triangles) == 0 {
		return
	}
	if state := (batchState{White, Nearest, blend, triangleBatch}); state != p.open {
		p.begin(state, false)
	}
	first := uint32(len(p.vertices) - p.starts[len(p.starts)-1].vertices)
	for i, at := range p.points {
		p.vertices = append(p.vertices, Vertex{Position: point(at), Color: premultiply(m.Colors[i], 1)})
	}
	for _, t := range m.Triangles {
		p.indices = append(p.indices, first+uint32(t[0]), first+uint32(t[1]), first+uint32(t[2]))
	}
}
