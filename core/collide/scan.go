package collide

import (
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/broad"
	"github.com/troupe2d/troupe/core/internal/figure"
)

// suspects returns the indices of the pairs whose halos overlap.
func (w *World) suspects() []int32 {
	w.counts.Tests += len(w.pairs)
	out := w.close[:0]
	for first := 0; first < len(w.pairs); first += broad.Word {
		for i := range broad.Ones(broad.Near(w.pairs[first:min(first+broad.Word, len(w.pairs))], w.halos)) {
			out = append(out, int32(first+i))
		}
	}
	w.close = out
	return out
}

// lastSuspects returns, in order, the pairs whose halos overlap or that have a
// finding, the crowd's included. The list's pairs lose their findings.
func (w *World) lastSuspects() []pair {
	w.counts.Tests += len(w.pairs)
	out := w.scanned[:0]
	for word := range slices.Chunk(w.pairs, broad.Word) {
		var met uint64
		for i := len(word) - 1; i >= 0 && len(w.findings) > 0; i-- {
			met = 2*met + bit(word[i].Note != 0)
		}
		for i := range broad.Ones(met | broad.Near(word, w.halos)) {
			out, word[i].Note = append(out, word[i]), 0
		}
	}
	w.scanned, w.thronged = out, w.crowdSuspects(w.thronged[:0])
	if len(out) == 0 {
		return w.thronged
	}
	w.scanned = merge(out, w.thronged, func(p, q *pair) bool {
		if first, other := w.orders[p.A], w.orders[q.A]; first != other {
			return first < other
		}
		return w.orders[p.B] < w.orders[q.B]
	})
	return w.scanned
}

// involving keeps the indices of the pairs of which either is in a set.
func (w *World) involving(indices []int32, set broad.Set) []int32 {
	pairs, kept := w.pairs, indices[:0]
	for word := range slices.Chunk(indices, broad.Word) {
		var mask uint64
		for i := len(word) - 1; i >= 0; i-- {
			p := &pairs[word[i]]
			mask = 2*mask + (set.Bit(p.A) | set.Bit(p.B))
		}
		for i := range broad.Ones(mask) {
			kept = append(kept, word[i])
		}
	}
	return kept
}

// touching returns a mask of a word of pairs, less those of two circles that do
// not touch. Having no branches, it also fetches their figures side by side.
func (w *World) touching(word []pair) (mask uint64) {
	shapes := w.shapes
	for i := len(word) - 1; i >= 0; i-- {
		p := &word[i]
		a, b := &shapes[p.A].Circle, &shapes[p.B].Circle
		mask = 2*mask + (bit(figure.Within(a, b, figure.Tolerance)) | bit(a.Radius*b.Radius == 0))
	}
	return mask
}

// scanPairs is the last scan of a pass. It writes the contacts between actors to
// the ledger.
func (w *World) scanPairs() {
	w.updateCrowd()
	w.admit()
	for word := range slices.Chunk(w.lastSuspects(), broad.Word) {
		w.recordPairs(word)
	}
	w.findings = w.findings[:0]
	if w.passes%pruneEvery == 0 {
		w.gatherCrowd()
		w.prune()
	}
	w.counts.Candidates = len(w.pairs) + len(w.crowd.Pairs)
}

// recordPairs writes the contacts among a word of pairs to the ledger.
func (w *World) recordPairs(word []pair) {
	touching, shapes := w.touching(word), w.shapes
	var circles [broad.Word]struct { // a loop of their own lets the divisions overlap
		normal geom.Vec2
		depth  float64
	}
	for n, p := range word {
		circles[n].normal, circles[n].depth = figure.Circles(&shapes[p.A].Circle, &shapes[p.B].Circle)
	}
	next := slices.Grow(w.actors.next, len(word))
	for n, p := range word {
		a, b := p.A, p.B
		either, both := w.flags[a]|w.flags[b], w.flags[a]&w.flags[b]
		if either&restless == 0 && w.asleep(a) && w.asleep(b) {
			continue
		}
		r := &next[:len(next)+1][len(next)]
		near, round := touching>>(n&63)&1, both.is(isRound) && w.meets(a, b)
		normal, depth := circles[n].normal, circles[n].depth
		switch {
		case p.Note != 0:
			if round { // correction meets only what blocks
				w.counts.Unresolved += int(near) & figure.Bit(depth > figure.Tolerance)
			} else {
				w.lastLook(a, b)
			}
			r.finding = w.findings[p.Note-1]
		case near == 0:
			continue
		case round:
			r.Normal, r.Depth, r.when, r.Solid, r.Corner, r.Corrected = normal, max(0, depth), lastScan+1, both.is(isSolid), false, false
			w.counts.Unresolved += figure.Bit(r.Solid && either.is(isBody) && depth > figure.Tolerance)
		default:
			o, touches := w.lastLook(a, b)
			if !touches {
				continue
			}
			r.finding = found(o, lastScan, both.is(isSolid) && !w.related(a, b))
		}
		r.Key.First, r.Key.Second, r.Key.Y, r.Key.X = w.orders[a], w.orders[b], 0, 0
		r.Sides[0], r.Sides[1], r.Map = w.colliders[a], w.colliders[b], nil
		r.Entered, r.unheard = [2]bool{}, !either.is(hearsStay)
		next = next[:len(next)+1]
	}
	w.actors.next = next
}

// lastLook returns how two colliders touch once correction is over.
func (w *World) lastLook(a, b int32) (o figure.Overlap, touches bool) {
	first, second := w.figure(a), w.figure(b)
	if first.Absent() || second.Absent() || !w.meets(a, b) {
		return o, false
	}
	blocks := w.blocks(a, b)
	if blocks {
		o, touches = w.blocking(a, b)
	} else {
		o, touches = figure.Touch(first, second)
	}
	w.counts.Unresolved += figure.Bit(blocks) & figure.Bit(touches) & figure.Bit(o.Depth > figure.Tolerance)
	return o, touches
}

func (w *World) pairKey(a, b int32) key {
	return key{First: min(w.orders[a], w.orders[b]), Second: max(w.orders[a], w.orders[b])}
}
