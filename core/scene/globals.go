package scene

import "github.com/troupe2d/troupe/core/internal/plumb"

// Globals holds the values that outlive scenes, one of each type.
type Globals plumb.Store

// Globals returns the engine's globals.
func (s *Scene) Globals() *Globals { return (*Globals)(&s.env.Globals) }

// Global returns the one T that a game, its engine and all its scenes share. It
// starts as T's zero value, and its stored fields count in the checksum as a
// component's do.
func Global[T any](holder interface{ Globals() *Globals }) *T {
	value, _ := plumb.Get[T]((*plumb.Store)(holder.Globals()))
	return value
}
