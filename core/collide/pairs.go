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
	sorted   []arrival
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
	pruneEvery = 8
)

// cover makes sure that a collider's loose bounds hold bounds, which hold its figure.
func (w *World) cover(slot int32, bounds figure.Bounds, heading geom.Vec2) {
	loose := w.grid.Bounds(slot)
	if loose == nil || !loose.Holds(&bounds) || baggy(loose, &bounds) {
		w.refit(slot, bounds, heading)
		loose = w.grid.Bounds(slot)
	}
	w.setHalo(slot)
	center := w.shapes[slot].Center
	w.rooms[slot] = figure.Bounds{Min: center.Add(loose.Min.Sub(bounds.Min)), Max: center.Add(loose.Max.Sub(bounds.Max))}
}

// follow is cover for a collider that has only moved.
func (w *World) follow(slot int32, heading geom.Vec2) {
	if shape := &w.shapes[slot]; w.rooms[slot].Contains(shape.Center) {
		w.setHalo(slot)
	} else {
		w.cover(slot, shape.Bounds(), heading)
	}
}

func baggy(loose, bounds *figure.Bounds) bool {
	a, b := loose.Size(), bounds.Size()
	return a.X+a.Y > 3*(b.X+b.Y)
}

// refit gives a collider new loose bounds, with most of the slack ahead of it.
func (w *World) refit(slot int32, bounds figure.Bounds, heading geom.Vec2) {
	size := bounds.Size()
	slack := 0.45
	if w.flags[slot].is(isBody) { // its pairs cost more, being scanned in each round
		slack = 0.35
	}
	slack = min(float64(slack*min(size.X, size.Y)), maxSlack/2)
	var old *figure.Bounds
	var lead geom.Vec2
	if loose := w.grid.Bounds(slot); loose != nil {
		copied := *loose
		old = &copied
		if speed := max(math.Abs(heading.X), math.Abs(heading.Y)); speed > figure.Tolerance {
			lead = heading.Scale(0.8 * slack / speed)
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
	w.near = w.grid.Find(w.near[:0], *bounds, geom.Vec2{})
	if old != nil {
		w.near = w.grid.Outside(w.near, old)
	}
	for _, other := range w.near {
		if other == slot || !w.meets(slot, other) {
			continue
		}
		if w.asleep(slot) && w.asleep(other) { // waking either finds the pair
			continue
		}
		a, b := w.inOrder(slot, other)
		w.arrivals = append(w.arrivals, arrival{first: w.orders[a], second: w.orders[b], a: a, b: b})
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

// sortArrivals sorts by the bytes of the first order, lowest first, and then each
// run with the same first order by the rest.
func (w *World) sortArrivals() {
	var differing uint64
	for i := range w.arrivals {
		differing |= w.arrivals[i].first ^ w.arrivals[0].first
	}
	for shift := 0; differing>>shift != 0; shift += 8 {
		var starts [257]int
		for i := range w.arrivals {
			starts[w.arrivals[i].first>>shift&255+1]++
		}
		for i := range 256 {
			starts[i+1] += starts[i]
		}
		w.sorted = slices.Grow(w.sorted[:0], cap(w.arrivals))[:len(w.arrivals)]
		for i := range w.arrivals {
			next := &starts[w.arrivals[i].first>>shift&255]
			w.sorted[*next] = w.arrivals[i]
			*next++
		}
		copy(w.arrivals, w.sorted)
	}
	for rest := w.arrivals; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].first == rest[0].first {
			n++
		}
		if n > 1 {
			slices.SortFunc(rest[:n], func(m, n arrival) int { return m.compare(n.first, n.second, n.a, n.b) })
		}
		rest = rest[n:]
	}
}

// admit merges the arrivals into the list.
func (w *World) admit() {
	w.sortArrivals()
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

// prune drops the pairs that need no more watching, and frees the slots that
// they were the last to name.
func (w *World) prune() {
	kept := 0
	for _, p := range w.pairs {
		w.pairs[kept] = p
		if a, b := w.grid.Bounds(p.a), w.grid.Bounds(p.b); a != nil && b != nil {
			kept += figure.Bit(a.Overlaps(b)) & figure.Bit(max(w.until[p.a], w.until[p.b]) > w.passes)
		}
	}
	w.pairs = w.pairs[:kept]
	w.release()
}
