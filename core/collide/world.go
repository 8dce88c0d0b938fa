package collide

import (
	"cmp"
	"math/bits"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/broad"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/internal/plumb"
	"github.com/troupe2d/troupe/core/scene"
)

const (
	defaultIterations = 6
	maxIterations     = 32
	lastScan          = maxIterations + 1
)

// World holds a scene's colliders and colliding tilemaps. Its pass is a
// post-update hook, registered when the world is made.
type World struct {
	// The stored fields, with those of the components, decide all that happens.
	// The rest only saves time, and no result may depend on its history.
	iterations int        `troupe:"store"` // 0 stands for the default
	passes     uint64     `troupe:"store"`
	timed      uint64     `troupe:"store"` // the passes in which time passed
	actors     ledger     `troupe:"store"`
	tiles      ledger     `troupe:"store"`
	maps       []*tileMap `troupe:"store"` // in their actors' order

	env *plumb.Env
	roster
	grid broad.Grid
	pairing
	crowding
	solver
	window          window
	index           index
	sweepers        []int32
	hits, spareHits []ranked
	order           []int32
	failures        []error
	fresh           bool // a query need not look for what has moved
	counts          Stats
	stats           Stats
}

// Stats is what the last pass found, and the work that it took.
type Stats struct {
	Colliders int // all that the world holds, disabled ones too
	Moved     int // those that moved or changed
	Updates   int // changes to the broad phase
	// Candidates counts the pairs that were near enough to look at, and Tests
	// the times that a pair or a tile was looked at. They and Updates depend on
	// the broad phase's history, so game logic must not read them.
	Candidates, Tests int
	Iterations        int // rounds of correction
	Contacts          int // between colliders, leaving out pairs that have long been still
	TileContacts      int // likewise
	Unresolved        int // contacts that correction should have parted, and still overlap
}

// WorldOf returns a scene's world, and makes it if it has none. The first
// collider does that too.
func WorldOf(s *scene.Scene) *World {
	check.NotNil("the scene", s != nil)
	hidden := plumb.SceneOf(s)
	w, _ := plumb.Get[World](hidden.Services())
	if w.env == nil { // it is new, or fresh from a save
		w.env = hidden.Env()
		if !s.Disposed() {
			hidden.AddStage(stage{w})
			s.OnPostUpdate(nil, w.pass)
		}
	}
	return w
}

// Iterations returns the most rounds of correction in a pass. It starts at 6.
func (w *World) Iterations() int { return cmp.Or(w.iterations, defaultIterations) }

// SetIterations sets it, from 1 to 32. More settle a deeper pile.
func (w *World) SetIterations(n int) {
	if n < 1 || n > maxIterations {
		panic(fault.New(fault.InvalidValue, "the number of iterations is %d: want 1 to %d", n, maxIterations))
	}
	w.iterations = n
}

// Stats returns the figures of the last pass.
func (w *World) Stats() Stats { return w.stats }

// stage is the side of a world that brackets each step.
type stage struct{ *World }

func (s stage) BeginStep() {
	s.fresh = false
	s.markStarts()
}

func (s stage) EndStep(float64) { s.fresh = false }

func (w *World) pass(f scene.Frame) {
	if len(w.seen) == 0 && len(w.maps) == 0 && w.passes == 0 {
		return
	}
	defer func() { w.fresh = false }()
	w.Refresh() // any geometry that is wrong fails here, before anything moves
	w.begin()
	w.sweep()
	w.snap()
	w.correct()
	w.scanPairs()
	w.scanTiles()
	w.reconcile(&w.actors)
	w.reconcile(&w.tiles)
	w.finish(f)
	w.deliver()
}

// begin wakes whatever has changed since the last pass.
func (w *World) begin() {
	for _, c := range w.gone {
		w.wakeContacts(c)
	}
	for slot := range w.moved.All() {
		if !w.asleep(slot) && !w.flags[slot].is(hasChanged) || w.colliders[slot] == nil {
			continue
		}
		c := w.colliders[slot]
		if now := w.seen[slot].teleports; c.teleports != now {
			c.teleports, c.last = now, nowhere
		}
		if c.until <= w.passes && !w.flags[slot].is(restless) && c.last != w.shapes[slot].Figure {
			c.until = w.passes + patience
		}
		w.rouse(slot, c)
	}
	w.noticeMaps()
	if len(w.actors.woken)+len(w.tiles.woken) > 0 {
		w.actors.restore()
		w.tiles.restore()
		w.index.valid = false
	}
}

// settle is finish for the colliders in a word of moved slots.
func (w *World) settle(first int, moved uint64) {
	colliders, shapes, flags := w.colliders[first:], w.shapes[first:], w.flags[first:]
	var live, differs uint64
	for i := range broad.Ones(moved) { // it is short, so that it fetches many at once
		if c := colliders[i]; c != nil {
			live |= 1 << (i & 63)
			differs |= (bit(c.last.Center.X != shapes[i].Center.X) | bit(c.last.Center.Y != shapes[i].Center.Y)) << (i & 63)
		}
	}
	untils, until := w.until[first:], w.passes+patience
	for i := range broad.Ones(live) {
		c, shape := colliders[i], &shapes[i].Figure
		if c.last.Center = shape.Center; flags[i].is(hasChanged) {
			differs |= bit(c.last != *shape) << (i & 63)
			c.last, c.placed = *shape, false
		}
		if flags[i] &^= hasChanged | heldBack; differs>>(i&63)&1 != 0 {
			c.until, untils[i] = until, max(untils[i], until)
		}
	}
	w.counts.Moved += bits.OnesCount64(live)
}

// finish notes where everything ended up.
func (w *World) finish(f scene.Frame) {
	for i, word := range w.moved {
		w.settle(i*broad.Word, word)
	}
	clear(w.moved)
	w.settleMaps()
	w.index.valid = false
	if w.passes++; f.Delta > 0 {
		w.timed++
	}
	w.counts.Colliders = len(w.seen) - len(w.free) - len(w.gone)
	w.counts.Contacts, w.counts.TileContacts = len(w.actors.Records), len(w.tiles.Records)
	w.stats, w.counts = w.counts, Stats{}
}
