package rendererport

import (
	"cmp"
	"slices"

	"github.com/troupe2d/troupe/core/graphics"
)

// rank is a visual's place in the drawing order. Outside the layers that sort by
// y, it is its own family.
type rank struct {
	layer       graphics.Layer
	familyDepth float64
	y           float64
	family      uint64
	depth       float64
	actor       uint64
}

func byRank(a, b *visual) int {
	if order := a.rank.compare(&b.rank); order != 0 {
		return order
	}
	return cmp.Compare(a.serial, b.serial)
}

func (x *rank) compare(y *rank) int {
	switch {
	case x.layer != y.layer:
		return cmp.Compare(x.layer, y.layer)
	case x.familyDepth != y.familyDepth:
		return cmp.Compare(x.familyDepth, y.familyDepth)
	case x.y != y.y:
		return cmp.Compare(x.y, y.y)
	case x.family != y.family:
		return cmp.Compare(x.family, y.family)
	case x.depth != y.depth:
		return cmp.Compare(x.depth, y.depth)
	}
	return cmp.Compare(x.actor, y.actor)
}

// placed is a component that has a place in the drawing order.
type placed interface{ Placement() graphics.Placement }

// rank works out a visual's rank, and notes if it has to move.
func (p *presentation) rank(v *visual) {
	order := v.actor.Order()
	r := rank{layer: v.layer, familyDepth: v.placement.Depth, family: order, depth: v.placement.Depth, actor: order}
	if p.ySorted.Has(v.layer) {
		r.y = v.now.Origin.Y
		for a := v.actor.Parent(); a != nil; a = a.Parent() {
			r.family = a.Order()
			if t := a.Transform(); t != nil {
				r.y = t.Position.Y
			}
			for component := range a.Components() {
				if c, ok := component.(placed); ok && c.Placement().Layer == v.layer {
					r.familyDepth = c.Placement().Depth
					break
				}
			}
		}
	}
	v.unsorted = v.unsorted || r != v.rank
	v.rank, v.stale = r, false
}

// reorder drops the visuals that are gone. It sorts only those that are new or
// have changed rank, and merges them with the rest.
func (p *presentation) reorder() {
	moved := slices.DeleteFunc(p.arrivals, func(v *visual) bool { return v.gone })
	kept := slices.DeleteFunc(p.visuals, func(v *visual) bool {
		if v.unsorted && !v.gone {
			moved = append(moved, v)
		}
		return v.unsorted || v.gone
	})
	slices.SortFunc(moved, byRank)

	all := append(kept, moved...) //nolint:gocritic // kept is done with, but for its length
	end := len(kept)
	for i, v := range slices.Backward(moved) {
		v.unsorted = false
		at := end
		if end > 0 && byRank(all[end-1], v) > 0 {
			at, _ = slices.BinarySearchFunc(all[:end], v, byRank)
		}
		copy(all[at+i+1:], all[at:end])
		all[at+i], end = v, at
	}
	clear(moved)
	p.visuals, p.arrivals = all, moved[:0]
}
