package collide

import "github.com/troupe2d/troupe/core/internal/figure"

// slop is how far into a one-way platform a body may be and still count as above it.
const slop = 1e-6

// blocking is figure.Touch for two colliders that block each other, either of
// which may be one-way.
func (w *World) blocking(a, b int32) (figure.Overlap, bool) {
	o, touches := figure.Touch(w.figure(a), w.figure(b))
	if !touches || !w.flags[a].is(isOneWay) && !w.flags[b].is(isOneWay) {
		return o, touches
	}
	held := w.actors.had(w.pairKey(a, b))
	if w.flags[b].is(isOneWay) {
		if on, ok := w.landing(a, o, w.figure(b), &w.colliders[b].last, held); ok {
			return on, true
		}
	}
	if !w.flags[a].is(isOneWay) {
		return o, false
	}
	o.Normal = figure.Reverse(o.Normal)
	o, touches = w.landing(b, o, w.figure(a), &w.colliders[a].last, held)
	o.Normal = figure.Reverse(o.Normal)
	return o, touches
}

// landing decides whether a one-way deck holds up a rider that overlaps it as o
// says: it does if it did in the last pass, or if the rider was above it then.
// If either is new there, it does if up is the shortest way out.
func (w *World) landing(rider int32, o figure.Overlap, deck, deckWas *figure.Figure, held bool) (figure.Overlap, bool) {
	c := w.colliders[rider]
	var holds bool
	if c.newcomer() || deckWas.Absent() {
		holds = o.Normal.Dot(deck.Down()) >= level && !w.dropping(c)
	} else if sunk := figure.Sunk(&c.last, deckWas); w.dropping(c) {
		holds = sunk < -slop
	} else {
		holds = sunk <= slop || held
	}
	return figure.Overlap{Normal: deck.Down(), Depth: figure.Sunk(w.figure(rider), deck), Corner: o.Corner}, holds
}

// newcomer reports whether it was added, enabled or teleported since the last pass.
func (c *Collider) newcomer() bool { return c.placed || c.last.Absent() }

func (w *World) dropping(c *Collider) bool { return c.body != nil && w.timed < c.body.dropUntil }

// catches reports whether a one-way deck stops a rider that starts where given
// and then meets it as hit says.
func catches(rider, deck *figure.Figure, hit figure.Impact, dropping bool) bool {
	sunk := figure.Sunk(rider, deck)
	return hit.Normal.Dot(deck.Down()) > 0 && (sunk < -slop || sunk <= slop && !dropping)
}
