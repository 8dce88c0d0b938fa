package query

import (
	"iter"

	"github.com/troupe2d/troupe/core/internal/order"
	"github.com/troupe2d/troupe/core/scene"
)

// table holds a value for each member of a set, in scene order, so that a loop
// over a query reads nothing else.
type table[V any] struct {
	rows  order.List[V]
	moves uint64 // counts the changes that shift rows
	pick  func(*scene.Actor) V
}

// rows is a table of any type.
type rows interface {
	put(*scene.Actor)
	remove(*scene.Actor)
}

func tableOf[V any](s *set, pick func(*scene.Actor) V) *table[V] {
	for _, existing := range s.tables {
		if t, ok := existing.(*table[V]); ok {
			return t
		}
	}
	t := &table[V]{pick: pick}
	for a := range s.members.all() {
		t.put(a)
	}
	s.tables = append(s.tables, t)
	return t
}

func (t *table[V]) put(a *scene.Actor) {
	if row := t.rows.At(a.Order()); row != nil {
		*row = t.pick(a)
		return
	}
	t.moves++
	t.rows.Insert(a.Order(), t.pick(a))
}

func (t *table[V]) remove(a *scene.Actor) {
	t.moves++
	t.rows.Delete(a.Order())
}

// all runs straight through the rows, and finds its place again by key whenever
// the loop's body has shifted them.
func (t *table[V]) all() iter.Seq[V] {
	return func(yield func(V) bool) {
		walk := order.Cursor[V]{List: &t.rows, Last: t.rows.Last()}
		for keys, values := walk.Next(); len(keys) > 0; keys, values = walk.Next() {
			moves := t.moves
			for i, value := range values[:len(keys)] {
				key := keys[i]
				if !yield(value) {
					return
				}
				if moves != t.moves {
					walk.Seek(key + 1)
					break
				}
			}
		}
	}
}
