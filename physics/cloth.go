package physics

import (
	"cmp"

	"github.com/troupe2d/troupe/core/geom"
)

// A Sheet is a rectangle of cloth, at rest as it starts. Its stiffness, bending
// and tearing are parameters of the domain.
type Sheet struct {
	Area          geom.Rect
	Columns, Rows int     // particles across and down, at least 2 each
	Mass          float64 // in all, shared equally; 0 means a density of 0.1
	Pins          []int   // the particles that are held, each row*Columns + column
	Tilt          float64 // radians about its top edge, taking the bottom into depth
	Net           bool    // only links along rows and columns: no shear and no bending
}

// Domain implements Primitive.
func (Sheet) Domain() string { return Cloth }

// Check implements Primitive.
func (s Sheet) Check() error {
	return cmp.Or(
		must(!s.Area.Empty(), "a Sheet's Area is %v, and needs a width and a height", s.Area),
		must(s.Columns >= 2 && s.Rows >= 2, "a Sheet has %d by %d particles, and needs at least 2 by 2", s.Columns, s.Rows),
		limit("a Sheet", float64(s.Columns)*float64(s.Rows)),
		checkCloth("Sheet", s.Mass, s.Pins, s.Columns*s.Rows))
}

// Points returns where the particles start, left to right and then down.
func (s Sheet) Points() []geom.Vec3 {
	sin, cos := geom.Sincos(s.Tilt)
	points := make([]geom.Vec3, 0, s.Columns*s.Rows)
	for row := range s.Rows {
		down := s.Area.H * float64(row) / float64(s.Rows-1)
		for column := range s.Columns {
			across := s.Area.W * float64(column) / float64(s.Columns-1)
			points = append(points, geom.Vec3{X: s.Area.X + across, Y: s.Area.Y + geom.Mul(down, cos), Z: down * sin})
		}
	}
	return points
}

// ParticleMass returns the mass of each particle.
func (s Sheet) ParticleMass() float64 {
	return cmp.Or(s.Mass, 0.1*s.Area.W*s.Area.H) / float64(s.Columns*s.Rows)
}

// A Chain is a rope of equal links, which starts straight.
type Chain struct {
	From, To geom.Vec2
	Links    int     // at least 1; there is one particle more
	Length   float64 // at rest; 0 means the distance between the ends
	Mass     float64 // in all, shared equally; 0 means that of a square of water a link wide for each link
	Pins     []int   // the particles that are held, from 0 to Links
}

// Domain implements Primitive.
func (Chain) Domain() string { return Cloth }

// Check implements Primitive.
func (c Chain) Check() error {
	return cmp.Or(
		must(c.From != c.To, "a Chain's ends are both at %v, and must differ", c.From),
		must(c.Links >= 1, "a Chain has %d Links, and needs at least 1", c.Links),
		must(c.Length >= 0, "a Chain's Length is %v, and must not be negative", c.Length),
		limit("a Chain", float64(c.Links)+1),
		checkCloth("Chain", c.Mass, c.Pins, c.Links+1))
}

// Points returns where the particles start.
func (c Chain) Points() []geom.Vec3 {
	points := make([]geom.Vec3, c.Links+1)
	for i := range points {
		p := c.From.Lerp(c.To, float64(i)/float64(c.Links))
		points[i] = geom.Vec3{X: p.X, Y: p.Y}
	}
	return points
}

// LinkLength returns the length of each link at rest.
func (c Chain) LinkLength() float64 { return cmp.Or(c.Length, c.From.Dist(c.To)) / float64(c.Links) }

// ParticleMass returns the mass of each particle.
func (c Chain) ParticleMass() float64 {
	return cmp.Or(c.Mass, c.LinkLength()*c.LinkLength()*float64(c.Links)) / float64(c.Links+1)
}

func checkCloth(what string, mass float64, pins []int, particles int) error {
	for _, pin := range pins {
		if pin < 0 || pin >= particles {
			return must(false, "a %s pins particle %d, and has only 0 to %d", what, pin, particles-1)
		}
	}
	return must(mass >= 0, "a %s's Mass is %v, and must not be negative", what, mass)
}
