package plumb

import "reflect"

var (
	// Restore fills a new *scene.Scene from a save. It calls read, which decodes the
	// save into it, then attaches and starts the components, and then calls wire.
	Restore func(scene any, read, wire func())
	// SetSteps sets the count of an *engine.Engine's steps.
	SetSteps func(engine any, steps uint64)
)

// Lodge is Get for a type that is known only when the game runs.
func Lodge(s *Store, t reflect.Type) any {
	if _, ok := s.byType[t]; !ok {
		if s.byType == nil {
			s.byType = map[reflect.Type]any{}
		}
		s.byType[t] = reflect.New(t).Interface()
		s.all = append(s.all, s.byType[t])
	}
	return s.byType[t]
}

// Holds reports whether pointer is one of the store's.
func Holds(s *Store, pointer any) bool { return s.byType[reflect.TypeOf(pointer).Elem()] == pointer }
