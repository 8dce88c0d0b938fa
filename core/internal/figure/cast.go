package figure

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// Skin is how deep a moving figure must go to count as running into another, and
// not as sliding along it. It is more than a correction leaves behind.
const Skin = 4 * Tolerance

// Impact is when and how a moving figure meets another.
type Impact struct {
	Time   float64   // the fraction of the move, from 0 to 1
	Normal geom.Vec2 // from the moving figure to the other
}

// Cast returns when a, moving by d, first comes within gap of b. The gap is at
// most Tolerance; a negative one is a depth.
func Cast(a *Figure, d geom.Vec2, b *Figure, gap float64) (Impact, bool) {
	if o, ok := Touch(a, b); ok && o.Depth >= -gap {
		return Impact{0, o.Normal}, true
	}
	switch {
	case a.round() && b.round():
		return castCircle(b.Center.Sub(a.Center), d, a.Radius+b.Radius+gap)
	case a.round():
		return castRounded(a, d, b, gap)
	case b.round():
		hit, ok := castRounded(b, Reverse(d), a, gap)
		hit.Normal = Reverse(hit.Normal)
		return hit, ok
	}
	span := window{until: 1}
	all, n := axes(a, b)
	for _, axis := range all[:n] {
		if !span.narrow(axis, b.Center.Sub(a.Center), d, a.Reach(axis)+b.Reach(axis)+gap) {
			return Impact{}, false
		}
	}
	return span.Impact, span.Normal != geom.Vec2{}
}

// Flush turns an impact found at the depth of Skin into the one at the surface.
func Flush(a *Figure, d geom.Vec2, b *Figure, deep Impact) Impact {
	hit, ok := Cast(a, d, b, 0)
	if !ok {
		return deep
	}
	if !a.round() && !b.round() || hit.Normal.Dot(d) <= 0 {
		hit.Normal = deep.Normal
	}
	return hit
}

// window is the part of a move in which no axis so far separates two figures.
type window struct {
	Impact
	until float64
}

// narrow keeps the times at which a point moving by d is within reach of target
// along axis, and reports whether any are left.
func (w *window) narrow(axis, target, d geom.Vec2, reach float64) bool {
	apart, speed := target.Dot(axis), d.Dot(axis)
	if speed == 0 {
		return math.Abs(apart) <= reach
	}
	if speed < 0 {
		apart, speed, axis = -apart, -speed, Reverse(axis)
	}
	if from := (apart - reach) / speed; from > w.Time || from == 0 && w.Normal == (geom.Vec2{}) {
		w.Impact = Impact{from, axis.Add(geom.Vec2{})}
	}
	w.until = min(w.until, (apart+reach)/speed)
	return w.Time <= w.until
}

// castCircle casts a point from the origin at a circle that it starts outside.
func castCircle(center, d geom.Vec2, radius float64) (Impact, bool) {
	length := math.Sqrt(d.Dot(d))
	if length == 0 {
		return Impact{}, false
	}
	heading := geom.V(d.X/length, d.Y/length)
	ahead, aside := heading.Dot(center), heading.Cross(center)
	if ahead <= 0 || math.Abs(aside) > radius {
		return Impact{}, false
	}
	distance := max(0, ahead-math.Sqrt((radius-aside)*(radius+aside)))
	normal := center.Sub(heading.Scale(distance)).Unit()
	if normal == (geom.Vec2{}) {
		normal = heading
	}
	return Impact{distance / length, normal}, distance <= length
}

// castRounded casts a circle's centre at the box grown by its radius.
func castRounded(circle *Figure, d geom.Vec2, box *Figure, gap float64) (Impact, bool) {
	center, radius := box.toLocal(box.Center.Sub(circle.Center)), circle.Radius+gap
	d = box.toLocal(d)
	span := window{until: 1}
	if !span.narrow(geom.V(0, 1), center, d, box.Half.Y+radius) || !span.narrow(geom.V(1, 0), center, d, box.Half.X+radius) {
		return Impact{}, false
	}
	hit, ok := span.Impact, span.Normal != geom.Vec2{}
	if at := d.Scale(span.Time).Sub(center); radius > 0 && math.Abs(at.X) > box.Half.X && math.Abs(at.Y) > box.Half.Y {
		hit, ok = castCircle(center.Add(box.Half.Mul(geom.V(sign(at.X), sign(at.Y)))), d, radius)
	}
	hit.Normal = box.toWorld(hit.Normal).Add(geom.Vec2{})
	return hit, ok
}
