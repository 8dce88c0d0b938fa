package kernel

// Bend draws the slot B to midway between A and C. Its error, A - 2B + C, is the
// curvature of a thread, and is linear in the positions.
type Bend struct {
	A, B, C     int32
	Alpha, Gain float32 // as a Link's
	Lambda      [3]float32
}

// BendBlock is eight bends, whose three ranges of slots must not overlap.
type BendBlock struct {
	A, B, C int32
	Alpha   float32
	Gain    [Lanes]float32
	Lambda  [3][Lanes]float32
}

// Straighten is Relax for bends.
func (p *Points) Straighten(bends []Bend, keep float32) {
	for i := range bends {
		b := &bends[i]
		for axis, x := range [...][]float32{p.X, p.Y, p.Z} {
			b.Lambda[axis] = straighten(x, p.W, b.A, b.B, b.C, b.Alpha, b.Gain, float32(keep*b.Lambda[axis]))
		}
	}
}

// StraightenBlocks is Straighten for packed bends.
func (p *Points) StraightenBlocks(blocks []BendBlock, keep float32, vectors bool) {
	if len(blocks) == 0 || vectors && p.straightenVectors(blocks, keep) {
		return
	}
	for i := range blocks {
		b := &blocks[i]
		for axis, x := range [...][]float32{p.X, p.Y, p.Z} {
			for lane := range int32(Lanes) {
				if gain, lambda := b.Gain[lane], &b.Lambda[axis][lane]; gain != 0 {
					*lambda = straighten(x, p.W, b.A+lane, b.B+lane, b.C+lane, b.Alpha, gain, float32(keep**lambda))
				}
			}
		}
	}
}

func straighten(x, w []float32, a, b, c int32, alpha, gain, lambda float32) float32 {
	change := float32(((x[b] - x[a]) + (x[b] - x[c]) - float32(alpha*lambda)) * gain)
	x[a] += float32(change * w[a])
	x[b] -= float32((change + change) * w[b])
	x[c] += float32(change * w[c])
	return lambda + change
}
