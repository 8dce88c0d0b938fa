package grid

import "math"

// transport carries, diffuses and lifts the velocity for h seconds, by the
// midpoint rule. The last pressure acts on the first half only, to keep the
// midpoint nearly free of divergence; project then applies the new one whole.
func (f *flow) transport(h float64) {
	u, v := &f.u, &f.v
	u.fillGhosts(u.q, v.q, f.first)
	v.fillGhosts(v.q, u.q, f.first)
	f.advance(u, u.stage, u.q, v.q, h/2, 1)
	f.advance(v, v.stage, v.q, u.q, h/2, 1)
	u.fillGhosts(u.stage, v.stage, f.first)
	v.fillGhosts(v.stage, u.stage, f.first)
	f.advance(u, u.q, u.stage, v.stage, h, 0)
	f.advance(v, v.q, v.stage, u.stage, h, 0)
	u.brake(f.first, h/f.Cell)
	v.brake(f.first, h/f.Cell)
}

// advance sets out to a component's velocity plus h times its rate of change in
// the flow (q, other), counting the pressure with the given weight.
func (f *flow) advance(c *component, out, q, other []float64, h, weight float64) {
	first, n, diffusion := f.first, f.end-f.first, f.Viscosity/f.Cell
	// fluxAlong[k] enters face k from k-along, at a cell's centre, and
	// fluxAcross[k] from k-across, at a corner.
	fluxes(f.fluxAlong[first:][:n+c.along], q, q, first, c.along, c.along, diffusion)
	fluxes(f.fluxAcross[first:][:n+c.across], q, other, first, c.across, c.along, diffusion)

	out, start, push, free := out[first:][:n], c.q[first:][:n], c.push[first:][:n], c.free[first:][:n]
	in1, out1 := f.fluxAlong[first:][:n], f.fluxAlong[first+c.along:][:n]
	in2, out2 := f.fluxAcross[first:][:n], f.fluxAcross[first+c.across:][:n]
	behind, ahead := f.pressure[first-c.along:][:n], f.pressure[first:][:n]
	perCell := h / f.Cell
	for k := range out {
		gain := in1[k] - out1[k] + (in2[k] - out2[k]) + float64(weight*(behind[k]-ahead[k]))
		out[k] = start[k] + float64(free[k]*(float64(gain*perCell)+float64(push[k]*h)))
	}
}

// fluxes finds how much of q enters each index from the one a step before it,
// by third-order upwind advection and by diffusion. The carrying speed is the
// mean of carrier at the index and at offset before it.
func fluxes(out, q, carrier []float64, first, step, offset int, diffusion float64) {
	n := len(out)
	q0, q1, q2, q3 := q[first-2*step:][:n], q[first-step:][:n], q[first:][:n], q[first+step:][:n]
	c0, c1 := carrier[first-offset:][:n], carrier[first:][:n]
	for k := range out {
		twelfth, rise := float64((c0[k]+c1[k])*(1.0/24)), q2[k]-q1[k]
		centred := float64(7*(q1[k]+q2[k])) - (q0[k] + q3[k])
		upwind := q3[k] - q0[k] - float64(3*rise)
		out[k] = float64(twelfth*centred) + float64(math.Abs(twelfth)*upwind) - float64(diffusion*rise)
	}
}
