package grid

import (
	"math"

	"github.com/troupe2d/troupe/physics"
)

func edgeOf(w physics.Wall, axis int) edge {
	if w.Kind != physics.Sticky {
		return edge{kind: w.Kind}
	}
	return edge{w.Kind, [2]float64{w.Velocity.X, w.Velocity.Y}[axis]}
}

// Shape works out which faces are free, and sets the speed of the others.
func (f *flow) Shape() {
	l := &f.poisson.levels[0]
	for j := range f.Rows + 1 {
		for i := range f.Columns + 1 {
			k := f.at(i, j)
			if j < f.Rows {
				l.left[l.at(i, j)] = f.u.bound(k, i, f.solid(i-1, j) || f.solid(i, j))
			}
			if i < f.Columns {
				l.top[l.at(i, j)] = f.v.bound(k, j, f.solid(i, j-1) || f.solid(i, j))
			}
		}
	}
	f.poisson.coarsen()
	clear(f.Pressure) // a pocket that has just opened may have had any pressure
}

func (f *flow) solid(i, j int) bool {
	return i >= 0 && j >= 0 && i < f.Columns && j < f.Rows && f.Solid[j*f.Columns+i]
}

// bound sets up the face at k, the nth along its axis, and returns how free it is.
func (c *component) bound(k, n int, blocked bool) float64 {
	e := edge{kind: physics.Open}
	switch {
	case blocked:
		e = edge{}
	case n == 0:
		e = c.ends[0]
	case n == c.length:
		e = c.ends[1]
	}
	c.free[k] = 1
	if e.kind != physics.Open {
		c.free[k], c.q[k] = 0, e.speed
	}
	return c.free[k]
}

// fillGhosts continues q past the walls. Other is the other component.
func (c *component) fillGhosts(q, other []float64, first int) {
	for side, e := range c.sides {
		k, out, wall, inwards := first, -c.across, 0, 1.0
		if side == 1 {
			k, out, wall, inwards = first+(c.width-1)*c.across, c.across, c.across, -1
		}
		for n := range c.length + 1 {
			near, far := q[k], q[k-out]
			switch {
			case e.kind == physics.Sticky:
				near, far = e.speed+(e.speed-near), e.speed+(e.speed-far)
			case e.kind == physics.Open && n < c.length && other[k+wall]*inwards > 0:
				near, far = 0, 0 // the gas outside is still
			case e.kind == physics.Open:
				far = near
			}
			q[k+out], q[k+2*out] = near, far
			k += c.along
		}
	}
	for end, e := range c.ends {
		k, out := first-c.across, -c.along
		if end == 1 {
			k, out = k+c.length*c.along, c.along
		}
		for range c.width + 2 {
			q[k+out], q[k+2*out] = q[k-out], q[k]
			if e.kind == physics.Open {
				q[k+out] = q[k]
			}
			k += c.across
		}
	}
}

// brake slows what comes in at an open end by the pressure that it loses in
// speeding up from rest. Without it a draught would feed itself.
func (c *component) brake(first int, perCell float64) {
	for end, e := range c.ends {
		if e.kind != physics.Open {
			continue
		}
		for n := range c.width {
			if q := &c.q[first+end*c.length*c.along+n*c.across]; (*q > 0) == (end == 0) {
				*q /= 1 + float64(math.Abs(*q)*perCell/2)
			}
		}
	}
}

// blow sets the free faces of each source's cells to its velocity.
func (f *flow) blow() {
	for n := range f.Sources {
		s := &f.Sources[n]
		for j := s.Top; j < s.Bottom && s.Blows(); j++ {
			for k := f.at(s.Left, j); k < f.at(s.Right, j); k++ {
				f.u.hold(k, s.Velocity.X)
				f.v.hold(k, s.Velocity.Y)
			}
		}
	}
}

func (c *component) hold(cell int, speed float64) {
	for _, k := range [...]int{cell, cell + c.along} {
		if c.free[k] > 0 {
			c.q[k] = speed
		}
	}
}
