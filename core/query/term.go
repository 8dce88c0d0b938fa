package query

import (
	"reflect"

	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/scene"
)

// Term is one condition of a query.
type Term struct {
	kind  termKind
	of    reflect.Type
	holds func(*scene.Actor) bool
}

type termKind uint8

const (
	with termKind = iota
	without
	ready
	readyGlobal
)

// With matches actors that have a component of type T.
func With[T any]() Term { return Term{with, reflect.TypeFor[T](), has[T]} }

// Without matches actors that have none.
func Without[T any]() Term {
	return Term{without, reflect.TypeFor[T](), func(a *scene.Actor) bool {
		_, present := scene.Get[T](a) // one that is being destroyed still counts
		return !present
	}}
}

// Ready holds an actor back until it has a resource of type T.
func Ready[T any]() Term {
	return Term{ready, reflect.TypeFor[T](), func(a *scene.Actor) bool { return find(a, reflect.TypeFor[T]()).ready() }}
}

// ReadyGlobal holds every actor back until the game has a resource of type T.
func ReadyGlobal[T any]() Term {
	return Term{readyGlobal, reflect.TypeFor[T](), func(a *scene.Actor) bool { return find(a.Scene(), reflect.TypeFor[T]()).ready() }}
}

func (t Term) same(other Term) bool { return t.kind == other.kind && t.of == other.of }

// living returns the actor's first T that is not being destroyed.
func living[T any](a *scene.Actor) (found T, ok bool) {
	for c := range a.Components() {
		if match, ok := c.(T); ok && !c.(life.Owner).Disposed() {
			return match, true
		}
	}
	return found, false
}

func has[T any](a *scene.Actor) bool {
	_, ok := living[T](a)
	return ok
}

func first[T any](a *scene.Actor) T {
	found, _ := living[T](a)
	return found
}
