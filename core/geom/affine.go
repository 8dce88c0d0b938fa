package geom

import "math"

// Affine maps the point (x, y) to Origin + x·X + y·Y.
type Affine struct{ X, Y, Origin Vec2 }

// Identity returns the map that moves nothing.
func Identity() Affine { return Affine{X: Vec2{1, 0}, Y: Vec2{0, 1}} }

// Place returns the map that scales, then rotates, then moves to position.
func Place(position Vec2, rotation float64, scale Vec2) Affine {
	if rotation == 0 {
		return Affine{Vec2{scale.X, 0}, Vec2{0, scale.Y}, position}
	}
	h := Heading(rotation)
	return Affine{h.Scale(scale.X), h.Perp().Scale(scale.Y), position}
}

// Point maps a point.
func (a Affine) Point(p Vec2) Vec2 { return a.Origin.Add(a.Vector(p)) }

// Vector maps a displacement, which Origin does not affect.
func (a Affine) Vector(v Vec2) Vec2 {
	return Vec2{float64(a.X.X*v.X) + float64(a.Y.X*v.Y), float64(a.X.Y*v.X) + float64(a.Y.Y*v.Y)}
}

// Mul returns the map that applies inner, then a.
func (a Affine) Mul(inner Affine) Affine {
	return Affine{a.Vector(inner.X), a.Vector(inner.Y), a.Point(inner.Origin)}
}

// Invert returns the map that undoes a, or false if a flattens the plane.
func (a Affine) Invert() (Affine, bool) {
	det := a.X.Cross(a.Y)
	inverse := Affine{X: Vec2{a.Y.Y / det, -a.X.Y / det}, Y: Vec2{-a.Y.X / det, a.X.X / det}}
	inverse.Origin = inverse.Vector(a.Origin).Scale(-1)
	if !inverse.X.Finite() || !inverse.Y.Finite() {
		return Affine{}, false
	}
	return inverse, true
}

// Bounds returns the smallest rectangle that holds the image of r.
func (a Affine) Bounds(r Rect) Rect {
	u, v := a.X.Scale(r.W), a.Y.Scale(r.H)
	return Around(a.Point(r.Center()), Vec2{math.Abs(u.X) + math.Abs(v.X), math.Abs(u.Y) + math.Abs(v.Y)})
}
