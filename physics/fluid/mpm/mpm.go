// Package mpm is the fluid algorithm "mpm": the material point method in its
// moving least squares form, with quadratic B-splines and affine transfers.
package mpm

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/fluid/internal/tank"
)

// Register adds the algorithm.
func Register(r *physics.Registry) error {
	return r.AddAlgorithm(physics.Algorithm{
		Domain: physics.Fluid, Name: "mpm", Summary: "the material point method, with moving least squares",
		Level: physics.Portable, New: tank.Algorithm(newMethod),
	})
}

const (
	// bulk is the viscosity that stills sound, over the speed of sound.
	bulk = 1.5
	// topExcess bounds the squeeze that makes pressure.
	topExcess = 0.1

	// A particle's own density gives a smooth pressure but drifts as the fluid
	// is sheared; the grid's never drifts but is noisy. So for each unit of shear
	// the first moves towards the second by trust, and particles slide away from
	// crowds by spread. A grid's density past crush counts as shear, at the rate
	// of unrest. Still fluid only creeps to the grid's density, at the rate of
	// creep. Both rates are over the speed of sound.
	trust, spread        = 1.5, 60
	crush, unrest, creep = 1.1, 0.05, 0.001
)

// particle is what the method adds to a particle's place and velocity.
type particle struct {
	density float64
	// The change in velocity from one node to the next, to the right and
	// downwards, in spacings each second.
	right, down geom.Vec2
}

type method struct {
	*tank.Liquid
	grid      grid
	particles []particle
	stencils  []stencil
	bands     bands

	locate, weigh, push, move func(low, high int)
}

func newMethod(l *tank.Liquid) tank.Method {
	m := &method{Liquid: l, grid: newGrid(l.Size)}
	m.bands = newBands(m.grid.rows)
	m.locate, m.move = m.locateParticles, m.moveParticles
	m.weigh, m.push = m.bands.each(m.weighParticles), m.bands.each(m.pushParticles)
	return m
}

func (*method) Limits() (sound, viscosity float64) { return 1.2, 0.4 }

func (m *method) State(s *physics.State) { physics.Keep(s, m.particles) }

func (m *method) Replace(first, end, n int) {
	m.particles = tank.Replaced(m.particles, first, end, n, particle{density: 1})
	m.stencils = tank.Resized(m.stencils, m.Len())
}

func (m *method) Substep() {
	const grain = 1024
	m.Context.For(m.Len(), grain, m.locate)
	m.bands.sort(m.stencils)
	clear(m.grid.nodes)
	m.bands.run(m.Context, m.weigh)
	m.grid.findPressure(m.Sound)
	m.bands.run(m.Context, m.push)
	m.grid.findVelocity()
	m.Context.For(m.Len(), grain, m.move)
}

func (m *method) locateParticles(low, high int) {
	for i := low; i < high; i++ {
		m.grid.locate(&m.stencils[i], m.Position(i))
	}
}

// weighParticles spreads mass, and how much each particle is squeezed, to the
// grid. Pressure is found there, since four particles to a cell that each kept
// their own volume would lock solid.
func (m *method) weighParticles(particles []int32) {
	g, perCell, damping := &m.grid, m.grid.perCell.Scale(m.Seconds), bulk/m.Sound
	for _, i := range particles {
		p, s := &m.particles[i], &m.stencils[i]
		swell := geom.V(p.right.X, p.down.Y).Dot(perCell)
		p.density = geom.Mul(p.density, 1-geom.Clamp(swell, -0.5, 0.5))
		excess := min(p.density-1, topExcess) - geom.Mul(damping, swell)
		for y, wy := range s.y {
			for x, wx := range s.x {
				n, w := &g.nodes[s.node+y*g.stride+x], geom.Mul(wx, wy)
				n.mass += w
				n.pressure += geom.Mul(w, excess)
			}
		}
	}
}

// pushParticles spreads momentum to the grid, with the impulse of each
// particle's stress.
func (m *method) pushParticles(particles []int32) {
	g := &m.grid
	for _, i := range particles {
		p, s := &m.particles[i], &m.stencils[i]
		right, down := p.right.Scale(m.Seconds), p.down.Scale(m.Seconds)
		stretch := geom.V(right.X, down.Y).Mul(g.perCell)
		shear := geom.V(right.Y, down.X).Dot(g.perCell)

		pressure, density, crowding := g.sample(s)
		strain := math.Abs(stretch.X-stretch.Y) + math.Abs(shear)
		if density > crush {
			strain += geom.Mul(unrest*m.Sound, min(density-crush, 0.5))
		}
		p.density += geom.Mul(min(geom.Mul(trust, strain)+geom.Mul(creep, m.Sound), 0.5), density-p.density)
		s.shift = crowding.Scale(-min(spread*strain, 0.5))
		if s.shift.Dot(s.shift) > 0.01 {
			s.shift = s.shift.Limit(0.1)
		}
		m.Report(int(i), p.density, pressure)

		stress := geom.V(pressure, pressure).Sub(stretch.Scale(2 * m.Viscosity))
		right = right.Add(geom.V(stress.X, -m.Viscosity*shear).Scale(4 * g.perCell.X))
		down = down.Add(geom.V(-m.Viscosity*shear, stress.Y).Scale(4 * g.perCell.Y))
		v := m.Velocity(int(i)).Add(m.Gravity).Sub(right.Scale(1 + s.offset.X)).Sub(down.Scale(1 + s.offset.Y))
		for y, wy := range s.y {
			row := g.row(s, y)
			row[0].velocity = row[0].velocity.Add(v.Scale(s.x[0] * wy))
			row[1].velocity = row[1].velocity.Add(v.Add(right).Scale(s.x[1] * wy))
			row[2].velocity = row[2].velocity.Add(v.Add(right).Add(right).Scale(s.x[2] * wy))
			v = v.Add(down)
		}
	}
}

func (m *method) moveParticles(low, high int) {
	perSecond := 4 / m.Seconds // 4 is the inverse of the spline's second moment
	for i := low; i < high; i++ {
		p, s := &m.particles[i], &m.stencils[i]
		var rows [3]geom.Vec2
		var right geom.Vec2
		for y, wy := range s.y {
			row := m.grid.row(s, y)
			a, b, c := row[0].velocity.Scale(s.x[0]), row[1].velocity.Scale(s.x[1]), row[2].velocity.Scale(s.x[2])
			rows[y], right = a.Add(b).Add(c).Scale(wy), right.Add(c.Sub(a).Scale(wy))
		}
		v := rows[0].Add(rows[1]).Add(rows[2])
		p.right = right.Sub(v.Scale(s.offset.X)).Scale(perSecond)
		p.down = rows[2].Sub(rows[0]).Sub(v.Scale(s.offset.Y)).Scale(perSecond)
		m.Move(i, m.Position(i).Add(s.shift), v)
	}
}
