package query

import (
	"errors"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/internal/order"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/scene"
)

// OnEnter calls fn whenever an actor comes to match, until owner is disposed.
// Owner may be nil. Those that match already are not reported.
func (s Set) OnEnter(owner life.Owner, fn func(*scene.Actor)) {
	s.set.entered.add(s.within(owner), fn)
}

// OnLeave calls fn whenever an actor stops matching, while the components that it
// is losing can still be read, until owner is disposed. Owner may be nil. The end
// of the scene is not reported: clean up with an Effect.
func (s Set) OnLeave(owner life.Owner, fn func(*scene.Actor)) {
	s.set.left.add(s.within(owner), fn)
}

// within keeps an owner that outlives the scene from holding on to it.
func (s Set) within(owner life.Owner) *life.Lifetime { return life.Within(owner, s.set.index.scene) }

// watchers is a list of callbacks. Unlike an event, it may be told again from
// inside one of them, since a callback may spawn another match.
type watchers struct {
	list  order.List[func(*scene.Actor)]
	added uint64
}

func (w *watchers) add(owner life.Owner, fn func(*scene.Actor)) {
	check.NotNil("the callback", fn != nil)
	serial := w.added
	owner.OnDispose(func() { w.list.Delete(serial) })
	w.added++
	w.list.Insert(serial, fn)
}

// tell calls each callback for as long as the news is still true.
func (w *watchers) tell(a *scene.Actor, stillTrue func() bool) (err error) {
	for fn := range w.list.Below(w.added) {
		if !stillTrue() {
			break
		}
		if failure := fault.Catch(func() { fn(a) }); failure != nil {
			err = errors.Join(err, failure)
		}
	}
	return err
}
