package random

import (
	"maps"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/state"
)

// Restore takes the streams to where Snapshots found those of a seed. The rest go
// back to their start. Each stays the same *Stream.
func (s *Streams) Restore(seed uint64, snapshots []Snapshot) {
	s.seed = seed
	fresh := New(seed)
	for _, name := range slices.Sorted(maps.Keys(s.byName)) {
		s.byName[name].state, s.byName[name].draws = fresh.Stream(name).state, 0
	}
	for _, saved := range snapshots {
		stream := s.Stream(saved.Name)
		stream.state, stream.draws = saved.State, saved.Draws
	}
}

// Name returns the stream's name.
func (s *Stream) Name() string { return s.name }

func init() {
	state.Builtin[Stream]("troupe.Stream")
	state.Builtin[Streams]("troupe.Streams")
	state.Loaded(func(s *Stream, _ *state.Session) error {
		if s.set == nil {
			s.set = new(Streams)
		}
		return nil
	})
	state.Loaded(func(s *Streams, _ *state.Session) error {
		for _, name := range slices.Sorted(maps.Keys(s.byName)) {
			s.byName[name].set = s
		}
		return nil
	})
	state.Loaded(func(s *Snapshot, _ *state.Session) error {
		if s.State == [4]uint64{} {
			return fault.New(fault.BadData, "random stream %q has no state", s.Name)
		}
		return nil
	})
}
