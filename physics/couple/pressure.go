package couple

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const barrier physics.Param[float64] = Pressure + ".clearance"

func pressureKind() physics.CouplingKind {
	return physics.CouplingKind{
		Name: Pressure, Summary: "chains and the hems of sheets hold fluid back, and bear its weight", Within: physics.Fluid,
		Params: []physics.ParamSpec{physics.Number(barrier, 1, 0.1, 4, "how far particles keep from cloth, in particle spacings")},
		Reads:  []string{string(physics.ClothPosition), string(physics.ClothInverseMass), string(physics.ClothEdges), string(physics.FluidMass), string(physics.FluidTank)},
		Edits:  []string{string(physics.ClothVelocity), string(physics.ClothForce), string(physics.FluidPosition), string(physics.FluidVelocity)},
		New:    func(p *physics.Params) (physics.Coupling, error) { return &pressure{params: p}, nil },
	}
}

// pressure makes the fluid's particles collide with the outline of the cloth.
//
// The cloth's solver does not run during the fluid's substeps, so there its light
// particles would yield as if nothing tied them. The load that they have lately
// borne is therefore given to the cloth's step as a force, and taken back during
// the fluid's, where it stands in for the tension. No momentum is made or lost.
type pressure struct {
	params *physics.Params
	load   []geom.Vec2 // the running mean of the force on each particle
	lent   []geom.Vec2 // what this step began with
	before []geom.Vec3 // where the cloth was when this step began
	links  []uint8     // how many meet at each particle
	edges  [][2]int32
	bins   bins
	binned bool
	dt     float64
}

// memory is the share of the load that outlasts a step.
const memory = 0.75

func (c *pressure) State(s *physics.State) { physics.KeepList(s, &c.load) }

func (c *pressure) Exchange(b *physics.Bus, dt float64) error {
	force := physics.ClothForce.Edit(b)
	if len(c.load) != len(force) {
		c.load = zeroed(c.load, len(force))
	}
	for i, load := range c.load {
		nudge(&force[i], load, 1)
	}
	c.before = append(c.before[:0], physics.ClothPosition.Read(b)...)
	c.binned, c.dt = false, dt
	return nil
}

func (c *pressure) Substep(b *physics.Bus, h float64) error {
	tank := physics.FluidTank.Read(b)
	cloth, clothVelocity, w := physics.ClothPosition.Read(b), physics.ClothVelocity.Edit(b), physics.ClothInverseMass.Read(b)
	if !c.binned {
		c.lent = append(c.lent[:0], c.load...)
		for i := range c.load {
			c.load[i] = c.load[i].Scale(memory)
		}
	}
	for i, load := range c.lent {
		nudge(&clothVelocity[i], load, -h*w[i])
	}
	if len(tank) == 0 {
		c.binned = true
		return nil
	}
	radius := geom.Mul(barrier.Get(c.params), tank[0].Spacing)
	position, velocity, mass := physics.FluidPosition.Edit(b), physics.FluidVelocity.Edit(b), physics.FluidMass.Read(b)
	if !c.binned {
		c.bin(physics.ClothEdges.Read(b), cloth, tank[0], radius)
		c.sweep(position, cloth, radius/2)
	}
	for i, p := range position {
		var nearest spot
		least := radius * radius
		c.bins.each(dot(p), func(edge int32) {
			e := c.edges[edge]
			s := spot{e, along(flat(cloth[e[0]]), flat(cloth[e[1]]), p)}
			if offset := p.Sub(s.of(cloth)); offset.Dot(offset) < least {
				nearest, least = s, offset.Dot(offset)
			}
		})
		if nearest == (spot{}) {
			continue
		}
		normal := p.Sub(nearest.of(cloth)).Unit()
		shift, speed := repel(radius-math.Sqrt(least), tank[0].Spacing, h)
		position[i] = p.Add(normal.Scale(shift))
		if closing := speed + nearest.of(clothVelocity).Sub(velocity[i]).Dot(normal); closing > 0 {
			impulse := normal.Scale(-closing / (1/mass[i] + nearest.inverseMass(w)))
			velocity[i] = velocity[i].Sub(impulse.Scale(1 / mass[i]))
			nearest.push(clothVelocity, w, impulse)
			share, first, second := impulse.Scale((1-memory)/c.dt), nearest.ends[0], nearest.ends[1]
			c.load[first] = c.load[first].Add(share.Scale(1 - nearest.t))
			c.load[second] = c.load[second].Add(share.Scale(nearest.t))
		}
	}
	return nil
}

// sweep puts the particles that the cloth's step has passed over back on their
// own side of it, a gap away. That step is far longer than the fluid's substeps.
func (c *pressure) sweep(position []geom.Vec2, cloth []geom.Vec3, gap float64) {
	for i, p := range position {
		c.bins.each(dot(p), func(edge int32) {
			e := c.edges[edge]
			a0, b0, a1, b1 := flat(c.before[e[0]]), flat(c.before[e[1]]), flat(cloth[e[0]]), flat(cloth[e[1]])
			was, is := b0.Sub(a0).Cross(p.Sub(a0)), b1.Sub(a1).Cross(p.Sub(a1))
			if was*is >= 0 {
				return
			}
			when := was / (was - is)
			a, b := a0.Lerp(a1, when), b0.Lerp(b1, when)
			if t := along(a, b, p); a.Lerp(b, t).Dist(p) < gap {
				position[i] = a1.Lerp(b1, t).Add(b1.Sub(a1).Unit().Perp().Scale(math.Copysign(gap, was)))
			}
		})
	}
}

// bin finds the outline: the links whose ends are not inside a sheet, where four meet.
func (c *pressure) bin(edges [][2]int32, cloth []geom.Vec3, tank physics.Tank, radius float64) {
	c.links, c.edges, c.binned = zeroed(c.links, len(cloth)), c.edges[:0], true
	for _, e := range edges {
		c.links[e[0]]++
		c.links[e[1]]++
	}
	c.bins.reset(tank.Area, 2*tank.Spacing)
	for _, e := range edges {
		reach := around([]geom.Vec3{cloth[e[0]], cloth[e[1]], c.before[e[0]], c.before[e[1]]}, flat).Inset(-radius)
		if c.links[e[0]] < 4 && c.links[e[1]] < 4 && reach.Overlaps(tank.Area) {
			c.bins.add(len(c.edges), reach)
			c.edges = append(c.edges, e)
		}
	}
}
