// Package random gives seeded, named streams of random numbers.
//
// A stream's sequence depends only on the seed and its name, so drawing more
// sparks never changes the loot. It is the same on every platform and in every
// release that has the same [Algorithm].
package random

import (
	"maps"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
)

// Algorithm names the generator and the way that streams are seeded: the name's
// 64-bit FNV-1a hash, XORed with the first SplitMix64 output for the seed,
// starts a SplitMix64 whose next four outputs are the state of a xoshiro256**.
const Algorithm = "xoshiro256**/splitmix64/fnv1a"

// Streams is the set of streams that share a seed. The zero value has seed 0.
type Streams struct {
	seed     uint64             `troupe:"store"`
	byName   map[string]*Stream `troupe:"store"`
	disposed bool
}

// New returns the streams for a seed.
func New(seed uint64) *Streams { return &Streams{seed: seed} }

// Seed returns the seed.
func (s *Streams) Seed() uint64 { return s.seed }

// Stream returns the stream with this name: the same one each time.
func (s *Streams) Stream(name string) *Stream {
	if s.disposed {
		panic(fault.New(fault.Disposed, "random stream %q was asked for after its engine was disposed", name))
	}
	if stream, ok := s.byName[name]; ok {
		return stream
	}
	hash := uint64(0xcbf29ce484222325)
	for i := range len(name) {
		hash = (hash ^ uint64(name[i])) * 0x100000001b3
	}
	mixer := s.seed
	mixer = splitMix(&mixer) ^ hash
	stream := &Stream{name: name, set: s}
	for i := range stream.state {
		stream.state[i] = splitMix(&mixer)
	}
	if s.byName == nil {
		s.byName = map[string]*Stream{}
	}
	s.byName[name] = stream
	return stream
}

func splitMix(state *uint64) uint64 {
	*state += 0x9e3779b97f4a7c15
	z := *state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Snapshot is where a stream has got to.
type Snapshot struct {
	Name  string
	State [4]uint64
	Draws uint64 // 64-bit numbers taken so far
}

// Snapshots describes every stream that has been drawn from, by name.
func (s *Streams) Snapshots() []Snapshot {
	var all []Snapshot
	for _, name := range slices.Sorted(maps.Keys(s.byName)) {
		if stream := s.byName[name]; stream.draws > 0 {
			all = append(all, Snapshot{name, stream.state, stream.draws})
		}
	}
	return all
}

// Dispose makes any further use of the streams misuse.
func (s *Streams) Dispose() { s.disposed = true }
