package couple

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const (
	thickness     physics.Param[float64] = Contact + ".thickness"
	clothFriction physics.Param[float64] = Contact + ".friction"
)

func contactKind() physics.CouplingKind {
	return physics.CouplingKind{
		Name: Contact, Summary: "cloth and bodies collide", Within: physics.Cloth,
		Params: []physics.ParamSpec{
			physics.Number(thickness, 0.25, 0, 10, "how far cloth keeps from a body, in mean link lengths"),
			physics.Number(clothFriction, 0.5, 0, 10, "how much cloth grips a body"),
		},
		Reads: append(bodyReads(), string(physics.ClothInverseMass), string(physics.ClothEdges)),
		Edits: append(bodyEdits(), string(physics.ClothPosition), string(physics.ClothVelocity)),
		New:   func(p *physics.Params) (physics.Coupling, error) { return &contact{params: p}, nil },
	}
}

// contact makes bodies collide with particles, and their corners with links.
type contact struct {
	params *physics.Params
	bodies bodies
	edges  [][2]int32
	radius float64
}

func (c *contact) Exchange(b *physics.Bus, dt float64) error {
	c.bodies.begin(b, c.params.Gravity(), dt)
	c.edges = append(c.edges[:0], physics.ClothEdges.Read(b)...)
	position, total := physics.ClothPosition.Read(b), 0.0
	for _, e := range c.edges {
		total += length(minus(position[e[0]], position[e[1]]))
	}
	c.radius = thickness.Get(c.params) * total / float64(max(len(c.edges), 1))
	return nil
}

func (c *contact) Substep(b *physics.Bus, h float64) error {
	friction := clothFriction.Get(c.params)
	c.bodies.near(b, h, around(physics.ClothPosition.Read(b), flat), c.radius, func(o *body, reach geom.Rect) {
		position, velocity, w := physics.ClothPosition.Edit(b), physics.ClothVelocity.Edit(b), physics.ClothInverseMass.Read(b)
		touch := func(s spot) {
			p := s.of(position)
			distance, normal := o.distance(p)
			if distance >= c.radius {
				return
			}
			depth, ease, speed := c.radius-distance, s.inverseMass(w), 0.0
			if ease > 0 {
				// Beside a pin the link is a long lever: keep its free end's move in bounds.
				s.push(position, w, normal.Scale(depth/max(ease, max(w[s.ends[0]], w[s.ends[1]])/4)))
			} else {
				speed = min(depth, c.radius) / (4 * c.bodies.dt) // a pin cannot give way, so the body must
			}
			s.push(velocity, w, o.collide(p, s.of(velocity), normal, ease, speed, friction))
		}
		for i := range int32(len(position)) {
			if reach.Contains(flat(position[i])) {
				touch(spot{ends: [2]int32{i, i}})
			}
		}
		for _, e := range c.edges {
			from, to := flat(position[e[0]]), flat(position[e[1]])
			if !touches(reach, from, to) {
				continue
			}
			for i := range max(len(o.shape.Points), 1) {
				corner := o.Position
				if len(o.shape.Points) > 0 {
					corner = o.frame.Point(o.shape.Points[i])
				}
				if t := along(from, to, corner); t > 0 && t < 1 {
					touch(spot{e, t})
				}
			}
		}
	})
	return nil
}
