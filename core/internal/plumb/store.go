package plumb

import "reflect"

// Store holds at most one value of each type. The zero value is empty.
type Store struct {
	byType map[reflect.Type]any
	all    []any
}

// Get returns the store's T, and whether this call made it, as a zero value.
func Get[T any](s *Store) (value *T, made bool) {
	t := reflect.TypeFor[T]()
	if found, ok := s.byType[t]; ok {
		return found.(*T), false
	}
	if s.byType == nil {
		s.byType = map[reflect.Type]any{}
	}
	value = new(T)
	s.byType[t] = value
	s.all = append(s.all, value)
	return value, true
}

// All returns pointers to the values in a store, oldest first.
func All(s *Store) []any { return s.all }
