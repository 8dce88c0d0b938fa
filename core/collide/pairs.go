package collide

import (
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/broad"
	"github.com/troupe2d/troupe/core/internal/figure"
)

// pairing is the broad phase. The grid holds loose bounds around each collider,
// which change only when it leaves them. The list holds at least every pair whose
// loose bounds overlap, whose layers meet, of which one is awake and of which one
// is outside the crowd. It is in the order of their actors, so what touches comes
// out in that order whatever else is on it.
type pairing struct {
	pairs    []pair
	arrivals []arrival // pairs that have yet to join the list, or are on it already
	sorted   []arrival
	// seekers are the slots whose new pairs are yet to be found, and searched the
	// loose bounds within which each has them all.
	seekers           []int32
	searched          []figure.Bounds
	matches           []broad.Match
	near              []int32
	scanned, thronged []pair // the last scan's suspects, and those from the crowd
}

// pair is two slots, the earlier actor first. If correction has met it in this
// pass, its Note is the number of its finding, counting from 1.
type pair = broad.Pair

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
	w.setRoom(slot, loose, &bounds)
}

// follow is cover for a collider that has only moved.
func (w *World) follow(slot int32, heading geom.Vec2) {
	shape := &w.shapes[slot]
	if at := spotAt(shape.Center); w.rooms[slot].holds(at) {
		w.halos[slot].Spot = at
	} else {
		w.cover(slot, w.outline(slot).Bounds(), heading)
	}
}

func baggy(loose, bounds *figure.Bounds) bool {
	a, b := loose.Size(), bounds.Size()
	return a.X+a.Y > 3*(b.X+b.Y)
}

// refit gives a collider new loose bounds, with most of the slack ahead of it.
func (w *World) refit(slot int32, bounds figure.Bounds, heading geom.Vec2) {
	size := bounds.Size()
	slack, crowded := 0.45, w.crowded.Bit(slot) != 0
	switch {
	case crowded: // few of its pairs are on the list
		slack = 0.95
	case w.flags[slot].is(isBody): // its pairs cost more, being scanned in each round
		slack = 0.35
	}
	slack = min(float64(slack*min(size.X, size.Y)), maxSlack/2)
	var lead geom.Vec2
	old := w.grid.Bounds(slot)
	if speed := max(math.Abs(heading.X), math.Abs(heading.Y)); old != nil && speed > figure.Tolerance {
		lead = heading.Scale(0.8 * slack / speed)
	}
	w.seek(slot, old)
	bounds.Min = bounds.Min.Sub(geom.V(slack, slack).Sub(lead))
	bounds.Max = bounds.Max.Add(geom.V(slack, slack).Add(lead))
	w.grid.Set(slot, bounds, crowded)
	w.counts.Updates++
}

// prune drops the pairs that need no more watching, and frees the slots that
// they were the last to name.
func (w *World) prune() {
	kept := w.pairs[:0]
	for word := range slices.Chunk(w.pairs, broad.Word) {
		for i := range broad.Ones(w.watched(word)) {
			kept = append(kept, word[i])
		}
	}
	w.pairs = kept
	w.release()
}

// watched returns a mask of the pairs whose loose bounds overlap, of which one is
// awake, and of which one is outside the crowd.
func (w *World) watched(word []pair) (mask uint64) {
	for i, p := range word {
		if a, b := w.grid.Bounds(p.A), w.grid.Bounds(p.B); a != nil && b != nil {
			mask |= bit(a.Overlaps(b)) & bit(max(w.until[p.A], w.until[p.B]) > w.passes) &^ (w.crowded.Bit(p.A) & w.crowded.Bit(p.B)) << (i & 63)
		}
	}
	return mask
}
