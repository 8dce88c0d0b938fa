package lattice

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// A bounce is a population that a wall or an obstacle sends into the gas: one
// that hit it, and what the wall's motion adds, as a speed in the world's units.
type bounce struct {
	to, from int32
	push     float32
}

// A vent is a cell outside an open wall. It copies the cell beside it, at the
// pressure of the still gas outside.
type vent struct {
	outside, inside int
	x, y            float32 // the way in
}

// through returns the velocity of a wall that faces an open one, or else zero.
func through(walls [2]physics.Wall) geom.Vec2 {
	for end, w := range walls {
		if w.Kind == physics.Sticky && walls[1-end].Kind == physics.Open {
			return w.Velocity
		}
	}
	return geom.Vec2{}
}

// Shape lists the links from the border and from solid cells into the gas.
func (f *flow) Shape() {
	f.bounces, f.vents = f.bounces[:0], f.vents[:0]
	for j := -1; j <= f.Rows; j++ {
		for i := -1; i <= f.Columns; i++ {
			if !f.gas(i, j) {
				f.link(i, j)
			}
		}
	}
}

func (f *flow) gas(i, j int) bool {
	return i >= 0 && j >= 0 && i < f.Columns && j < f.Rows && !f.Solid[j*f.Columns+i]
}

// wall returns what is at a cell that is not gas, and the way in from it, which
// is zero for an obstacle.
func (f *flow) wall(i, j int) (w physics.Wall, x, y int) {
	x, y = min(max(i, 0), f.Columns-1)-i, min(max(j, 0), f.Rows-1)-j
	upright, level := f.Walls[0][(1-x)/2], f.Walls[1][(1-y)/2]
	switch {
	case x != 0 && y != 0 && upright.Kind == physics.Open && level.Kind == physics.Open:
		return upright, x, y
	case x != 0 && y != 0: // a corner blows as its walls do, but slides with neither
		if upright.Kind == physics.Sticky {
			w.Velocity.X = upright.Velocity.X
		}
		if level.Kind == physics.Sticky {
			w.Velocity.Y = level.Velocity.Y
		}
		if upright.Kind == physics.Open && level.Kind == physics.Slippery || level.Kind == physics.Open && upright.Kind == physics.Slippery {
			w.Kind = physics.Open
		}
	case x != 0:
		w = upright
	case y != 0:
		w = level
	}
	return w, x, y
}

func (f *flow) link(i, j int) {
	w, x, y := f.wall(i, j)
	k, beside := f.at(i, j), f.at(i+x, j+y)
	switch {
	case w.Kind != physics.Sticky && !f.gas(i+x, j+y):
		w = physics.Wall{}
	case w.Kind == physics.Open:
		f.vents = append(f.vents, vent{k, beside, float32(x), float32(y)})
		return
	}
	for d := range 9 {
		dx, dy := heading(d)
		if !f.gas(i+dx, j+dy) {
			continue
		}
		b := bounce{to: int32(d*f.plane + k)}
		if w.Kind == physics.Slippery {
			b.from = int32((d-2*x-6*y)*f.plane + beside) // d, mirrored in the wall
		} else {
			b.from = int32((8-d)*f.plane + f.at(i+dx, j+dy))
			b.push = 6 * weight(d) * float32(w.Velocity.Dot(geom.V(float64(dx), float64(dy))))
		}
		f.bounces = append(f.bounces, b)
	}
}

// reflect fills in what the gas will pull from cells that are not gas.
func (f *flow) reflect() {
	perSpeed := float32(1 / f.unit)
	for _, b := range f.bounces {
		f.now[b.to] = f.now[b.from] + float32(b.push*perSpeed)
	}
	for _, v := range f.vents {
		inside := f.get(v.inside)
		m := moments{density: 1, u: inside.u, v: inside.v}
		// What comes in has sped up from rest, straight, and lost pressure by it.
		if in := float32(m.u*v.x) + float32(m.v*v.y); in > 0 {
			m = moments{density: 1 - float32(1.5*in*in), u: m.u * v.x * v.x, v: m.v * v.y * v.y}
		}
		f.set(v.outside, m)
	}
}
