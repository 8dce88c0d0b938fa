package mpm

import (
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/fluid/internal/tank"
)

// bandRows is a band's height in cells. A particle reaches one cell beyond its
// own, so bands that are not neighbours never share a node.
const bandRows = 4

// bands lets particles add to the grid in parallel, in an order that is the same
// for any workers: the even bands, and then the odd.
type bands struct {
	start     []int32 // by band: where its particles begin
	particles []int32
	parity    int
}

func newBands(rows int) bands {
	pairs := rows/(2*bandRows) + 1
	return bands{start: make([]int32, 2*pairs+2)}
}

func (b *bands) sort(stencils []stencil) {
	b.particles = tank.Resized(b.particles, len(stencils))
	clear(b.start)
	for i := range stencils {
		b.start[stencils[i].row/bandRows+2]++
	}
	for k := 2; k < len(b.start); k++ {
		b.start[k] += b.start[k-1]
	}
	for i := range stencils {
		next := &b.start[stencils[i].row/bandRows+1]
		b.particles[*next] = int32(i)
		*next++
	}
}

// each returns a body for run that gives visit the particles of each band.
func (b *bands) each(visit func(particles []int32)) func(low, high int) {
	return func(low, high int) {
		for band := 2*low + b.parity; band < 2*high; band += 2 {
			visit(b.particles[b.start[band]:b.start[band+1]])
		}
	}
}

func (b *bands) run(c *physics.Context, body func(low, high int)) {
	pairs, grain := len(b.start)/2-1, 1
	if len(b.particles) < 1024 {
		grain = pairs // too little to share
	}
	for b.parity = 0; b.parity < 2; b.parity++ {
		c.For(pairs, grain, body)
	}
}
