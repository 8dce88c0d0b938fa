package main

import "github.com/mmcloughlin/avo/operand"

// wide is a group with 16 bits for each channel: red and blue, then green and alpha.
type wide [2]vector

func (g *generator) lowBytes() operand.Op { return g.constant("lowBytes", 0x00ff00ff) }
func (g *generator) half() operand.Op     { return g.constant("half", 0x00800080) }
func (g *generator) by255() operand.Op    { return g.constant("by255", 0x01010101) }

func (g *generator) widen(pixels vector) wide {
	return wide{g.binary(g.VPAND, g.lowBytes(), pixels), g.do(g.VPSRLW, operand.U8(8), pixels)}
}

func (g *generator) narrow(w wide) vector {
	return g.binary(g.VPOR, w[0], g.do(g.VPSLLW, operand.U8(8), w[1]))
}

// times returns a × b / 255, to the nearest.
func (g *generator) times(a, b wide) (product wide) {
	for i := range product {
		product[i] = g.do(g.VPMULLW, a[i], b[i])
		g.VPADDW(g.half(), product[i], product[i])
		g.VPMULHUW(g.by255(), product[i], product[i])
	}
	return product
}

// weights returns the second byte of each lane as the weights for mix.
func (g *generator) weights(lanes vector) vector {
	return g.do(g.VPSLLW, operand.U8(7), g.do(g.VPSHUFB, g.spreading(1), lanes))
}

// mix goes from a towards b, by weights in 32768ths.
func (g *generator) mix(a, b wide, weights vector) (mixed wide) {
	for i := range mixed {
		mixed[i] = g.do(g.VPSUBW, a[i], b[i])
		g.VPMULHRSW(weights, mixed[i], mixed[i])
		g.VPADDW(a[i], mixed[i], mixed[i])
	}
	return mixed
}

// bilinear filters the four groups of texels that tap fetches.
func (g *generator) bilinear(tap func(right, down int) vector, across, downwards vector) vector {
	row := func(down int) wide { return g.mix(g.widen(tap(0, down)), g.widen(tap(1, down)), across) }
	return g.narrow(g.mix(row(0), row(1), downwards))
}

// shaded multiplies a source by the job's tint or gradient.
func (g *generator) shaded(s source, by shading) source {
	switch by {
	case tinted:
		tint := g.widen(g.do(g.VPBROADCASTD, g.field("tint")))
		next := s.next
		s.next = func(x scalar) vector { return g.narrow(g.times(g.widen(next(x)), tint)) }
	case graded:
		texels, colours := s, g.gradient()
		s.begin = func(left, y scalar) {
			texels.begin(left, y)
			colours.begin(left, y)
		}
		s.next = func(x scalar) vector { return g.narrow(g.times(g.widen(texels.next(x)), g.widen(colours.next(x)))) }
	}
	return s
}

// blender returns what blends a group into memory. Add is Over with a shuffle
// that finds no alpha, and a source of zero changes nothing under either.
func (g *generator) blender() func(colours vector, dst operand.Mem) {
	add := g.GP64()
	g.MOVBQZX(g.field("add"), add)
	g.NEGQ(add)
	findAlpha := g.binary(g.VPOR, g.spreading(3), g.broadcast(add))
	return func(colours vector, dst operand.Mem) {
		kept := g.binary(g.VPXOR, g.lowBytes(), g.do(g.VPSHUFB, findAlpha, colours))
		under := g.narrow(g.times(g.widen(g.unary(g.VMOVDQU, dst)), wide{kept, kept}))
		g.VMOVDQU(g.do(g.VPADDUSB, colours, under), dst)
	}
}

// firstLanes returns a mask of the first n lanes. It is all of them if n is more than a group.
func (g *generator) firstLanes(n scalar) vector {
	mask := g.broadcast(n)
	g.VPCMPGTD(g.constant("lanes", 0, 1, 2, 3, 4, 5, 6, 7), mask, mask)
	return mask
}
