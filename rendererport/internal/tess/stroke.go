package tess

import "github.com/troupe2d/troupe/core/geom"

// Stroke covers a line of the given width through points, and back to the first
// if closed. Ends are flat, and corners are mitred unless they are very sharp.
func (m *Mesh) Stroke(points []geom.Vec2, width float64, closed bool) {
	points = m.begin(points, closed)
	n := len(points)
	if n < 2 || width <= 0 {
		return
	}
	closed = closed && n > 2
	cover, half := min(1, width), max(1, width)/2 // a hairline gets fainter, not thinner
	for i, p := range points {
		before, after := normal(points[(i+n-1)%n], p), normal(p, points[(i+1)%n])
		switch across, ok := mitre(before, after); {
		case i == 0 && !closed:
			back := after.Perp().Scale(0.5)
			m.section(p.Add(back), after, half, 0)
			m.section(p.Sub(back.Scale(min(1, p.Dist(points[1])))), after, half, cover)
		case i == n-1 && !closed:
			back := before.Perp().Scale(0.5)
			m.section(p.Add(back.Scale(min(1, p.Dist(points[n-2])))), before, half, cover)
			m.section(p.Sub(back), before, half, 0)
		case ok:
			m.section(p, across, half, cover)
		default:
			m.section(p, before, half, cover)
			m.section(p, after, half, cover)
		}
	}
	if closed {
		m.join(uint32(len(m.Vertices)-4), 0)
	}
}

// section adds four vertices across the line, joined to the four before.
func (m *Mesh) section(at, across geom.Vec2, half, cover float64) {
	inner, outer := across.Scale(half-0.5), across.Scale(half+0.5)
	first := uint32(len(m.Vertices))
	m.Vertices = append(m.Vertices,
		Vertex{at.Sub(outer), 0}, Vertex{at.Sub(inner), cover}, Vertex{at.Add(inner), cover}, Vertex{at.Add(outer), 0})
	if first > 0 {
		m.join(first-4, first)
	}
}

func (m *Mesh) join(a, b uint32) {
	for i := range uint32(3) {
		m.quad(a+i, b+i)
	}
}
