package collide

import (
	"cmp"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/figure"
)

// key names a contact, and orders it among those of its kind.
type key struct {
	First, Second uint64 // the orders of two actors: the earlier first, or a map last
	Y, X          int32  // a tile's cell
}

func (k *key) compare(o *key) int {
	switch {
	case k.First != o.First:
		return cmp.Compare(k.First, o.First)
	case k.Second != o.Second:
		return cmp.Compare(k.Second, o.Second)
	case k.Y != o.Y:
		return int(k.Y - o.Y)
	}
	return int(k.X - o.X)
}

// record is a contact as the world keeps it.
type record struct {
	Key   key
	Sides [2]*Collider // in the order of Key; for a tile the second is nil
	Map   *tileMap
	finding
	Entered [2]bool
	unheard bool // neither side has a Stay handler
}

// finding is what a pass learns about a contact.
type finding struct {
	Normal geom.Vec2 // from the first side
	Depth  float64
	// when is the time of a sweep's contact, from 0 to 1, or else 1 more than the
	// number of the scan that found it.
	when                     float32
	Solid, Corner, Corrected bool
}

func found(o figure.Overlap, scan int, solid bool) finding {
	return finding{Normal: o.Normal, Depth: max(0, o.Depth), when: float32(scan + 1), Solid: solid, Corner: o.Corner}
}

// join adds what a later scan found.
func (f *finding) join(later *finding) {
	if f.Corner {
		f.Normal, f.Corner = later.Normal, later.Corner
	}
	f.Corrected = f.Corrected || later.Corrected
}

// live reports whether both parties are still in play.
func (r *record) live() bool {
	if r.Map != nil {
		return r.Sides[0].Active() && r.Map.live()
	}
	return r.Sides[0].Active() && r.Sides[1].Active()
}

func (r *record) normalFrom(c *Collider) geom.Vec2 {
	if c == r.Sides[0] {
		return r.Normal
	}
	return figure.Reverse(r.Normal)
}

func (r *record) other(c *Collider) *Collider {
	if c == r.Sides[0] {
		return r.Sides[1]
	}
	return r.Sides[0]
}

func (r *record) contact(self *Collider) Contact {
	return Contact{self, r.other(self), r.normalFrom(self), r.Depth, r.Corrected}
}

func (r *record) tileContact() TileContact {
	return TileContact{r.Sides[0], Tile{r.Map.Component, int(r.Key.X), int(r.Key.Y)}, r.Normal, r.Depth, r.Corrected}
}

func (r *record) precedes(o *record) bool { return r.Key.compare(&o.Key) < 0 }

func byKey(a, b record) int { return a.Key.compare(&b.Key) }

// ledger holds the contacts of one kind, all but the resting ones. Both it and
// what a pass finds are in key order, so that one walk tells what began or ended.
type ledger struct {
	Records []record
	next    []record // what this pass has found in key order
	loose   []record // what it has found in no order, perhaps more than once
	woken   []record // what has stopped resting, and belongs in Records again
	ended   []record
}

// had reports whether the last pass found a contact.
func (l *ledger) had(k key) bool {
	at, _ := slices.BinarySearchFunc(l.Records, k, func(r record, k key) int { return r.Key.compare(&k) })
	return at < len(l.Records) && l.Records[at].Key == k
}

func (l *ledger) restore() {
	slices.SortFunc(l.woken, byKey)
	l.Records = merge(l.Records, l.woken, (*record).precedes)
	clear(l.woken)
	l.woken = l.woken[:0]
}

// merge adds the sorted items of from to those of into, ahead of their equals.
func merge[T any](into, from []T, precedes func(a, b *T) bool) []T {
	i := len(into)
	into = append(into, from...)
	for j := len(from); j > 0; {
		if i > 0 && !precedes(&into[i-1], &from[j-1]) {
			into[i+j-1] = into[i-1]
			i--
		} else {
			into[i+j-1] = from[j-1]
			j--
		}
	}
	return into
}

// gather brings the loose records into next. The first finding of each counts.
func (l *ledger) gather() {
	if len(l.loose) == 0 {
		return
	}
	slices.SortFunc(l.loose, func(a, b record) int {
		if order := a.Key.compare(&b.Key); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(a.when, b.when), cmp.Compare(a.Normal.X, b.Normal.X), cmp.Compare(a.Normal.Y, b.Normal.Y))
	})
	all := merge(l.next, l.loose, (*record).precedes)
	l.next = all[:1]
	for i := 1; i < len(all); i++ {
		if last := &l.next[len(l.next)-1]; last.Key == all[i].Key {
			last.join(&all[i].finding)
		} else {
			l.next = append(l.next, all[i])
		}
	}
	clear(all[len(l.next):])
	clear(l.loose)
	l.loose = l.loose[:0]
}

// reconcile makes what this pass found the ledger's records. Those that it did not
// find again have ended, unless it never looked because they sleep.
func (w *World) reconcile(l *ledger) {
	l.restore()
	l.gather()
	at := 0
	for i := range l.Records {
		old := &l.Records[i]
		if at < len(l.next) && l.next[at].Sides[0] == old.Sides[0] && l.next[at].Sides[1] == old.Sides[1] && old.Map == nil { // as most are
			l.next[at].Entered = old.Entered
			at++
			continue
		}
		for at < len(l.next) && l.next[at].Key.compare(&old.Key) < 0 {
			at++
		}
		switch {
		case at < len(l.next) && l.next[at].Key == old.Key && l.next[at].Sides == old.Sides && l.next[at].Map == old.Map:
			l.next[at].Entered = old.Entered
			at++
		default:
			l.ended = append(l.ended, *old)
		}
	}
	l.ended = slices.DeleteFunc(l.ended, w.rested)
	clear(l.Records[min(len(l.next), len(l.Records)):]) // the next pass writes over about the rest
	l.Records, l.next = l.next, l.Records[:0]
}

// rested lays a record to rest if its colliders sleep, and reports whether it did.
func (w *World) rested(r record) bool {
	sleeps := w.sleeps(r.Sides[0]) && (r.Map != nil || w.sleeps(r.Sides[1]))
	if sleeps {
		r.rest()
	}
	return sleeps
}

// discoveryOrder returns the indices of the actors' records that have an event to
// send: the sweeps' by time, then those of each scan in turn.
func (w *World) discoveryOrder() []int32 {
	records := w.actors.Records
	due, n := slices.Grow(w.close[:0], len(records))[:len(records)], 0
	for i := range records {
		r := &records[i]
		due[n] = int32(i)
		n += 1 - figure.Bit(r.unheard)&figure.Bit(r.Entered[0])&figure.Bit(r.Entered[1])
	}
	w.close = due[:n]
	var ends [lastScan + 2]int32
	for _, i := range w.close {
		ends[max(1, int(records[i].when))]++
	}
	for i := 1; i < len(ends); i++ {
		ends[i] += ends[i-1]
	}
	swept := ends[1]
	w.order = slices.Grow(w.order[:0], n)[:n]
	for _, i := range w.close {
		next := &ends[max(1, int(records[i].when))-1]
		w.order[*next] = i
		*next++
	}
	slices.SortFunc(w.order[:swept], func(a, b int32) int {
		return cmp.Or(cmp.Compare(records[a].when, records[b].when), int(a-b))
	})
	return w.order
}
