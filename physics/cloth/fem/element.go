package fem

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics/cloth/internal/weave"
)

// stress is an element's multipliers: along the weft, along the warp, and in shear.
type stress struct{ weft, warp, shear float64 }

// solve moves an element's corners towards the balance of its strain and stress.
// The strains are the stretch of its two threads and the cosine between them,
// which no rotation changes.
func (m *membrane) solve(f weave.Face, s *stress) {
	p := m.piece
	a, b, c := p.Slot(f.Row, f.Column), p.Slot(f.Row, f.Column+f.Across), p.Slot(f.Row+f.Down, f.Column)
	wa, wb, wc := float64(p.W[a]), float64(p.W[b]), float64(p.W[c])
	weft, warp := m.at(b).sub(m.at(a)), m.at(c).sub(m.at(a))
	width, height := math.Sqrt(weft.dot(weft)), math.Sqrt(warp.dot(warp))
	if wa+wb+wc == 0 || width == 0 || height == 0 {
		return
	}
	u, v := weft.scale(1/width), warp.scale(1/height)
	du, dv, cos := 1/p.Across, 1/p.Down, u.dot(v)

	// Poisson's ratio ties the two stretches, so they are solved together.
	k11 := geom.Mul((wa+wb)*du, du) + m.stretch
	k22 := geom.Mul((wa+wc)*dv, dv) + m.stretch
	k12 := geom.Mul(wa*du*dv, cos) + m.narrowing
	pad := geom.Mul(1e-6, k11+k22) // for a thread that is pinned at both ends
	k11, k22 = k11+pad, k22+pad
	r1 := 1 - geom.Mul(width, du) - geom.Mul(m.stretch, s.weft) - geom.Mul(m.narrowing, s.warp)
	r2 := 1 - geom.Mul(height, dv) - geom.Mul(m.stretch, s.warp) - geom.Mul(m.narrowing, s.weft)
	inverse := 1 / (geom.Mul(k11, k22) - geom.Mul(k12, k12))
	d1 := geom.Mul(geom.Mul(k22, r1)-geom.Mul(k12, r2), inverse)
	d2 := geom.Mul(geom.Mul(k11, r2)-geom.Mul(k12, r1), inverse)
	s.weft, s.warp = s.weft+d1, s.warp+d2
	pushB, pushC := u.scale(d1*du), v.scale(d2*dv)

	if !math.IsInf(m.shear, 1) {
		// A crushed thread counts as half its length, to bound the gradient.
		gb := v.sub(u.scale(cos)).scale(1 / max(width, p.Across/2))
		gc := u.sub(v.scale(cos)).scale(1 / max(height, p.Down/2))
		ga := gb.add(gc)
		skew := cos + geom.Mul(wa, ga.dot(pushB.add(pushC))) // with what the stretches are about to add
		k := geom.Mul(wa, ga.dot(ga)) + geom.Mul(wb, gb.dot(gb)) + geom.Mul(wc, gc.dot(gc)) + m.shear
		d := -(skew + geom.Mul(m.shear, s.shear)) / k
		s.shear += d
		pushB, pushC = pushB.add(gb.scale(d)), pushC.add(gc.scale(d))
	}
	m.move(a, pushB.add(pushC).scale(-wa))
	m.move(b, pushB.scale(wb))
	m.move(c, pushC.scale(wc))
}

func (m *membrane) at(slot int32) vector {
	return vector{float64(m.piece.X[slot]), float64(m.piece.Y[slot]), float64(m.piece.Z[slot])}
}

func (m *membrane) move(slot int32, by vector) {
	m.piece.X[slot] += float32(by.x)
	m.piece.Y[slot] += float32(by.y)
	m.piece.Z[slot] += float32(by.z)
}

type vector struct{ x, y, z float64 }

func (a vector) add(b vector) vector { return vector{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vector) sub(b vector) vector { return vector{a.x - b.x, a.y - b.y, a.z - b.z} }

func (a vector) scale(k float64) vector {
	return vector{float64(a.x * k), float64(a.y * k), float64(a.z * k)}
}

func (a vector) dot(b vector) float64 { return float64(a.x*b.x) + float64(a.y*b.y) + float64(a.z*b.z) }
