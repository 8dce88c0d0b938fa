package rendererport

import (
	"image/color"
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// stretchOf returns how much a map enlarges lengths, on average.
func stretchOf(place geom.Affine) float64 { return math.Sqrt(math.Abs(place.X.Cross(place.Y))) }

// circle returns a unit circle with enough points to be drawn under place.
func (p *painter) circle(place geom.Affine) []geom.Vec2 {
	radius := max(place.X.Len(), place.Y.Len()) * p.scale
	if !geom.Finite(radius) {
		return nil
	}
	return p.mesh.Circle(radius)
}

// fill covers a polygon whose points are under place. An upright rectangle gets
// whole pixels, as a sprite does, so that neighbours meet with no seam.
func (p *painter) fill(points []geom.Vec2, place geom.Affine, b brush) {
	low, high, seen := p.project(points, place, 0)
	if !seen {
		return
	}
	if high.X-low.X >= 1 && high.Y-low.Y >= 1 && isUprightRectangle(p.points) {
		limit := geom.R(0, 0, float64(p.area.Max.X), float64(p.area.Max.Y))
		low, high = limit.Clamp(geom.V(snap(low.X), snap(low.Y))), limit.Clamp(geom.V(snap(high.X), snap(high.Y)))
		if low.X < high.X && low.Y < high.Y {
			p.solid(low, high, b)
		}
		return
	}
	p.mesh.Fill(p.points)
	p.addMesh(b)
}

func isUprightRectangle(q []geom.Vec2) bool {
	same := func(a, b float64) bool { return math.Abs(a-b) < 1.0/1024 }
	return len(q) == 4 && (same(q[0].Y, q[1].Y) && same(q[1].X, q[2].X) && same(q[2].Y, q[3].Y) && same(q[3].X, q[0].X) ||
		same(q[0].X, q[1].X) && same(q[1].Y, q[2].Y) && same(q[2].X, q[3].X) && same(q[3].Y, q[0].Y))
}

// stroke draws a line, of a width in world units, through points under place.
func (p *painter) stroke(points []geom.Vec2, place geom.Affine, width float64, closed bool, b brush) {
	width *= p.scale
	if _, _, seen := p.project(points, place, 2*width); seen {
		p.mesh.Stroke(p.points, width, closed)
		p.addMesh(b)
	}
}

// project puts points, in pixels, in p.points. It returns their bounds, and
// whether anything within margin of those can be seen.
func (p *painter) project(points []geom.Vec2, place geom.Affine, margin float64) (low, high geom.Vec2, seen bool) {
	place = geom.Place(p.origin, 0, geom.V(p.scale, p.scale)).Mul(place)
	low, high = geom.V(math.Inf(1), math.Inf(1)), geom.V(math.Inf(-1), math.Inf(-1))
	p.points = p.points[:0]
	for _, point := range points {
		at := place.Point(point)
		p.points = append(p.points, at)
		low, high = geom.V(min(low.X, at.X), min(low.Y, at.Y)), geom.V(max(high.X, at.X), max(high.Y, at.Y))
	}
	from, to := vec(p.scissor.Min), vec(p.scissor.Max)
	margin++
	return low, high, low.X-margin < to.X && low.Y-margin < to.Y && high.X+margin > from.X && high.Y+margin > from.Y &&
		high.X-low.X+high.Y-low.Y+margin < math.MaxFloat32
}

func (p *painter) addMesh(b brush) {
	if len(p.mesh.Indices) == 0 || b.tint == (color.RGBA{}) {
		return
	}
	if state := (batchState{White, Nearest, b.blend, triangleBatch}); state != p.open {
		p.begin(state, false)
	}
	first := uint32(len(p.vertices) - p.starts[len(p.starts)-1].vertices)
	for _, v := range p.mesh.Vertices {
		vertex := Vertex{Position: point(v.At)}
		if v.Cover == 1 {
			vertex.Color = b.tint
		} else if v.Cover > 0 {
			vertex.Color = scaleColor(b.tint, v.Cover)
		}
		p.vertices = append(p.vertices, vertex)
	}
	for _, i := range p.mesh.Indices {
		p.indices = append(p.indices, first+i)
	}
}
