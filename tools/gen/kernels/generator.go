package main

import (
	"strconv"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const group = 8 // pixels in a vector

// shading is the rasteriser's type of that name.
type shading uint8

const (
	plain shading = iota
	tinted
	graded
)

func (s shading) String() string { return [...]string{"plain", "tinted", "graded"}[s] }

type (
	vector = reg.VecVirtual
	scalar = reg.GPVirtual
)

type generator struct {
	*build.Context
	constants map[string]operand.Mem
	pinned    map[operand.Op]vector
	job       scalar  // the kernel's argument
	variant   shading // the one being written
}

// kernel writes a function with a body for each shading. The first serves any that has none.
func (g *generator) kernel(name string, body func(shading), shadings ...shading) {
	g.Function(name)
	g.Attributes(attr.NOSPLIT)
	g.SignatureExpr("func(j *struct{})")
	g.job = g.GP64()
	g.Load(g.Param("j"), g.job)
	for _, s := range shadings[1:] {
		g.CMPB(g.field("shading"), operand.U8(s))
		g.JEQ(operand.LabelRef(s.String()))
	}
	for _, s := range shadings {
		g.variant, g.pinned = s, map[operand.Op]vector{}
		g.Label(s.String())
		body(s)
		g.VZEROUPPER()
		g.RET()
	}
}

func (g *generator) mark(name string) { g.Label(string(g.to(name))) }

func (g *generator) to(name string) operand.LabelRef {
	return operand.LabelRef(g.variant.String() + "_" + name)
}

// field addresses a field of the job, by the offset that go_asm.h has for it.
func (g *generator) field(name string) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: "job_" + name}, Base: g.job}
}

// member addresses a field of a struct inside the job. Its name includes its type's.
func (g *generator) member(field, name string) operand.Mem { return g.field(field + "+" + name) }

// constant returns a vector in read-only memory, whose 32-bit lanes repeat the given ones.
func (g *generator) constant(name string, lanes ...uint32) operand.Op {
	if _, ok := g.constants[name]; !ok {
		g.constants[name] = g.StaticGlobal(name)
		g.DataAttributes(attr.RODATA | attr.NOPTR)
		for i := 0; i < group; i += 2 {
			g.AppendDatum(operand.U64(uint64(lanes[i%len(lanes)]) | uint64(lanes[(i+1)%len(lanes)])<<32))
		}
	}
	if held, ok := g.pinned[g.constants[name]]; ok {
		return held
	}
	return g.constants[name]
}

// pin holds a constant in a register for the rest of the variant.
func (g *generator) pin(constant operand.Op) { g.pinned[constant] = g.unary(g.VMOVDQU, constant) }

// spreading returns the shuffle that copies one byte of each pixel into both of its words.
func (g *generator) spreading(index uint32) operand.Op {
	var lanes [4]uint32
	for i := range lanes {
		lanes[i] = (0x8000 | (4*uint32(i) + index)) * 0x10001
	}
	return g.constant("spreadByte"+strconv.Itoa(int(index)), lanes[:]...)
}

// load returns a new register that holds a quadword.
func (g *generator) load(from operand.Op) scalar {
	r := g.GP64()
	g.MOVQ(from, r)
	return r
}

// strideBytes returns a stride in bytes.
func (g *generator) strideBytes(field string) scalar {
	r := g.load(g.field(field))
	g.SHLQ(operand.U8(2), r)
	return r
}

// unary and binary emit an instruction whose result is a new vector.
func (g *generator) unary(emit func(a, to operand.Op), a operand.Op) vector {
	to := g.YMM()
	emit(a, to)
	return to
}

func (g *generator) binary(emit func(a, b, to operand.Op), a, b operand.Op) vector {
	to := g.YMM()
	emit(a, b, to)
	return to
}

// do is for the instructions that avo gives a variable number of operands.
func (g *generator) do(emit func(...operand.Op), operands ...operand.Op) vector {
	to := g.YMM()
	emit(append(operands, to)...)
	return to
}

// broadcast returns a vector with the low half of r in every lane.
func (g *generator) broadcast(r scalar) vector {
	v := g.YMM()
	g.VMOVD(r.As32(), v.AsX())
	g.VPBROADCASTD(v.AsX(), v)
	return v
}

// spill keeps a vector on the stack, to leave its register free.
func (g *generator) spill(v vector) operand.Mem {
	slot := g.AllocLocal(4 * group)
	g.VMOVDQU(v, slot)
	return slot
}

// pixelAt addresses the pixel x places after base.
func pixelAt(base, x scalar) operand.Mem { return operand.Mem{Base: base, Index: x, Scale: 4} }
