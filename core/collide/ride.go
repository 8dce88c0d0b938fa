package collide

import (
	"cmp"
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// maxStack is how many walkers high a pile on a moving floor is still carried.
const maxStack = 8

// ride moves each walker by as much as the floor that it stood on has moved. Only
// what is never pushed sets that amount, so the order of the walkers plays no part.
func (w *World) ride() {
	for slot := range w.walkers.All() {
		if by := w.carriage(slot, maxStack); by != (geom.Vec2{}) {
			w.push(slot, by)
			w.moved.Add(slot)
			w.cover(slot, w.figure(slot).Bounds(), by)
		}
	}
}

// carriage returns how far a walker's floors take it. Of several, the one that ends
// highest counts, and then the slowest, so firm ground beats a lift that goes by.
func (w *World) carriage(slot int32, stack int) (by geom.Vec2) {
	c := w.colliders[slot]
	if stack == 0 || w.walkers.Bit(slot) == 0 || w.absent(slot) || w.flags[slot].is(isNested) || c.newcomer() {
		return by
	}
	first := true
	c.eachRecord(func(r *record) bool {
		if r.Solid && !r.Corner && isFloor(r.normalFrom(c)) {
			d := w.floorMove(r, c, stack)
			if first || cmp.Or(cmp.Compare(d.Y, by.Y), cmp.Compare(math.Abs(d.X), math.Abs(by.X))) < 0 {
				by, first = d, false
			}
		}
		return true
	})
	return by
}

// floorMove returns how far the other party to a rider's contact has moved.
func (w *World) floorMove(r *record, rider *Collider, stack int) geom.Vec2 {
	if r.Map != nil {
		return r.Map.moved()
	}
	floor := r.Sides[0]
	if floor == rider {
		floor = r.Sides[1]
	}
	switch {
	case w.absent(floor.slot) || !w.flags[floor.slot].is(isSolid):
		return geom.Vec2{}
	case w.flags[floor.slot].is(isBody):
		return w.carriage(floor.slot, stack-1)
	}
	return w.travel(floor.slot)
}
