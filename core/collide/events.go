package collide

import (
	"errors"
	"slices"

	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/broad"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/scene"
)

// Contact is two colliders touching, as one of them sees it. At an exit it holds
// what the last pass found, and Other may be disposed.
type Contact struct {
	Self, Other *Collider
	// Normal has length 1, and points from Self to Other.
	Normal geom.Vec2
	// Depth is how far they overlapped when they were found, before correction.
	Depth float64
	// Corrected reports whether this contact moved either of them.
	Corrected bool
}

// Tile is a cell of a tilemap.
type Tile struct {
	Map  scene.Component // compare it with a *tilemap.Map, or assert that it is one
	X, Y int
}

// TileContact is a collider touching a tile. Its fields are as in [Contact].
type TileContact struct {
	Self *Collider
	Tile
	Normal    geom.Vec2
	Depth     float64
	Corrected bool
}

// moment is a stage in the life of a contact.
type moment uint8

const (
	enter moment = iota
	stay
	exit
	moments
)

const stayBits = 1<<stay | 1<<(moments+stay)

var (
	actorEvents = [moments]*event.Event[Contact]{
		event.New[Contact]("contact enter"), event.New[Contact]("contact stay"), event.New[Contact]("contact exit")}
	tileEvents = [moments]*event.Event[TileContact]{
		event.New[TileContact]("tile enter"), event.New[TileContact]("tile stay"), event.New[TileContact]("tile exit")}
)

// OnEnter calls fn in the step in which another collider begins to touch this
// one, until either this collider or owner is disposed. Owner may be nil.
func (c *Collider) OnEnter(owner life.Owner, fn func(Contact)) event.Subscription {
	return listen(c, actorEvents[enter], 1<<enter, owner, fn)
}

// OnStay is like OnEnter, for each later step in which they still touch.
func (c *Collider) OnStay(owner life.Owner, fn func(Contact)) event.Subscription {
	return listen(c, actorEvents[stay], 1<<stay, owner, fn)
}

// OnExit is like OnEnter, for the first step in which they no longer touch,
// whether they parted or one was disabled, or the other disposed.
func (c *Collider) OnExit(owner life.Owner, fn func(Contact)) event.Subscription {
	return listen(c, actorEvents[exit], 1<<exit, owner, fn)
}

// OnTileEnter is OnEnter for each tile.
func (c *Collider) OnTileEnter(owner life.Owner, fn func(TileContact)) event.Subscription {
	return listen(c, tileEvents[enter], 1<<(moments+enter), owner, fn)
}

// OnTileStay is OnStay for each tile.
func (c *Collider) OnTileStay(owner life.Owner, fn func(TileContact)) event.Subscription {
	return listen(c, tileEvents[stay], 1<<(moments+stay), owner, fn)
}

// OnTileExit is OnExit for each tile.
func (c *Collider) OnTileExit(owner life.Owner, fn func(TileContact)) event.Subscription {
	return listen(c, tileEvents[exit], 1<<(moments+exit), owner, fn)
}

func listen[T any](c *Collider, e *event.Event[T], bit uint8, owner life.Owner, fn func(T)) event.Subscription {
	if c.Disposed() {
		panic(fault.New(fault.Disposed, "cannot subscribe to %q: the collider is disposed", e))
	}
	subscription := e.On(&c.bus, owner, fn)
	if bit&^c.heard&stayBits != 0 {
		c.changed()
	}
	c.heard |= bit
	return subscription
}

// deliver sends a pass's events. All handlers run even if some panic, and those
// panics then fail the step.
func (w *World) deliver() {
	for batch := range slices.Chunk(w.discoveryOrder(), warmBatch) {
		var sides [warmBatch][2]*Collider
		for n, i := range batch {
			sides[n] = w.actors.Records[i].Sides
		}
		warm(sides[:len(batch)])
		for _, i := range batch {
			w.announce(&w.actors.Records[i])
		}
	}
	w.dismiss(&w.actors)
	for i := range w.tiles.Records {
		w.announce(&w.tiles.Records[i])
	}
	w.dismiss(&w.tiles)
	if err := errors.Join(w.failures...); err != nil {
		w.failures = nil
		panic(err)
	}
}

// warmBatch is how many contacts have their colliders fetched at a time.
const warmBatch = 32

// silence has no handlers, so emitting it only reads through a bus.
var silence = event.New[struct{}]("silence")

// warm brings colliders, and then their buses, into the cache. Here the waits for
// memory overlap, which between handlers they cannot.
func warm(sides [][2]*Collider) {
	var listening uint64
	for i := range 2 * len(sides) {
		if c := sides[i/2][i%2]; c != nil {
			listening |= bit(c.Active()) & bit(c.heard != 0) << (i & 63)
		}
	}
	for i := range broad.Ones(listening) {
		_ = silence.Emit(&sides[i/2][i%2].bus, struct{}{}) // with no handler, nothing fails
	}
}

func (w *World) announce(r *record) {
	for side, c := range r.Sides {
		if c == nil || !r.live() {
			return
		}
		m := enter
		if r.Entered[side] {
			m = stay
		}
		r.Entered[side] = true
		w.emit(r, c, m)
	}
}

func (w *World) dismiss(l *ledger) {
	for batch := range slices.Chunk(l.ended, warmBatch) {
		var sides [warmBatch][2]*Collider
		for n := range batch {
			sides[n] = batch[n].Sides
		}
		warm(sides[:len(batch)])
		for i := range batch {
			r := &batch[i]
			for side, c := range r.Sides {
				if r.Entered[side] && c != nil && !c.Disposed() {
					w.emit(r, c, exit)
				}
			}
		}
	}
	clear(l.ended)
	l.ended = l.ended[:0]
}

func (w *World) emit(r *record, to *Collider, m moment) {
	var err error
	switch {
	case r.Map == nil && to.heard>>m&1 != 0:
		err = actorEvents[m].Emit(&to.bus, r.contact(to))
	case r.Map != nil && to.heard>>(moments+m)&1 != 0:
		err = tileEvents[m].Emit(&to.bus, r.tileContact())
	}
	if err != nil {
		w.failures = append(w.failures, err)
	}
}
