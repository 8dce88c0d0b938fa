package xpbd

import (
	"cmp"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// A load is the lambdas with which a pair ended a substep.
type load struct {
	Arms    [2]geom.Vec2 // of its points, from the second body's centre
	Lambdas [2]float64
	Grip    float64
}

// A memory is the load between two bodies, kept while their pair is found anew.
type memory struct {
	A, B physics.ID
	Load load
}

func (m memory) compare(n memory) int { return cmp.Or(cmp.Compare(m.A, n.A), cmp.Compare(m.B, n.B)) }

func (p *pair) remember() {
	p.load = load{Lambdas: p.lambda, Grip: p.grip}
	for i, point := range p.Points[:p.Count] {
		p.load.Arms[i] = point.At.Sub(p.b.Position.Sub(p.b.shift))
	}
}

// recall gives each remembered lambda, scaled, to the nearest of the new points.
func (p *pair) recall(scale float64) {
	p.lambda, p.grip = [2]float64{}, geom.Mul(p.load.Grip, scale)
	first, last := p.Points[0].At, p.Points[p.Count-1].At
	for i, arm := range p.load.Arms {
		nearest := 0
		if p.b.Position.Add(arm).Sub(first.Lerp(last, 0.5)).Dot(last.Sub(first)) > 0 {
			nearest = 1
		}
		p.lambda[nearest] += geom.Mul(p.load.Lambdas[i], scale)
	}
}

// memorise keeps the loads of the pairs.
func (s *solver) memorise() {
	s.memories = s.memories[:0]
	for i := range s.pairs {
		if p := &s.pairs[i]; p.load.Lambdas != [2]float64{} {
			s.memories = append(s.memories, memory{s.IDs[p.rowA], s.IDs[p.rowB], p.load})
		}
	}
	slices.SortFunc(s.memories, memory.compare)
}

func (s *solver) remembered(rowA, rowB int32) load {
	if i, ok := slices.BinarySearchFunc(s.memories, memory{A: s.IDs[rowA], B: s.IDs[rowB]}, memory.compare); ok {
		return s.memories[i].Load
	}
	return load{}
}

func (s *solver) State(state *physics.State) {
	s.Store.State(state)
	physics.KeepList(state, &s.memories)
	physics.KeepValue(state, &s.lastSubstep)
}
