// Package grid is the gas algorithm "grid": incompressible flow on a staggered
// grid, by third-order upwind advection and a multigrid pressure projection.
package grid

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/gas/internal/air"
)

// Register adds the algorithm.
func Register(r *physics.Registry) error {
	return r.AddAlgorithm(physics.Algorithm{
		Domain: physics.Gas, Name: "grid", Summary: "advection with pressure projection on a staggered grid",
		Level: physics.Portable, New: air.Algorithm(newFlow),
	})
}

const (
	margin = 2 // the ghost cells around the staggered arrays
	// courant is the most cells that the gas crosses in a substep. The scheme is
	// stable up to 0.87.
	courant = 0.85
	// tolerance is the net flow into a cell that may be left, as a share of the
	// fastest speed. The next projection takes it out.
	tolerance = 1e-3
)

// component is the velocity along one axis, on the faces that cross that axis.
// Face (i, j) is the left or top of cell (i, j).
type component struct {
	// q is the velocity, stage its value half way through a substep, and push
	// the acceleration by buoyancy.
	q, stage, push []float64
	// free is 1 on a face that the flow moves, and 0 on a wall or an inlet.
	free []float64
	// along and across are the index steps on its own axis and on the other;
	// length and width count the cells on them.
	along, across, length, width int
	// ends are the walls that it crosses and sides those that it runs along.
	ends, sides [2]edge
}

// edge is a wall as one component sees it.
type edge struct {
	kind  physics.WallKind
	speed float64
}

type flow struct {
	*air.Box
	stride, first, end int // the faces that can move are in [first, end)
	u, v               component

	pressure              []float64 // laid out as the faces are
	fluxAlong, fluxAcross []float64
	poisson               poisson
	unknown               []float64 // the pressure, laid out as poisson has it
}

func newFlow(b *air.Box) air.Flow {
	f := &flow{Box: b, stride: b.Columns + 2*margin + 1, poisson: newPoisson(b.Columns, b.Rows)}
	f.first, f.end = f.at(0, 0), f.at(b.Columns, b.Rows)
	faces := func() []float64 { return make([]float64, f.stride*(b.Rows+2*margin+2)) }
	f.u = component{along: 1, across: f.stride, length: b.Columns, width: b.Rows}
	f.v = component{along: f.stride, across: 1, length: b.Rows, width: b.Columns}
	for axis, c := range f.components() {
		c.q, c.stage, c.push, c.free = faces(), faces(), faces(), faces()
		for end := range 2 {
			c.ends[end], c.sides[end] = edgeOf(b.Walls[axis][end], axis), edgeOf(b.Walls[1-axis][end], axis)
		}
	}
	f.pressure, f.fluxAlong, f.fluxAcross = faces(), faces(), faces()
	f.unknown = make([]float64, len(f.poisson.direction))
	return f
}

func (f *flow) components() [2]*component { return [2]*component{&f.u, &f.v} }

func (f *flow) at(i, j int) int { return (j+margin)*f.stride + i + margin }

// centre returns the velocity in the middle of the cell at index k.
func (f *flow) centre(k int) geom.Vec2 {
	return geom.V(f.u.q[k]+f.u.q[k+1], f.v.q[k]+f.v.q[k+f.stride]).Scale(0.5)
}

func (f *flow) State(s *physics.State) {
	physics.Keep(s, f.u.q)
	physics.Keep(s, f.v.q)
}

func (f *flow) Advance(dt float64) error {
	f.load()
	substeps, iterations, residual := 0, 0, 0.0
	for left := dt; left > 0; substeps++ {
		fastest := f.restrain()
		n, err := air.Substeps(left, fastest/(courant*f.Cell)+4*f.Viscosity/(f.Cell*f.Cell))
		if err != nil {
			return err
		}
		h := left / float64(n)
		left -= h
		f.transport(h)
		f.blow()
		used, worst := f.project(h, tolerance*max(fastest, f.Expected/10))
		iterations, residual = iterations+used, worst
	}
	f.store()
	f.Context.Report("substeps", float64(substeps))
	f.Context.Report("iterations", float64(iterations))
	f.Context.Report("residual", residual)
	return nil
}

// load spreads to the faces whatever others have added to the cells' velocities,
// and the lift of the smoke.
func (f *flow) load() {
	u, v := &f.u, &f.v
	clear(u.push)
	clear(v.push)
	clear(u.stage)
	clear(v.stage)
	for j := range f.Rows {
		for i := range f.Columns {
			k, cell := f.at(i, j), j*f.Columns+i
			f.pressure[k] = f.Pressure[cell]
			if f.Solid[cell] {
				continue
			}
			added, lift := f.Velocity[cell].Sub(f.centre(k)).Scale(0.5), f.Lift.Scale(f.Smoke[cell]/2)
			u.share(k, added.X, lift.X)
			v.share(k, added.Y, lift.Y)
		}
	}
	for _, c := range f.components() {
		for k := f.first; k < f.end; k++ {
			c.q[k] += float64(c.free[k] * c.stage[k])
		}
	}
}

// share gives both faces of the cell at k some velocity, in stage, and some push.
func (c *component) share(k int, velocity, push float64) {
	c.stage[k] += velocity
	c.stage[k+c.along] += velocity
	c.push[k] += push
	c.push[k+c.along] += push
}

func (f *flow) store() {
	for j := range f.Rows {
		for i := range f.Columns {
			f.Velocity[j*f.Columns+i], f.Pressure[j*f.Columns+i] = f.centre(f.at(i, j)), f.pressure[f.at(i, j)]
		}
	}
}

// restrain holds the faces to the speed limit, and returns the greatest sum of
// the two components' speeds.
func (f *flow) restrain() float64 {
	fastest := 0.0
	for _, c := range f.components() {
		fastest = max(fastest, math.Abs(c.sides[0].speed), math.Abs(c.sides[1].speed))
	}
	for n := range f.Sources { // which may not have blown yet
		fastest = max(fastest, f.Sources[n].Velocity.Len())
	}
	for j := range f.Rows + 1 {
		u, v := f.u.q[f.at(0, j):][:f.Columns+1], f.v.q[f.at(0, j):][:f.Columns+1]
		for i := range u {
			speed := math.Abs(u[i]) + math.Abs(v[i])
			if speed > f.Limit {
				u[i], v[i] = geom.Clamp(u[i], -f.Limit, f.Limit), geom.Clamp(v[i], -f.Limit, f.Limit)
				speed = math.Abs(u[i]) + math.Abs(v[i])
			}
			if speed > fastest {
				fastest = speed
			}
		}
	}
	return fastest
}

// project finds the pressure that stops gas gathering in any cell, and applies
// it for h seconds. It returns the net flow into the worst cell.
func (f *flow) project(h, allowed float64) (iterations int, residual float64) {
	l, u, v, scale := &f.poisson.levels[0], f.u.q, f.v.q, f.Cell/h
	for j := range f.Rows {
		first := f.at(0, j)
		b := l.b[l.at(0, j):][:f.Columns]
		for i := range b {
			k := first + i
			b[i] = (u[k] - u[k+1] + (v[k] - v[k+f.stride])) * scale
		}
		copy(f.unknown[l.at(0, j):], f.pressure[first:][:f.Columns])
	}
	iterations, residual = f.poisson.solve(f.unknown, allowed*scale)
	for j := range f.Rows {
		copy(f.pressure[f.at(0, j):][:f.Columns], f.unknown[l.at(0, j):])
	}
	perCell := h / f.Cell
	for _, c := range f.components() {
		q := c.q[f.first:f.end]
		free, behind, ahead := c.free[f.first:][:len(q)], f.pressure[f.first-c.along:][:len(q)], f.pressure[f.first:][:len(q)]
		for k := range q {
			q[k] += float64(free[k] * perCell * (behind[k] - ahead[k]))
		}
	}
	return iterations, residual * perCell
}
