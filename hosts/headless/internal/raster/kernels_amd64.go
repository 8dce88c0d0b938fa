//go:build !purego

package raster

import "golang.org/x/sys/cpu"

//go:generate go run github.com/troupe2d/troupe/tools/gen/kernels -out kernels_amd64.s

func (j *job) paint(k kernel) {
	if j.portable || !cpu.X86.HasAVX2 {
		j.paintPortable(k)
		return
	}
	switch k {
	case blit:
		blitAVX2(j)
	case stretchNearest:
		stretchNearestAVX2(j)
	case stretchLinear:
		stretchLinearAVX2(j)
	case fill:
		fillAVX2(j)
	case affineNearest:
		affineNearestAVX2(j)
	case affineLinear:
		affineLinearAVX2(j)
	}
}

// These check no bounds, need at least one row, and rely on a surface's spare pixels.

//go:noescape
func blitAVX2(j *job)

//go:noescape
func stretchNearestAVX2(j *job)

//go:noescape
func stretchLinearAVX2(j *job)

//go:noescape
func fillAVX2(j *job)

//go:noescape
func affineNearestAVX2(j *job)

//go:noescape
func affineLinearAVX2(j *job)
