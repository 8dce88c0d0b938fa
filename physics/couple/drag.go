package couple

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const dragRate physics.Param[float64] = Drag + ".rate"

func dragKind() physics.CouplingKind {
	return physics.CouplingKind{
		Name: Drag, Summary: "cloth and the fluid around it drag each other along",
		Params: []physics.ParamSpec{physics.Number(dragRate, 20, 0, 1e4, "how fast sunken cloth takes on the fluid's velocity, each second")},
		Reads:  []string{string(physics.ClothPosition), string(physics.ClothInverseMass), string(physics.FluidPosition), string(physics.FluidMass), string(physics.FluidTank)},
		Edits:  []string{string(physics.ClothVelocity), string(physics.FluidVelocity)},
		New:    func(p *physics.Params) (physics.Coupling, error) { return &drag{params: p}, nil },
	}
}

// drag trades momentum between each particle of cloth and the fluid near it.
type drag struct {
	params *physics.Params
	bins   bins
	near   []neighbour
}

type neighbour struct {
	row    int32
	weight float64
}

func (c *drag) Exchange(b *physics.Bus, dt float64) error {
	tank := physics.FluidTank.Read(b)
	if len(tank) == 0 {
		return nil
	}
	// The weights (1 - r²/reach²)² of fluid at rest add up to full.
	const spacings, full = 2, math.Pi * 2 * 2 / 3
	reach, rate := geom.Mul(spacings, tank[0].Spacing), dragRate.Get(c.params)
	position, velocity, mass := physics.FluidPosition.Read(b), physics.FluidVelocity.Edit(b), physics.FluidMass.Read(b)
	c.bins.reset(tank[0].Area, reach)
	for i, p := range position {
		c.bins.add(i, dot(p))
	}
	clothVelocity, w := physics.ClothVelocity.Edit(b), physics.ClothInverseMass.Read(b)
	for i, p := range physics.ClothPosition.Read(b) {
		var flow geom.Vec2
		var total, ease float64
		c.near = c.near[:0]
		c.bins.each(dot(flat(p)).Inset(-reach), func(j int32) {
			offset := position[j].Sub(flat(p))
			if closeness := 1 - offset.Dot(offset)/(reach*reach); closeness > 0 {
				weight := geom.Mul(closeness, closeness)
				c.near = append(c.near, neighbour{j, weight})
				flow, total, ease = flow.Add(velocity[j].Scale(weight)), total+weight, ease+weight*weight/mass[j]
			}
		})
		if total == 0 || w[i] == 0 {
			continue
		}
		part := settled(rate*min(total/full, 1), dt)
		impulse := flow.Scale(1 / total).Sub(flat(clothVelocity[i])).Scale(part / (w[i] + ease/(total*total)))
		nudge(&clothVelocity[i], impulse, w[i])
		clothVelocity[i].Z *= 1 - part
		for _, n := range c.near {
			velocity[n.row] = velocity[n.row].Sub(impulse.Scale(n.weight / (total * mass[n.row])))
		}
	}
	return nil
}
