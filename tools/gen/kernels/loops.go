package main

import "github.com/mmcloughlin/avo/operand"

// prefetchRows is how far ahead memory is asked for. A sprite's rows are too far
// apart, and too short, for the CPU to foresee.
const prefetchRows = 4

// lookAhead returns what finds, for row y of a rectangle, the bytes from that row
// to the one to prefetch. Near the bottom, that is at the top of the next sprite.
func (g *generator) lookAhead(stride scalar, nextField string) func(y scalar) scalar {
	turn, toNext := g.AllocLocal(8), g.AllocLocal(8)
	distance, next := g.load(g.field("height")), g.load(g.field(nextField))
	g.SUBQ(operand.U8(prefetchRows), distance)
	g.MOVQ(distance, turn)
	g.IMULQ(stride, distance)
	g.SHLQ(operand.U8(2), next)
	g.SUBQ(distance, next)
	g.MOVQ(next, toNext)
	g.IMUL3Q(operand.U8(prefetchRows), stride, distance)
	return func(y scalar) scalar {
		g.CMPQ(y, turn)
		g.CMOVQGE(toNext, distance)
		return distance
	}
}

// rectangle paints the job's width and height.
func (g *generator) rectangle(s source, by shading) {
	g.pin(g.lowBytes())
	g.pin(g.half())
	g.pin(g.by255())
	s = g.shaded(s, by)
	blend := g.blender()
	dst, stride := g.load(g.field("dst")), g.strideBytes("dstStride")
	whole, rest := g.load(g.field("width")), g.load(g.field("width"))
	g.ANDQ(operand.I8(-group), whole)
	g.SUBQ(whole, rest)
	mask, lookAhead := g.firstLanes(rest), g.lookAhead(stride, "nextDst")
	x, y, ahead := g.GP64(), g.GP64(), g.GP64()
	g.XORL(y.As32(), y.As32())

	g.mark("row")
	g.XORL(x.As32(), x.As32())
	g.LEAQ(operand.Mem{Base: dst, Index: lookAhead(y), Scale: 1}, ahead)
	s.begin(x, y)
	g.TESTQ(whole, whole)
	g.JEQ(g.to("rest"))

	g.mark("group")
	g.PREFETCHT0(pixelAt(ahead, x))
	blend(s.next(x), pixelAt(dst, x))
	g.ADDQ(operand.U8(group), x)
	g.CMPQ(x, whole)
	g.JLT(g.to("group"))

	g.mark("rest")
	g.PREFETCHT0(pixelAt(ahead, x))
	g.TESTQ(rest, rest)
	g.JEQ(g.to("next"))
	blend(g.binary(g.VPAND, mask, s.next(x)), pixelAt(dst, x))

	g.mark("next")
	g.ADDQ(stride, dst)
	g.INCQ(y)
	g.CMPQ(y, g.field("height"))
	g.JLT(g.to("row"))
}

// spans paints the job's spans. Every group is masked, which costs less than
// the mispredicted branch to a separate last one.
func (g *generator) spans(s source, by shading) {
	s = g.shaded(s, by)
	blend := g.blender()
	dst, stride, spans := g.load(g.field("dst")), g.strideBytes("dstStride"), g.load(g.field("spans"))
	x, y, remaining, ahead := g.GP64(), g.GP64(), g.GP64(), g.GP64()
	g.XORL(y.As32(), y.As32())

	g.mark("row")
	span := operand.Mem{Base: spans, Index: y, Scale: 8}
	g.MOVLQSX(span, x)
	g.MOVLQSX(span.Offset(4), remaining)
	g.SUBQ(x, remaining)
	g.JLE(g.to("next"))
	g.LEAQ(operand.Mem{Base: dst, Index: stride, Scale: prefetchRows}, ahead)
	s.begin(x, y)

	g.mark("group")
	g.PREFETCHT0(pixelAt(ahead, x))
	colours := s.next(x)
	blend(g.binary(g.VPAND, g.firstLanes(remaining), colours), pixelAt(dst, x))
	g.ADDQ(operand.U8(group), x)
	g.SUBQ(operand.U8(group), remaining)
	g.JGT(g.to("group"))

	g.mark("next")
	g.ADDQ(stride, dst)
	g.INCQ(y)
	g.CMPQ(y, g.field("spans").Offset(8)) // its length
	g.JLT(g.to("row"))
}
