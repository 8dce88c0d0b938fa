// Package geom has vectors, rectangles, affine maps and portable maths.
//
// Everything here gives the same bits on every CPU. Go may fuse x*y+z into one
// instruction that rounds differently, and the functions of package math vary
// by platform, so simulation code uses these helpers or writes float64(x*y)+z.
//
// X grows to the right and Y downwards, so positive angles, in radians, turn
// clockwise on screen.
package geom

import "math"

// Vec2 is a point or a displacement in world units.
type Vec2 struct{ X, Y float64 }

// Vec3 is the value of a three-dimensional axis.
type Vec3 struct{ X, Y, Z float64 }

// ScreenPoint is a place in the window, in screen units from its top-left
// corner. Screen units do not depend on the display's density.
type ScreenPoint struct{ X, Y float64 }

// PixelPoint is a place in the drawn picture, in physical pixels.
type PixelPoint struct{ X, Y float64 }

// Pixels returns where p lies in a picture with the given pixel ratio.
func (p ScreenPoint) Pixels(ratio float64) PixelPoint { return PixelPoint(Vec2(p).Scale(ratio)) }

// Screen returns where p lies in the window, given the pixel ratio.
func (p PixelPoint) Screen(ratio float64) ScreenPoint {
	return ScreenPoint{float64(p.X / ratio), float64(p.Y / ratio)}
}

// V returns the vector (x, y).
func V(x, y float64) Vec2 { return Vec2{x, y} }

// Heading returns the unit vector at an angle from the X axis.
func Heading(angle float64) Vec2 {
	sin, cos := Sincos(angle)
	return Vec2{cos, sin}
}

// Add returns v+w.
func (v Vec2) Add(w Vec2) Vec2 { return Vec2{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec2) Sub(w Vec2) Vec2 { return Vec2{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec2) Scale(k float64) Vec2 { return Vec2{float64(v.X * k), float64(v.Y * k)} }

// Mul multiplies v by w part by part.
func (v Vec2) Mul(w Vec2) Vec2 { return Vec2{float64(v.X * w.X), float64(v.Y * w.Y)} }

// Dot returns the dot product.
func (v Vec2) Dot(w Vec2) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross returns the Z part of the cross product.
func (v Vec2) Cross(w Vec2) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Perp returns v turned a quarter turn clockwise on screen.
func (v Vec2) Perp() Vec2 { return Vec2{-v.Y, v.X} }

// Len returns the length of v.
func (v Vec2) Len() float64 { return Hypot(v.X, v.Y) }

// Dist returns the distance from v to w.
func (v Vec2) Dist(w Vec2) float64 { return v.Sub(w).Len() }

// Angle returns the angle from the X axis to v, in [-π, π].
func (v Vec2) Angle() float64 { return Atan2(v.Y, v.X) }

// Unit returns v at length 1, or zero if v is zero.
func (v Vec2) Unit() Vec2 {
	length := v.Len()
	if length == 0 {
		return Vec2{}
	}
	return Vec2{v.X / length, v.Y / length}
}

// Limit returns v, shortened to length if it is longer.
func (v Vec2) Limit(length float64) Vec2 {
	if v.Len() <= length {
		return v
	}
	return v.Unit().Scale(length)
}

// Rotate returns v turned by angle.
func (v Vec2) Rotate(angle float64) Vec2 {
	h := Heading(angle)
	return v.Scale(h.X).Add(v.Perp().Scale(h.Y))
}

// Lerp returns the point a fraction t of the way from v to w.
func (v Vec2) Lerp(w Vec2, t float64) Vec2 { return Vec2{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t)} }

// Finite reports whether neither part is NaN or infinite.
func (v Vec2) Finite() bool { return Finite(v.X) && Finite(v.Y) }

// Finite reports whether x is neither NaN nor infinite.
func Finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// Mul returns a times b, rounded, so that it is safe to add to.
func Mul(a, b float64) float64 { return float64(a * b) }

// Lerp returns the value a fraction t of the way from a to b. It is exact at
// both ends.
func Lerp(a, b, t float64) float64 {
	if t == 1 {
		return b
	}
	return a + float64((b-a)*t)
}

// Clamp returns x limited to [low, high].
func Clamp(x, low, high float64) float64 { return max(low, min(x, high)) }
