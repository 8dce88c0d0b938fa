package collide

import (
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/internal/figure"
)

// halo is a circle around a figure, rounded outwards. Scans begin with these,
// since they are small enough to stay in the cache.
type halo struct{ x, y, radius float32 }

func (w *World) setHalo(slot int32) {
	f := &w.shapes[slot].Figure
	radius := f.Radius + f.Half.X + f.Half.Y
	radius += float64(1e-6 * (1 + radius + math.Abs(f.Center.X) + math.Abs(f.Center.Y)))
	w.halos[slot] = halo{float32(f.Center.X), float32(f.Center.Y), float32(radius)}
}

// meets returns 1 if two halos overlap, and 0 if not.
func (h *halo) meets(o *halo) int {
	x, y, reach := h.x-o.x, h.y-o.y, h.radius+o.radius
	return figure.Bit(float32(x*x)+float32(y*y) <= float32(reach*reach))
}

// suspects returns the indices of the pairs that may touch, or have a finding.
func (w *World) suspects() []int32 {
	w.close = slices.Grow(w.close[:0], len(w.pairs))[:len(w.pairs)]
	w.counts.Tests += len(w.pairs)
	halos, out, n := w.halos, w.close, 0
	for i, p := range w.pairs {
		out[n] = int32(i)
		n += halos[p.a].meets(&halos[p.b]) | figure.Bit(p.finding != 0)
	}
	return out[:n]
}

// touchingWith returns the indices of the pairs in which either has a flag, less
// those that are plainly apart and those of two circles that do not touch.
func (w *World) touchingWith(flag traitFlags) []int32 {
	w.close = slices.Grow(w.close[:0], len(w.pairs))[:len(w.pairs)]
	flags, halos, pairs, out, n := w.flags, w.halos, w.pairs, w.close, 0
	for i, p := range pairs {
		out[n] = int32(i)
		n += figure.Bit((flags[p.a]|flags[p.b])&flag != 0)
	}
	w.counts.Tests += n
	out, n = out[:n], 0
	for _, i := range out {
		out[n] = i
		n += halos[pairs[i].a].meets(&halos[pairs[i].b])
	}
	return w.sift(out[:n], 0)
}

// sift drops the pairs of two circles that do not touch, unless met is 1 and they
// have a finding. Having no branches, it also fetches their figures side by side.
func (w *World) sift(indices []int32, met int) []int32 {
	shapes, pairs, n := w.shapes, w.pairs, 0
	for _, i := range indices {
		p := pairs[i]
		a, b := &shapes[p.a].Figure, &shapes[p.b].Figure
		indices[n] = i
		n += figure.Bit(figure.Within(a, b, figure.Tolerance)) | figure.Bit(a.Radius*b.Radius == 0) | figure.Bit(p.finding != 0)&met
	}
	return indices[:n]
}

// scanPairs is the last scan of a pass. It writes the contacts between actors to
// the ledger.
func (w *World) scanPairs() {
	w.admit()
	for _, i := range w.sift(w.suspects(), 1) {
		p := &w.pairs[i]
		flags := w.flags[p.a] | w.flags[p.b]
		if flags&restless == 0 && w.asleep(p.a) && w.asleep(p.b) {
			continue
		}
		o, touches := w.lastLook(p.a, p.b)
		if !touches && p.finding == 0 {
			continue
		}
		w.actors.next = append(w.actors.next, record{})
		r := &w.actors.next[len(w.actors.next)-1]
		r.Key.First, r.Key.Second, r.Sides[0], r.Sides[1] = w.orders[p.a], w.orders[p.b], w.colliders[p.a], w.colliders[p.b]
		if p.finding != 0 {
			r.finding, p.finding = w.findings[p.finding-1], 0
		} else {
			r.Normal, r.Depth, r.Corner, r.when = o.Normal, max(0, o.Depth), o.Corner, lastScan+1
			r.Solid = w.flags[p.a]&w.flags[p.b]&isSolid != 0 && !w.related(p.a, p.b)
		}
		r.unheard = flags&hearsStay == 0
	}
	w.findings = w.findings[:0]
	if w.passes%pruneEvery == 0 {
		w.prune()
	}
	w.counts.Candidates = len(w.pairs)
}

// lastLook returns how two colliders touch once correction is over.
func (w *World) lastLook(a, b int32) (o figure.Overlap, touches bool) {
	first, second := &w.shapes[a].Figure, &w.shapes[b].Figure
	if first.Absent() || second.Absent() || !w.meets(a, b) {
		return o, false
	}
	blocks := w.blocks(a, b)
	switch {
	case blocks && (w.flags[a]|w.flags[b])&isOneWay != 0:
		o, touches = w.blocking(a, b)
	case first.Radius == 0 || second.Radius == 0:
		o, touches = figure.Touch(first, second)
	case figure.Within(first, second, figure.Tolerance):
		o.Normal, o.Depth = figure.Circles(first, second)
		touches = true
	}
	w.counts.Unresolved += figure.Bit(blocks) & figure.Bit(touches) & figure.Bit(o.Depth > figure.Tolerance)
	return o, touches
}

func (w *World) pairKey(a, b int32) key {
	return key{First: min(w.orders[a], w.orders[b]), Second: max(w.orders[a], w.orders[b])}
}
