//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

//go:generate go run github.com/troupe2d/troupe/tools/gen/cloth -out kernel_amd64.s

func (p *Points) relaxVectors(blocks []Block, keep float32) bool {
	if cpu.X86.HasAVX2 {
		relaxAVX2(&blocks[0], len(blocks), &p.X[0], &p.Y[0], &p.Z[0], &p.W[0], keep, tiny)
	}
	return cpu.X86.HasAVX2
}

func (p *Points) straightenVectors(blocks []BendBlock, keep float32) bool {
	if cpu.X86.HasAVX2 {
		straightenAVX2(&blocks[0], len(blocks), &p.X[0], &p.Y[0], &p.Z[0], &p.W[0], keep)
	}
	return cpu.X86.HasAVX2
}

func advanceVectors(x, guess, v, a []float32, rate, drag, h float32) bool {
	if cpu.X86.HasAVX2 {
		advanceAVX2(&x[0], &guess[0], &v[0], &a[0], len(x), rate, drag, h)
	}
	return cpu.X86.HasAVX2
}

func peakVectors(x []float32, peaks *[Lanes]uint32) bool {
	if cpu.X86.HasAVX2 {
		peakAVX2(&x[0], len(x), peaks)
	}
	return cpu.X86.HasAVX2
}

// These check no bounds, and need n above zero.

//go:noescape
func relaxAVX2(block *Block, n int, x, y, z, w *float32, keep, tiny float32)

//go:noescape
func straightenAVX2(block *BendBlock, n int, x, y, z, w *float32, keep float32)

//go:noescape
func advanceAVX2(x, guess, v, a *float32, n int, rate, drag, h float32)

//go:noescape
func peakAVX2(x *float32, n int, peaks *[Lanes]uint32)
