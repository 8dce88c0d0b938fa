package query

import (
	"errors"
	"reflect"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/plumb"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/task"
)

// Holder is whose resource is meant: an actor's own or, through any of its scenes,
// the game's.
//
// A resource is something that takes time to make and is not state, such as a
// loaded file or a body in another engine. A holder has at most one of each type.
// Neither checksums nor saves hold them: an effect makes them again.
type Holder interface {
	*scene.Actor | *scene.Scene
	life.Owner
}

// shelf holds one holder's resources.
type shelf []*resource

type resource struct {
	of      reflect.Type
	value   any // a pointer to it, or nil while there is none
	leaving bool
	arrival *task.Future[struct{}] // nil unless someone waits
	arrive  func(struct{}, error)
}

func (r *resource) ready() bool { return r != nil && r.value != nil && !r.leaving }

// shared is what this package keeps for an engine.
type shared struct {
	resources shelf
	indexes   []*index // of the scenes that have queries
}

func sharedOf(s *scene.Scene) *shared {
	found, _ := plumb.Get[shared](&plumb.SceneOf(s).Env().Services)
	return found
}

// shelfOf returns nil for an actor that has never been asked for a resource.
func shelfOf[H Holder](holder H) *shelf {
	switch h := any(holder).(type) {
	case *scene.Scene:
		return &sharedOf(h).resources
	case *scene.Actor:
		if h.Scene() != nil {
			return indexOf(h.Scene()).resources[h]
		}
	}
	return nil
}

func find[H Holder](holder H, of reflect.Type) *resource {
	if s := shelfOf(holder); s != nil {
		for _, r := range *s {
			if r.of == of {
				return r
			}
		}
	}
	return nil
}

func place[H Holder](holder H, of reflect.Type) *resource {
	if r := find(holder, of); r != nil {
		return r
	}
	s := shelfOf(holder)
	if s == nil {
		a := any(holder).(*scene.Actor)
		if a.Scene() == nil {
			panic(fault.New(fault.InvalidState, "%v can have no %v until it is in a scene", a, of))
		}
		all := indexOf(a.Scene()).resources
		a.OnDispose(func() { delete(all, a) })
		s = new(shelf)
		all[a] = s
	}
	r := &resource{of: of}
	*s = append(*s, r)
	return r
}

// Provide gives holder a resource until owner is disposed, and wakes whoever waits
// for it. If owner is nil, an actor's lasts as long as the actor, and the game's as
// long as the scene given.
func Provide[T any, H Holder](holder H, owner life.Owner, value T) {
	if owner == nil {
		owner = holder
	}
	if holder.Disposed() || owner.Disposed() {
		panic(fault.New(fault.Disposed, "cannot provide a %v: its holder or owner is disposed", reflect.TypeFor[T]()))
	}
	r := place(holder, reflect.TypeFor[T]())
	if r.value != nil {
		panic(fault.New(fault.Duplicate, "a %v has been provided already", r.of))
	}
	r.value = &value
	if a, ok := any(holder).(*scene.Actor); ok && owner != life.Owner(a) {
		owner = life.Within(owner, a)
	}
	owner.OnDispose(func() {
		r.leaving = true // but still there for the queries' callbacks to read
		defer func() { r.value, r.leaving = nil, false }()
		reviewFor(holder, r.of)
	})
	if arrive := r.arrive; arrive != nil {
		r.arrival, r.arrive = nil, nil
		arrive(struct{}{}, nil)
	}
	reviewFor(holder, r.of)
}

// reviewFor updates the queries that a holder's resource bears on.
func reviewFor[H Holder](holder H, of reflect.Type) {
	var err error
	switch h := any(holder).(type) {
	case *scene.Actor:
		err = indexOf(h.Scene()).review(h, false)
	case *scene.Scene:
		cares := func(s *set) bool { return slices.ContainsFunc(s.terms, Term{kind: readyGlobal, of: of}.same) }
		for _, x := range sharedOf(h).indexes {
			if !slices.ContainsFunc(x.sets, cares) {
				continue
			}
			for a := range x.scene.Actors() {
				err = errors.Join(err, x.review(a, false))
			}
		}
	}
	if err != nil {
		panic(err)
	}
}

// Resource returns holder's resource of type T, if it has one now.
func Resource[T any, H Holder](holder H) (value T, ok bool) {
	if r := find(holder, reflect.TypeFor[T]()); r != nil && r.value != nil {
		return *r.value.(*T), true
	}
	return value, false
}

// Await pauses t until holder has a resource of type T, and returns it. If holder
// is disposed first, t is cancelled.
func Await[T any, H Holder](t *task.Task, holder H) T {
	for {
		var arrival *task.Future[struct{}]
		var hook life.Hook
		if holder.Disposed() {
			t.Cancel()
			arrival, _ = task.NewFuture[struct{}]()
		} else if r := place(holder, reflect.TypeFor[T]()); r.ready() {
			return *r.value.(*T)
		} else {
			if r.arrival == nil {
				r.arrival, r.arrive = task.NewFuture[struct{}]()
			}
			arrival, hook = r.arrival, holder.OnDispose(t.Cancel)
		}
		func() {
			defer hook.Cancel()
			_ = arrival.Wait(t) // it is never settled with an error
		}()
	}
}
