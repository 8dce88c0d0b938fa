package geom

// Rect is an axis-aligned rectangle: its top-left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R returns the rectangle at (x, y) that is w wide and h high.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of the given size centred on center.
func Around(center, size Vec2) Rect {
	corner := center.Sub(size.Scale(0.5))
	return Rect{corner.X, corner.Y, size.X, size.Y}
}

// Min returns the top-left corner.
func (r Rect) Min() Vec2 { return Vec2{r.X, r.Y} }

// Max returns the bottom-right corner.
func (r Rect) Max() Vec2 { return Vec2{r.X + r.W, r.Y + r.H} }

// Size returns the width and height.
func (r Rect) Size() Vec2 { return Vec2{r.W, r.H} }

// Center returns the middle.
func (r Rect) Center() Vec2 { return r.Min().Add(r.Size().Scale(0.5)) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Finite reports whether all of r's edges are finite.
func (r Rect) Finite() bool { return r.Min().Finite() && r.Max().Finite() }

// Contains reports whether p is inside. The left and top edges are inside; the
// right and bottom edges are not.
func (r Rect) Contains(p Vec2) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.X+r.W && p.Y < r.Y+r.H
}

// Overlaps reports whether r and s share some area.
func (r Rect) Overlaps(s Rect) bool { return !r.Intersect(s).Empty() }

// Intersect returns the area that r and s share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.X+r.W, s.X+s.W)-x), max(0, min(r.Y+r.H, s.Y+s.H)-y)}
}

// Inset returns r with every edge moved inwards by d, or outwards if d is negative.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - d - d, r.H - d - d} }

// Clamp returns the point of r, edges included, that is nearest to p.
func (r Rect) Clamp(p Vec2) Vec2 {
	return Vec2{Clamp(p.X, r.X, r.X+r.W), Clamp(p.Y, r.Y, r.Y+r.H)}
}
