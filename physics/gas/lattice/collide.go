package lattice

// heading returns the step of direction d. The nine are in reading order, so 4
// is at rest and 8-d is the opposite of d.
func heading(d int) (x, y int) { return d%3 - 1, d/3 - 1 }

// weight returns the population of direction d in still gas.
func weight(d int) float32 {
	x, y := heading(d)
	return [...]float32{4.0 / 9, 1.0 / 9, 1.0 / 36}[x*x+y*y]
}

// moments is all that a cell remembers after a collision, which takes every
// other central moment to equilibrium. The velocity is not divided by the
// density, so that a steady flow is exactly incompressible.
type moments struct{ density, u, v, normal, shear float32 }

func measure(f0, f1, f2, f3, f4, f5, f6, f7, f8 float32) (density, u, v, normal, shear float32) {
	up, down := f0+f1+f2, f6+f7+f8
	u, v = f2+f5+f8-(f0+f3+f6), down-up
	return up + down + (f3 + f4 + f5), u, v,
		float32((f3 + f5 - (f1 + f7) - float32(u*u) + float32(v*v)) / 2), f0 + f8 - (f2 + f6) - float32(u*v)
}

func populate(density, u, v, normal, shear float32) (f0, f1, f2, f3, f4, f5, f6, f7, f8 float32) {
	const third = float32(1.0 / 3)
	uu, vv, uv, p := float32(u*u), float32(v*v), float32(u*v), float32(density*third)
	// The raw moments, named by their powers.
	xx, yy, xy, twice := p+uu+normal, p+vv-normal, uv+shear, shear+shear
	xxy := float32(v*(third+uu+normal)) + float32(u*twice)
	xyy := float32(u*(third+vv-normal)) + float32(v*twice)
	xxyy := float32((p+uu+vv)*third) + float32(normal*(vv-uu)) + float32(uv*(uv+(twice+twice)))

	falling, rising, sum, difference := xxyy+xy, xxyy-xy, xxy+xyy, xxy-xyy
	wide, tall, right, down := xx-xxyy, yy-xxyy, u-xyy, v-xxy
	return (falling - sum) / 4, (tall - down) / 2, (rising - difference) / 4,
		(wide - right) / 2, density - xx - tall, (wide + right) / 2,
		(rising + difference) / 4, (tall + down) / 2, (falling + sum) / 4
}

// The bounds that keep any flow stable, however it is stirred.
const topSpeed, topStress, topSwell = 0.35, 0.1, 0.6

func (m moments) tamed() moments {
	clamp := func(x, low, high float32) float32 {
		if x > high {
			return high
		} else if x < low {
			return low
		}
		return x
	}
	return moments{
		clamp(m.density, 1-topSwell, 1+topSwell), clamp(m.u, -topSpeed, topSpeed), clamp(m.v, -topSpeed, topSpeed),
		clamp(m.normal, -topStress, topStress), clamp(m.shear, -topStress, topStress),
	}
}

func (f *flow) get(k int) (m moments) {
	c, p := f.now[k:], f.plane
	m.density, m.u, m.v, m.normal, m.shear = measure(c[0], c[p], c[2*p], c[3*p], c[4*p], c[5*p], c[6*p], c[7*p], c[8*p])
	return m
}

func (f *flow) set(k int, m moments) {
	c, p := f.now[k:], f.plane
	c[0], c[p], c[2*p], c[3*p], c[4*p], c[5*p], c[6*p], c[7*p], c[8*p] = populate(m.density, m.u, m.v, m.normal, m.shear)
}

// collideRows pulls into each cell what its neighbours sent, and relaxes it.
func (f *flow) collideRows(low, high int) {
	n, keep, liftX, liftY := f.Columns, f.keep, float32(f.lift.X), float32(f.lift.Y)
	for j := low; j < high; j++ {
		k := f.at(0, j)
		in := func(d int) []float32 {
			x, y := heading(d)
			return f.now[d*f.plane+k-x-y*f.stride:]
		}
		out := func(d int) []float32 { return f.next[d*f.plane+k:] }
		i0, i1, i2, i3, i4, i5, i6, i7, i8 := in(0)[:n], in(1)[:n], in(2)[:n], in(3)[:n], in(4)[:n], in(5)[:n], in(6)[:n], in(7)[:n], in(8)[:n]
		o0, o1, o2, o3, o4, o5, o6, o7, o8 := out(0)[:n], out(1)[:n], out(2)[:n], out(3)[:n], out(4)[:n], out(5)[:n], out(6)[:n], out(7)[:n], out(8)[:n]
		for i, smoke := range f.Smoke[j*n:][:n] {
			density, u, v, normal, shear := measure(i0[i], i1[i], i2[i], i3[i], i4[i], i5[i], i6[i], i7[i], i8[i])
			u, v = u+float32(liftX*float32(smoke)), v+float32(liftY*float32(smoke))
			normal, shear = float32(normal*keep), float32(shear*keep)
			if float32(u*u)+float32(v*v) > topSpeed*topSpeed || float32(normal*normal)+float32(shear*shear) > topStress*topStress {
				m := moments{density, u, v, normal, shear}.tamed()
				density, u, v, normal, shear = m.density, m.u, m.v, m.normal, m.shear
			}
			o0[i], o1[i], o2[i], o3[i], o4[i], o5[i], o6[i], o7[i], o8[i] = populate(density, u, v, normal, shear)
		}
	}
}
