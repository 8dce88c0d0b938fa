package actors

import (
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/physics"
)

// Draw implements graphics.Drawer.
func (f *Fluid) Draw(pen *graphics.Pen) {
	fields, s := f.fields("fluid"), &f.surface
	tanks := physics.FluidTank.Read(fields)
	if len(tanks) == 0 {
		return
	}
	spacing := tanks[0].Spacing
	s.gather(tanks[0], physics.FluidPosition.Read(fields), physics.FluidVelocity.Read(fields), pen.Lag)
	s.flood(fields, spacing)
	s.sound()
	f.clearMesh()
	s.shore = s.shore[:0]
	for y := range s.rows - 1 {
		for x := range s.columns - 1 {
			i := y*s.columns + x
			corners := [4]int{i, i + 1, i + s.columns + 1, i + s.columns}
			if s.nodes[i].weight >= wet || s.nodes[corners[1]].weight >= wet || s.nodes[corners[2]].weight >= wet || s.nodes[corners[3]].weight >= wet {
				f.fill(corners)
			}
		}
	}
	pen.Mesh(&f.mesh)
	rim := lit(f.Color, 0.7)
	rim.A = uint8(min(2*int(rim.A), 255))
	for _, line := range s.shore {
		pen.Line(rim, spacing/5, line[:]...)
	}
}

// fill covers the wet part of a cell, given its nodes in turn.
func (f *Fluid) fill(corners [4]int) {
	s := &f.surface
	var outline [8]int32
	var crossings [4]geom.Vec2
	count, crossed := 0, 0
	for k, i := range corners {
		j := corners[(k+1)%4]
		here, next := &s.nodes[i], &s.nodes[j]
		if here.weight >= wet {
			if here.vertex == 0 {
				here.vertex = f.vertex(s.at(i), f.tint(here)) + 1
			}
			outline[count] = here.vertex - 1
			count++
		}
		if (here.weight >= wet) == (next.weight >= wet) {
			continue
		}
		if next.weight >= wet { // always from the wet end, so that the next cell finds the same point
			i, j, here, next = j, i, next, here
		}
		crossings[crossed] = s.at(i).Lerp(s.at(j), (here.weight-wet)/(here.weight-next.weight))
		outline[count] = f.vertex(crossings[crossed], f.tint(here))
		count, crossed = count+1, crossed+1
	}
	for k := 2; k < count; k++ {
		f.mesh.Triangles = append(f.mesh.Triangles, [3]int32{outline[0], outline[k-1], outline[k]})
	}
	// The shore runs from each crossing that leaves the liquid to the next.
	leaving := 1
	if s.nodes[corners[0]].weight >= wet {
		leaving = 0
	}
	for k := leaving; k < crossed; k += 2 {
		s.shore = append(s.shore, [2]geom.Vec2{crossings[k], crossings[(k+1)%crossed]})
	}
}

func (s *surface) at(node int) geom.Vec2 {
	return s.origin.Add(geom.V(float64(node%s.columns), float64(node/s.columns)).Mul(s.cell))
}

// tint is darker with depth, and paler with speed.
func (f *Fluid) tint(n *node) color.NRGBA {
	const foamFrom, foamFull = 4, 70 // spacings a second
	deep := lit(f.Color, 0.2-geom.Mul(0.8, n.depth/(n.depth+12)))
	return lit(deep, geom.Clamp((n.speed/n.weight-foamFrom)/foamFull, 0, 0.6))
}
