package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const lanes = 8

type generator struct{ *build.Context }

// relax projects blocks of eight distance constraints.
func (g generator) relax() {
	g.function("relaxAVX2", "func(block *struct{}, n int, x, y, z, w *float32, keep, tiny float32)")
	block, n, w := g.word("block"), g.word("n"), g.word("w")
	axes := []reg.Register{g.word("x"), g.word("y"), g.word("z")}
	keep, square0 := g.splat("keep"), g.splat("tiny")

	g.Label("next")
	a, b := g.GP64(), g.GP64()
	g.MOVLQSX(field(block, "Block_A"), a)
	g.MOVLQSX(field(block, "Block_B"), b)
	var from, to, span [3]operand.Op
	square := square0
	for i, axis := range axes {
		from[i], to[i] = g.load(at(axis, a)), g.load(at(axis, b))
		span[i] = g.sub(to[i], from[i])
		square = g.add(square, g.mul(span[i], span[i]))
	}
	length := g.YMM()
	g.VSQRTPS(square, length)

	lambda := g.mul(keep, field(block, "Block_Lambda"))
	goal := g.sub(g.broadcast(field(block, "Block_Rest")), g.mul(g.broadcast(field(block, "Block_Alpha")), lambda))
	change := g.mul(g.sub(goal, length), field(block, "Block_Gain"))
	g.VMOVUPS(g.add(lambda, change), field(block, "Block_Lambda"))

	scale := g.binary(g.VDIVPS, change, length)
	scaleA, scaleB := g.mul(scale, at(w, a)), g.mul(scale, at(w, b))
	for i, axis := range axes {
		g.VMOVUPS(g.sub(from[i], g.mul(scaleA, span[i])), at(axis, a))
		g.VMOVUPS(g.add(to[i], g.mul(scaleB, span[i])), at(axis, b))
	}
	g.LEAQ(field(block, "Block__size"), block)
	g.DECQ(n)
	g.JNZ(operand.LabelRef("next"))
	g.leave()
}

// straighten projects blocks of eight bending constraints.
func (g generator) straighten() {
	g.function("straightenAVX2", "func(block *struct{}, n int, x, y, z, w *float32, keep float32)")
	block, n, w := g.word("block"), g.word("n"), g.word("w")
	axes := []reg.Register{g.word("x"), g.word("y"), g.word("z")}
	keep := g.splat("keep")

	g.Label("next")
	a, b, c := g.GP64(), g.GP64(), g.GP64()
	g.MOVLQSX(field(block, "BendBlock_A"), a)
	g.MOVLQSX(field(block, "BendBlock_B"), b)
	g.MOVLQSX(field(block, "BendBlock_C"), c)
	alpha, gain := g.broadcast(field(block, "BendBlock_Alpha")), g.load(field(block, "BendBlock_Gain"))
	wa, wb, wc := g.load(at(w, a)), g.load(at(w, b)), g.load(at(w, c))
	for i, axis := range axes {
		xa, xb, xc := g.load(at(axis, a)), g.load(at(axis, b)), g.load(at(axis, c))
		kept := field(block, "BendBlock_Lambda").Offset(4 * lanes * i)
		lambda := g.mul(keep, kept)
		change := g.mul(g.sub(g.add(g.sub(xb, xa), g.sub(xb, xc)), g.mul(alpha, lambda)), gain)
		g.VMOVUPS(g.add(lambda, change), kept)
		g.VMOVUPS(g.add(xa, g.mul(change, wa)), at(axis, a))
		g.VMOVUPS(g.sub(xb, g.mul(g.add(change, change), wb)), at(axis, b))
		g.VMOVUPS(g.add(xc, g.mul(change, wc)), at(axis, c))
	}
	g.LEAQ(field(block, "BendBlock__size"), block)
	g.DECQ(n)
	g.JNZ(operand.LabelRef("next"))
	g.leave()
}

// advance integrates one axis of n particles, a multiple of eight.
func (g generator) advance() {
	g.function("advanceAVX2", "func(x, guess, v, a *float32, n int, rate, drag, h float32)")
	x, guess, v, a, n := g.word("x"), g.word("guess"), g.word("v"), g.word("a"), g.word("n")
	rate, drag, h := g.splat("rate"), g.splat("drag"), g.splat("h")
	i := g.GP64()
	g.XORQ(i, i)

	g.Label("next")
	place := g.load(at(x, i))
	speed := g.add(g.mul(g.sub(place, at(guess, i)), rate), at(v, i))
	speed = g.add(g.mul(speed, drag), g.mul(h, at(a, i)))
	place = g.add(place, g.mul(speed, h))
	g.VMOVUPS(speed, at(v, i))
	g.VMOVUPS(place, at(x, i))
	g.VMOVUPS(place, at(guess, i))
	g.ADDQ(operand.U8(lanes), i)
	g.CMPQ(i, n)
	g.JLT(operand.LabelRef("next"))
	g.leave()
}

// peak finds, in each lane, the greatest magnitude among n floats, as bits.
func (g generator) peak() {
	g.function("peakAVX2", "func(x *float32, n int, peaks *[8]uint32)")
	x, n, peaks := g.word("x"), g.word("n"), g.word("peaks")
	most, magnitude := g.YMM(), g.YMM()
	g.VMOVDQU(operand.Mem{Base: peaks}, most)
	g.VPCMPEQD(most, most, magnitude)
	g.VPSRLD(operand.U8(1), magnitude, magnitude)

	g.Label("next")
	g.SUBQ(operand.U8(lanes), n)
	bits := g.YMM()
	g.VPAND(at(x, n), magnitude, bits)
	g.VPMAXUD(bits, most, most)
	g.JGT(operand.LabelRef("next"))
	g.VMOVDQU(most, operand.Mem{Base: peaks})
	g.leave()
}

func (g generator) function(name, signature string) {
	g.Function(name)
	g.Attributes(attr.NOSPLIT)
	g.SignatureExpr(signature)
}

func (g generator) leave() {
	g.VZEROUPPER()
	g.RET()
}

// word loads an argument that is a pointer or a count.
func (g generator) word(name string) reg.Register { return g.Load(g.Param(name), g.GP64()) }

// splat loads a float argument into every lane.
func (g generator) splat(name string) operand.Op {
	argument, err := g.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return g.broadcast(argument.Addr)
}

func (g generator) broadcast(from operand.Mem) operand.Op {
	to := g.YMM()
	g.VBROADCASTSS(from, to)
	return to
}

func (g generator) load(from operand.Mem) operand.Op {
	to := g.YMM()
	g.VMOVUPS(from, to)
	return to
}

// binary emits "a op b" into a new vector. Only b may be in memory.
func (g generator) binary(emit func(...operand.Op), a, b operand.Op) operand.Op {
	to := g.YMM()
	emit(b, a, to)
	return to
}

func (g generator) add(a, b operand.Op) operand.Op { return g.binary(g.VADDPS, a, b) }
func (g generator) sub(a, b operand.Op) operand.Op { return g.binary(g.VSUBPS, a, b) }
func (g generator) mul(a, b operand.Op) operand.Op { return g.binary(g.VMULPS, a, b) }

// field addresses a field of a struct, by the offset that go_asm.h has for it.
func field(base reg.Register, name string) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: name}, Base: base}
}

// at addresses an element of an array of floats.
func at(base, index reg.Register) operand.Mem {
	return operand.Mem{Base: base, Index: index, Scale: 4}
}
