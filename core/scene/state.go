package scene

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/troupe2d/troupe/core/internal/plumb"
	"github.com/troupe2d/troupe/core/internal/state"
)

// Walk feeds sink everything about the scene that is data.
func (d driver) Walk(sink state.Sink) {
	w := &state.Walker{Sink: sink, Name: nameOf}
	w.Text(d.id)
	w.Float(d.timers.Now)
	w.Float(d.timeScale)
	w.Uint(d.joined)
	w.Uint(uint64(d.Len()))
	for a := range d.Actors() {
		w.Uint(a.order)
		w.Text(a.givenID())
		w.Bool(a.Enabled())
		if parent := a.Parent(); parent != nil {
			w.Uint(parent.order)
			if elder := a.extra.previous; elder != nil {
				w.Uint(elder.order)
			} else {
				w.Uint(0)
			}
		} else {
			w.Uint(0)
		}
		w.Uint(uint64(len(a.slots)))
		for _, s := range a.slots {
			w.Uint(uint64(s.component.base().flags & (disabled | whilePaused)))
			w.Walk(s.component)
		}
	}
	walkStore(w, &d.services)
	walkStore(w, &d.env.Globals)
}

// walkStore goes by type name and skips what has nothing stored, so that merely
// asking for a value changes nothing.
func walkStore(w *state.Walker, store *plumb.Store) {
	values := slices.DeleteFunc(slices.Clone(plumb.All(store)), func(value any) bool {
		return digest(value) == digest(reflect.New(reflect.TypeOf(value).Elem()).Interface())
	})
	slices.SortStableFunc(values, func(a, b any) int {
		return cmp.Compare(reflect.TypeOf(a).String(), reflect.TypeOf(b).String())
	})
	w.Uint(uint64(len(values)))
	for _, value := range values {
		w.Walk(value)
	}
}

func digest(pointer any) uint64 {
	var hash state.Hash
	(&state.Walker{Sink: &hash, Name: nameOf}).Walk(pointer)
	return hash.Sum()
}

// nameOf stands in for the actors and components that a field points to.
func nameOf(pointer any) (string, bool) {
	switch p := pointer.(type) {
	case *Actor:
		if p.Disposed() {
			return "", true
		}
		return p.ID(), true
	case Component:
		if b := p.base(); b.Disposed() {
			return "", true
		} else if b.actor != nil {
			return b.actor.ID() + " " + reflect.TypeOf(p).String(), true
		}
	}
	return "", false
}
