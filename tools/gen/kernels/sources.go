package main

import "github.com/mmcloughlin/avo/operand"

// source writes the code that finds source colours. The function that returns
// one has already written what it needs once for the job.
type source struct {
	begin func(left, y scalar)  // at the first pixel of a row
	next  func(x scalar) vector // for each group of that row, in order
}

type filter bool

const nearest, linear filter = false, true

func (g *generator) blit() source {
	stride, row := g.strideBytes("srcStride"), g.load(g.field("src"))
	g.SUBQ(stride, row)
	lookAhead := g.lookAhead(stride, "nextSrc")
	return source{
		begin: func(_, y scalar) {
			g.ADDQ(stride, row)
			ahead := operand.Mem{Base: row, Index: lookAhead(y), Scale: 1}
			for line := range 3 {
				g.PREFETCHT0(ahead.Offset(64 * line))
			}
		},
		next: func(x scalar) vector { return g.unary(g.VMOVDQU, pixelAt(row, x)) },
	}
}

func (g *generator) stretch(f filter) source {
	columns := g.load(g.field("columns"))
	rows := [2]scalar{g.GP64(), g.GP64()} // the texels' row, and the one below
	var downwards vector
	return source{
		begin: func(_, y scalar) {
			v := pixelAt(g.load(g.field("rows")), y)
			g.MOVWQZX(v.Offset(2), rows[0])
			g.IMULQ(g.field("srcStride"), rows[0])
			g.LEAQ(pixelAt(g.load(g.field("src")), rows[0]), rows[0])
			if f == linear {
				g.LEAQ(pixelAt(rows[0], g.load(g.field("srcStride"))), rows[1])
				downwards = g.weights(g.do(g.VPBROADCASTD, v))
			}
		},
		next: func(x scalar) vector {
			// A column's offset is its lowest byte, which is all that a permutation looks at.
			lanes, base := g.unary(g.VMOVDQU, pixelAt(columns, x)), g.GP64()
			g.MOVWQZX(pixelAt(columns, x).Offset(2), base)
			tap := func(right, down int) vector {
				return g.do(g.VPERMD, pixelAt(rows[down], base).Offset(4*right), lanes)
			}
			if f == nearest {
				return tap(0, 0)
			}
			return g.bilinear(tap, g.weights(lanes), downwards)
		},
	}
}

// fill is white, already shaded.
func (g *generator) fill(by shading) source {
	if by == graded {
		return g.gradient()
	}
	tint := g.do(g.VPBROADCASTD, g.field("tint"))
	return source{begin: func(_, _ scalar) {}, next: func(scalar) vector { return tint }}
}

// gradient keeps the channels of a group's first and fifth pixels in one vector.
// Packing that with the three that follow it puts all eight in order.
func (g *generator) gradient() source {
	const fractionBits = 20
	both := func(name string) vector { return g.unary(g.VBROADCASTI128, g.member("colour", name)) }
	dx := both("gradient_dx")
	fifth := g.do(g.VPMULLD, g.constant("fifth", 0, 0, 0, 0, 4, 4, 4, 4), dx)
	start := g.spill(g.do(g.VPADDD, both("gradient_start"), fifth))
	skip := g.spill(g.do(g.VPSLLD, operand.U8(2), dx))
	step := g.spill(dx)
	at := g.YMM()
	return source{
		begin: func(left, y scalar) {
			g.VPADDD(start, g.do(g.VPMULLD, step, g.broadcast(left)), at)
			g.VPADDD(g.do(g.VPMULLD, both("gradient_dy"), g.broadcast(y)), at, at)
		},
		next: func(scalar) vector {
			one := func() vector {
				channels := g.do(g.VPSRAD, operand.U8(fractionBits), at)
				g.VPADDD(step, at, at)
				return channels
			}
			pair := func() vector {
				first, second := one(), one()
				return g.do(g.VPACKSSDW, second, first)
			}
			first, second := pair(), pair()
			g.VPADDD(skip, at, at)
			return g.do(g.VPACKUSWB, second, first)
		},
	}
}

// plane is one texture coordinate, clamped to the texture.
func (g *generator) plane(name, lastName string) source {
	step := g.spill(g.do(g.VPBROADCASTD, g.member(name, "plane_step")))
	last := g.spill(g.do(g.VPBROADCASTD, g.field(lastName)))
	at := g.YMM()
	return source{
		begin: func(left, y scalar) {
			across, down := g.load(left), g.load(y)
			g.IMULQ(g.member(name, "plane_dx"), across)
			g.IMULQ(g.member(name, "plane_dy"), down)
			g.ADDQ(g.member(name, "plane_start"), across)
			g.ADDQ(down, across)
			g.SHRQ(operand.U8(16), across)
			g.VPADDD(g.member(name, "plane_lanes"), g.broadcast(across), at)
		},
		next: func(scalar) vector {
			clamped := g.do(g.VPMAXSD, g.constant("zero", 0), g.do(g.VPMINSD, last, at))
			g.VPADDD(step, at, at)
			return clamped
		},
	}
}

func (g *generator) affine(f filter) source {
	u, v := g.plane("u", "lastU"), g.plane("v", "lastV")
	rows := [2]scalar{g.load(g.field("src")), g.GP64()} // the texture's first two
	stride := g.load(g.field("srcStride"))
	if f == linear {
		g.LEAQ(pixelAt(rows[0], stride), rows[1])
	}
	g.SHLQ(operand.U8(16), stride)
	g.INCQ(stride)
	oneAndStride := g.spill(g.broadcast(stride))
	return source{
		begin: func(left, y scalar) {
			u.begin(left, y)
			v.begin(left, y)
		},
		next: func(x scalar) vector {
			us, vs, index := u.next(x), v.next(x), g.YMM()
			g.VPBLENDW(operand.U8(0xaa), vs, g.do(g.VPSRLD, operand.U8(16), us), index)
			g.VPMADDWD(oneAndStride, index, index)
			tap := func(right, down int) vector {
				// A gather waits for its destination's old value unless that is cleared.
				all, texels := g.unary(g.VMOVDQU, g.constant("all", 0xffffffff)), g.unary(g.VMOVDQU, g.constant("zero", 0))
				g.VPGATHERDD(all, operand.Mem{Base: rows[down], Index: index, Scale: 4, Disp: 4 * right}, texels)
				return texels
			}
			if f == nearest {
				return tap(0, 0)
			}
			return g.bilinear(tap, g.weights(us), g.weights(vs))
		},
	}
}
