package couple

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const (
	clearance    physics.Param[float64] = Buoyancy + ".clearance"
	skinFriction physics.Param[float64] = Buoyancy + ".friction"
)

func buoyancyKind() physics.CouplingKind {
	return physics.CouplingKind{
		Name: Buoyancy, Summary: "bodies displace fluid, and float on it", Within: physics.Fluid,
		Params: []physics.ParamSpec{
			physics.Number(clearance, 0.75, 0, 2, "how far particles keep from a body, in particle spacings"),
			physics.Number(skinFriction, 0, 0, 10, "how much fluid grips a body's surface"),
		},
		Reads: append(bodyReads(), string(physics.FluidMass), string(physics.FluidTank)),
		Edits: append(bodyEdits(), string(physics.FluidPosition), string(physics.FluidVelocity)),
		New:   func(p *physics.Params) (physics.Coupling, error) { return &buoyancy{params: p}, nil },
	}
}

// buoyancy makes particles collide with bodies. Lift is not a formula: it is the
// momentum that the fluid's own pressure gives to the particles beneath.
type buoyancy struct {
	params *physics.Params
	bodies bodies
}

func (c *buoyancy) Exchange(b *physics.Bus, dt float64) error {
	c.bodies.begin(b, c.params.Gravity(), dt)
	return nil
}

func (c *buoyancy) Substep(b *physics.Bus, h float64) error {
	tank := physics.FluidTank.Read(b)
	if len(tank) == 0 {
		return nil
	}
	radius, friction := geom.Mul(clearance.Get(c.params), tank[0].Spacing), skinFriction.Get(c.params)
	c.bodies.near(b, h, tank[0].Area, radius, func(o *body, reach geom.Rect) {
		position, velocity, mass := physics.FluidPosition.Edit(b), physics.FluidVelocity.Edit(b), physics.FluidMass.Read(b)
		for i, p := range position {
			if !reach.Contains(p) {
				continue
			}
			if distance, normal := o.distance(p); distance < radius {
				shift, speed := repel(radius-distance, tank[0].Spacing, h)
				position[i] = p.Add(normal.Scale(shift))
				velocity[i] = velocity[i].Add(o.collide(p, velocity[i], normal, 1/mass[i], speed, friction).Scale(1 / mass[i]))
			}
		}
	})
	return nil
}
