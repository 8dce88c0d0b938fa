package mpm

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// node is the centre of a cell. Its velocity is at first a sum of momentum, and
// its pressure a sum of squeeze.
type node struct {
	velocity                geom.Vec2
	mass, density, pressure float64
}

// grid has cells about two spacings wide that fill the tank exactly, and a ring
// outside it whose nodes stand for the mirror images of those inside.
type grid struct {
	columns, rows, stride int
	perCell               geom.Vec2 // the inverse of a cell's size
	nodes                 []node
	walls                 []pair
}

// pair is two nodes that face each other across a wall.
type pair struct {
	outside, inside *node
	inwards         geom.Vec2
}

func newGrid(size geom.Vec2) grid {
	g := grid{columns: max(1, int(size.X/2)), rows: max(1, int(size.Y/2))}
	g.stride, g.perCell = g.columns+2, geom.V(float64(g.columns)/size.X, float64(g.rows)/size.Y)
	g.nodes = make([]node, g.stride*(g.rows+2))
	at := func(i, j int) *node { return &g.nodes[j*g.stride+i] }
	for j := range g.rows + 2 {
		g.walls = append(g.walls, pair{at(0, j), at(1, j), geom.V(1, 0)}, pair{at(g.columns+1, j), at(g.columns, j), geom.V(-1, 0)})
	}
	for i := range g.stride {
		g.walls = append(g.walls, pair{at(i, 0), at(i, 1), geom.V(0, 1)}, pair{at(i, g.rows+1), at(i, g.rows), geom.V(0, -1)})
	}
	return g
}

// stencil is the nine nodes around a particle.
type stencil struct {
	node, row int        // the first of them, and its row
	x, y      [3]float64 // their weights
	offset    geom.Vec2  // of the particle from the middle one, in cells
	shift     geom.Vec2  // how far it is to slide from a crowd
}

func (g *grid) locate(s *stencil, p geom.Vec2) {
	p = p.Mul(g.perCell)
	i, j := int(p.X), int(p.Y)
	s.node, s.row, s.offset = j*g.stride+i, j, p.Sub(geom.V(float64(i)+0.5, float64(j)+0.5))
	s.x[0], s.x[1], s.x[2] = spline(s.offset.X)
	s.y[0], s.y[1], s.y[2] = spline(s.offset.Y)
}

func spline(x float64) (before, middle, after float64) {
	return (0.5 - x) * (0.5 - x) / 2, 0.75 - geom.Mul(x, x), (0.5 + x) * (0.5 + x) / 2
}

func (g *grid) row(s *stencil, y int) *[3]node { return (*[3]node)(g.nodes[s.node+y*g.stride:]) }

func dot(a, b, c float64, w *[3]float64) float64 {
	return float64(a*w[0]) + float64(b*w[1]) + float64(c*w[2])
}

// sample interpolates at a particle. Crowding is the slope, for each cell, of
// the density that is over 1.
func (g *grid) sample(s *stencil) (pressure, density float64, crowding geom.Vec2) {
	slope := func(x float64) [3]float64 { return [3]float64{x - 0.5, -(x + x), x + 0.5} }
	over := func(n *node) float64 { return n.density - 1 + math.Abs(n.density-1) } // doubled
	dx, dy := slope(s.offset.X), slope(s.offset.Y)
	for y, wy := range s.y {
		r := g.row(s, y)
		pressure += geom.Mul(wy, dot(r[0].pressure, r[1].pressure, r[2].pressure, &s.x))
		density += geom.Mul(wy, dot(r[0].density, r[1].density, r[2].density, &s.x))
		a, b, c := over(&r[0]), over(&r[1]), over(&r[2])
		crowding = crowding.Add(geom.V(wy, dy[y]).Mul(geom.V(dot(a, b, c, &dx), dot(a, b, c, &s.x))))
	}
	return pressure, density, crowding.Scale(0.5)
}

func (g *grid) findPressure(sound float64) {
	for k := range g.nodes {
		g.nodes[k].density = g.nodes[k].mass
	}
	for _, w := range g.walls {
		w.inside.density += w.outside.density
		w.inside.pressure += w.outside.pressure
		w.outside.density, w.outside.pressure = w.inside.density, w.inside.pressure
	}
	stiffness, perArea := sound*sound, g.perCell.X*g.perCell.Y
	for k := range g.nodes {
		if n := &g.nodes[k]; n.density > 0 {
			n.pressure, n.density = max(0, stiffness*n.pressure/n.density), n.density*perArea
		}
	}
}

func (g *grid) findVelocity() {
	for k := range g.nodes {
		if n := &g.nodes[k]; n.mass > 0 {
			n.velocity = n.velocity.Scale(1 / n.mass)
		}
	}
	// A wall lies half way between a pair. It stops what comes at it, and lets go
	// of what leaves.
	for _, w := range g.walls {
		a, b := w.outside, w.inside
		if speed := a.velocity.Add(b.velocity).Dot(w.inwards); speed < 0 {
			change := w.inwards.Scale(speed / (a.mass + b.mass))
			a.velocity, b.velocity = a.velocity.Sub(change.Scale(b.mass)), b.velocity.Sub(change.Scale(a.mass))
		}
	}
}
