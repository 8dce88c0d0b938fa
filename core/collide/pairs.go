package collide

import (
	"cmp"
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/figure"
)

// pairing is the broad phase. The grid holds loose bounds around each collider,
// which change only when it leaves them. The list holds at least every pair whose
// loose bounds overlap, whose layers meet and of which one is awake. It is in the
// order of their actors, so what touches comes out in that order whatever else
// is on it.
type pairing struct {
	pairs    []pair
	arrivals []arrival // pairs that have yet to join the list, or are on it already
	near     []int32
}

type pair struct {
	a, b    int32 // slots, the earlier actor first
	finding int32 // counting from 1, if correction has met it in this pass
}

type arrival struct {
	first, second uint64 // orders
	a, b          int32
	at            int // its place in the list
}

const (
	// maxSlack bounds how loose the bounds of a large collider are.
	maxSlack = 32
	// pruneEvery is how many passes go by between looks for pairs that have parted.
	pruneEvery = 4
)

// cover makes sure that a collider's loose bounds hold bounds.
func (w *World) cover(slot int32, bounds figure.Bounds, heading geom.Vec2) {
	if loose := w.grid.Bounds(slot); loose == nil || !loose.Holds(&bounds) || baggy(loose, &bounds) {
		w.refit(slot, bounds, heading)
	}
}

func baggy(loose, bounds *figure.Bounds) bool {
	a, b := loose.Size(), bounds.Size()
	return a.X+a.Y > 3*(b.X+b.Y)
}

// refit gives a collider new loose bounds, with most of the slack ahead of it.
func (w *World) refit(slot int32, bounds figure.Bounds, heading geom.Vec2) {
	size := bounds.Size()
	slack := min(float64(0.3*min(size.X, size.Y)), maxSlack/2)
	var old *figure.Bounds
	var lead geom.Vec2
	if loose := w.grid.Bounds(slot); loose != nil {
		copied := *loose
		old = &copied
		if speed := max(math.Abs(heading.X), math.Abs(heading.Y)); speed > figure.Tolerance {
			lead = heading.Scale(0.6 * slack / speed)
		}
	}
	bounds.Min = bounds.Min.Sub(geom.V(slack, slack).Sub(lead))
	bounds.Max = bounds.Max.Add(geom.V(slack, slack).Add(lead))
	w.grid.Set(slot, bounds)
	w.counts.Updates++
	w.pairUp(slot, &bounds, old)
}

// pairUp finds a collider's pairs, but for those it had within old, which may be nil.
func (w *World) pairUp(slot int32, bounds, old *figure.Bounds) {
	t := &w.traits[slot]
	w.near = w.grid.Find(w.near[:0], *bounds, geom.Vec2{})
	for _, other := range w.near {
		if old != nil && old.Overlaps(w.grid.Bounds(other)) || other == slot || !t.meets(w.traits[other].layer, w.traits[other].mask) {
			continue
		}
		if w.asleep(slot) && w.asleep(other) { // waking either finds the pair
			continue
		}
		a, b := w.inOrder(slot, other)
		w.arrivals = append(w.arrivals, arrival{first: w.orders[a], second: w.orders[b], a: a, b: b})
	}
	if len(w.arrivals) > 1<<16+4*len(w.pairs) && w.env.Paused { // no pass is coming to do it
		w.admit()
	}
}

func (w *World) inOrder(a, b int32) (first, second int32) {
	if w.orders[a] > w.orders[b] {
		return b, a
	}
	return a, b
}

// compare orders by slot last, since a disposed collider may share its actor
// with a new one.
func (n *arrival) compare(first, second uint64, a, b int32) int {
	switch {
	case n.first != first:
		return cmp.Compare(n.first, first)
	case n.second != second:
		return cmp.Compare(n.second, second)
	case n.a != a:
		return int(n.a - a)
	}
	return int(n.b - b)
}

// admit merges the arrivals into the list.
func (w *World) admit() {
	slices.SortFunc(w.arrivals, func(m, n arrival) int { return m.compare(n.first, n.second, n.a, n.b) })
	pairs, orders, fresh, at := w.pairs, w.orders, w.arrivals[:0], 0
	for _, n := range w.arrivals {
		for at < len(pairs) && orders[pairs[at].a] < n.first {
			at++
		}
		order := -1
		for ; at < len(pairs); at++ {
			p := &pairs[at]
			if order = n.compare(orders[p.a], orders[p.b], p.a, p.b); order <= 0 {
				break
			}
		}
		if last := len(fresh) - 1; order != 0 && (last < 0 || fresh[last].a != n.a || fresh[last].b != n.b) {
			n.at = at
			fresh = append(fresh, n)
		}
	}
	end := len(pairs)
	pairs = slices.Grow(pairs, len(fresh))[:end+len(fresh)]
	for i, n := range slices.Backward(fresh) {
		copy(pairs[n.at+i+1:], pairs[n.at:end])
		pairs[n.at+i], end = pair{a: n.a, b: n.b}, n.at
	}
	w.pairs, w.arrivals = pairs, w.arrivals[:0]
}

// touching returns the indices of the pairs that may touch: those of two circles
// that do, and all that have a box in them.
func (w *World) touching() []int32 {
	w.counts.Tests += len(w.pairs)
	w.close = slices.Grow(w.close[:0], len(w.pairs))[:len(w.pairs)]
	shapes, out, n := w.shapes, w.close, 0
	for i, p := range w.pairs {
		a, b := &shapes[p.a], &shapes[p.b]
		out[n] = int32(i)
		hit := 1
		if a.Radius != 0 && b.Radius != 0 {
			hit = count(figure.Near(&a.Figure, &b.Figure))
		}
		n += hit
	}
	return out[:n]
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// scanPairs is the last scan of a pass. It writes the contacts between actors to
// the ledger, and drops the pairs that need no more watching.
func (w *World) scanPairs() {
	w.admit()
	w.counts.Candidates = len(w.pairs)
	near, kept, prune := w.touching(), 0, w.passes%pruneEvery == 0
	for i, p := range w.pairs {
		mayTouch := len(near) > 0 && near[0] == int32(i)
		if mayTouch {
			near = near[1:]
		}
		if w.asleep(p.a) && w.asleep(p.b) || mayTouch && (w.shapes[p.a].Absent() || w.shapes[p.b].Absent()) {
			continue
		}
		if mayTouch || p.finding != 0 {
			w.recordPair(p, mayTouch)
		} else if prune && !w.grid.Bounds(p.a).Overlaps(w.grid.Bounds(p.b)) {
			continue
		}
		if prune && mayTouch && w.shapes[p.a].Radius*w.shapes[p.b].Radius == 0 && !w.grid.Bounds(p.a).Overlaps(w.grid.Bounds(p.b)) {
			continue
		}
		w.pairs[kept] = pair{a: p.a, b: p.b}
		kept++
	}
	w.pairs, w.findings = w.pairs[:kept], w.findings[:0]
}

func (w *World) recordPair(p pair, mayTouch bool) {
	var o figure.Overlap
	var touches bool
	if a, b := &w.traits[p.a], &w.traits[p.b]; mayTouch && a.meets(b.layer, b.mask) {
		blocks := w.blocks(p.a, p.b)
		if blocks {
			o, touches = w.blocking(p.a, p.b)
		} else {
			o, touches = figure.Touch(&w.shapes[p.a].Figure, &w.shapes[p.b].Figure)
		}
		w.counts.Unresolved += count(blocks && touches && o.Depth > figure.Tolerance)
	}
	switch {
	case p.finding != 0:
		w.actors.next = append(w.actors.next, w.pairRecord(p.a, p.b, w.findings[p.finding-1]))
	case touches:
		solid := w.traits[p.a].is(isSolid) && w.traits[p.b].is(isSolid) && !w.related(p.a, p.b)
		w.actors.next = append(w.actors.next, w.pairRecord(p.a, p.b, found(o, maxIterations+1, solid)))
	}
}

func (w *World) pairKey(a, b int32) key {
	return key{First: min(w.orders[a], w.orders[b]), Second: max(w.orders[a], w.orders[b])}
}

func (w *World) pairRecord(a, b int32, f finding) record {
	return record{Key: key{First: w.orders[a], Second: w.orders[b]}, Sides: [2]*Collider{w.seen[a].collider, w.seen[b].collider}, finding: f}
}
