package couple

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const (
	windAlong  physics.Param[float64] = Wind + ".along"
	windAcross physics.Param[float64] = Wind + ".across"
	flutter    physics.Param[float64] = Wind + ".flutter"
)

func windKind() physics.CouplingKind {
	return physics.CouplingKind{
		Name: Wind, Summary: "gas blows on cloth",
		Params: []physics.ParamSpec{
			physics.Number(windAlong, 6, 0, 1e4, "how fast cloth takes on the wind along its surface, each second"),
			physics.Number(windAcross, 20, 0, 1e4, "the same for the wind against its face"),
			physics.Number(flutter, 0.3, 0, 2, "the gusts in depth that ripple a sheet, as a share of the wind's speed"),
		},
		Reads: []string{
			string(physics.ClothPosition), string(physics.ClothVelocity), string(physics.ClothInverseMass),
			string(physics.ClothEdges), string(physics.ClothTriangles), string(physics.GasFrame), string(physics.GasVelocity),
		},
		Edits: []string{string(physics.ClothForce)},
		New:   func(p *physics.Params) (physics.Coupling, error) { return &wind{params: p}, nil },
	}
}

// wind pushes the cloth that is inside the gas. The gas is flat, and would never
// take a sheet out of its plane, so a wave of gusts in depth travels with it.
type wind struct {
	params  *physics.Params
	drift   geom.Vec2 // how far the gusts have travelled
	normals []geom.Vec3
	inSheet []bool
}

func (c *wind) State(s *physics.State) { physics.KeepValue(s, &c.drift) }

func (c *wind) Exchange(b *physics.Bus, dt float64) error {
	frames := physics.GasFrame.Read(b)
	if len(frames) == 0 {
		return nil
	}
	area, gas := frames[0].Area(), physics.GasVelocity.Read(b)
	position, velocity, w := physics.ClothPosition.Read(b), physics.ClothVelocity.Read(b), physics.ClothInverseMass.Read(b)
	c.findNormals(position, physics.ClothEdges.Read(b), physics.ClothTriangles.Read(b))
	slide, push := settled(windAlong.Get(c.params), dt), settled(windAcross.Get(c.params), dt)
	gust, wave := flutter.Get(c.params), 12*math.Pi/area.W
	force, mean, blown := physics.ClothForce.Edit(b), geom.Vec2{}, 0
	for i, p := range position {
		if w[i] == 0 || !area.Contains(flat(p)) {
			continue
		}
		flow := frames[0].Sample(gas, flat(p))
		mean, blown = mean.Add(flow), blown+1
		relative := minus(geom.Vec3{X: flow.X, Y: flow.Y}, velocity[i])
		if c.inSheet[i] {
			relative.Z += geom.Mul(gust*flow.Len(), geom.Sin(geom.Mul(flat(p).Sub(c.drift).Dot(geom.V(1, 0.4)), wave)))
		}
		change := plus(geom.Vec3{}, relative, slide)
		if n := c.normals[i]; inner(n, n) > 0 {
			change = plus(change, n, (push-slide)*inner(relative, n)/inner(n, n))
		}
		force[i] = plus(force[i], change, 1/(w[i]*dt))
	}
	// Ripples on a flag run slower than the wind.
	c.drift = c.drift.Add(mean.Scale(0.5 * dt / float64(max(blown, 1))))
	return nil
}

func (c *wind) findNormals(position []geom.Vec3, edges [][2]int32, triangles [][3]int32) {
	c.normals, c.inSheet = zeroed(c.normals, len(position)), zeroed(c.inSheet, len(position))
	add := func(i int32, n geom.Vec3) { // either way round, so that winding does not matter
		c.normals[i] = plus(c.normals[i], n, math.Copysign(1, inner(c.normals[i], n)))
	}
	for _, t := range triangles {
		u, v := minus(position[t[1]], position[t[0]]), minus(position[t[2]], position[t[0]])
		n := geom.Vec3{X: geom.V(u.Y, u.Z).Cross(geom.V(v.Y, v.Z)), Y: geom.V(u.Z, u.X).Cross(geom.V(v.Z, v.X)), Z: flat(u).Cross(flat(v))}
		for _, i := range t {
			add(i, n)
			c.inSheet[i] = true
		}
	}
	for _, e := range edges {
		for _, i := range e {
			if !c.inSheet[i] {
				link := minus(position[e[1]], position[e[0]])
				add(i, geom.Vec3{X: -link.Y, Y: link.X})
			}
		}
	}
}

// plus returns a + k·b.
func plus(a, b geom.Vec3, k float64) geom.Vec3 {
	return geom.Vec3{X: a.X + geom.Mul(b.X, k), Y: a.Y + geom.Mul(b.Y, k), Z: a.Z + geom.Mul(b.Z, k)}
}

func minus(a, b geom.Vec3) geom.Vec3 { return geom.Vec3{X: a.X - b.X, Y: a.Y - b.Y, Z: a.Z - b.Z} }
func inner(a, b geom.Vec3) float64   { return flat(a).Dot(flat(b)) + geom.Mul(a.Z, b.Z) }
func length(a geom.Vec3) float64     { return math.Sqrt(inner(a, a)) }
