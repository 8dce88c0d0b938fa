// Package query finds actors by their components, and ties work and resources to
// their being found. It is an optional layer: a scene with no query pays nothing.
//
// A query is live. It holds the matching actors, enabled or not, in scene order,
// and changes the moment that they do. Queries with the same terms share their
// bookkeeping, which lasts as long as the scene.
package query

import (
	"iter"

	"github.com/troupe2d/troupe/core/scene"
)

// Query is the actors that have an A and meet some other terms.
type Query[A any] struct {
	Set
	table *table[A]
}

// Of returns the query for the actors with a component of type A, which may be an
// interface, that meet the terms.
func Of[A any](s *scene.Scene, terms ...Term) Query[A] {
	set := setOf(s, terms, With[A]())
	return Query[A]{Set{set}, tableOf(set, first[A])}
}

// All yields each matching actor's A, and allocates nothing. Loops may be nested,
// and may change anything: an actor that stops matching is not visited, and one
// that is spawned along the way is left for next time.
func (q Query[A]) All() iter.Seq[A] { return q.table.all() }

// Query2 is the actors that have an A and a B and meet some other terms.
type Query2[A, B any] struct {
	Set
	table *table[pair[A, B]]
}

type pair[A, B any] struct {
	a A
	b B
}

// Of2 is Of for two components.
func Of2[A, B any](s *scene.Scene, terms ...Term) Query2[A, B] {
	set := setOf(s, terms, With[A](), With[B]())
	return Query2[A, B]{Set{set}, tableOf(set, func(a *scene.Actor) pair[A, B] { return pair[A, B]{first[A](a), first[B](a)} })}
}

// All yields each matching actor's A and B; see [Query.All].
func (q Query2[A, B]) All() iter.Seq2[A, B] {
	return func(yield func(A, B) bool) {
		for p := range q.table.all() {
			if !yield(p.a, p.b) {
				return
			}
		}
	}
}

// Set is the actors that a query holds, apart from the types that it yields.
type Set struct{ set *set }

// Len returns how many there are.
func (s Set) Len() int { return s.set.members.rows.Len() }

// Has reports whether an actor is one of them.
func (s Set) Has(a *scene.Actor) bool { return a.Scene() == s.set.index.scene && s.set.has(a) }

// Actors yields them; see [Query.All].
func (s Set) Actors() iter.Seq[*scene.Actor] { return s.set.members.all() }
