package random

import (
	"math"
	"math/bits"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/check"
)

// Stream is one named sequence.
type Stream struct {
	name  string `troupe:"store"`
	set   *Streams
	state [4]uint64 `troupe:"store"`
	draws uint64    `troupe:"saved"`
}

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 {
	if s.set.disposed {
		panic(fault.New(fault.Disposed, "random stream %q was used after its engine was disposed", s.name))
	}
	a, b := s.state[0], s.state[1]
	c, d := s.state[2]^a, s.state[3]^b
	s.state = [4]uint64{a ^ d, b ^ c, c ^ b<<17, bits.RotateLeft64(d, 45)}
	s.draws++
	return bits.RotateLeft64(b*5, 7) * 9
}

// Float returns a number in [0, 1).
func (s *Stream) Float() float64 { return float64(float64(s.Uint64()>>11) / (1 << 53)) }

// Range returns a number in [low, high), or low if the two are equal.
func (s *Stream) Range(low, high float64) float64 {
	check.NonNegative("the width of a random range", high-low)
	if x := low + float64((high-low)*s.Float()); x < high {
		return x
	}
	return low
}

// Angle returns a direction in [0, 2π).
func (s *Stream) Angle() float64 { return s.Range(0, 2*math.Pi) }

// Chance returns true with probability p. It draws once whatever p is.
func (s *Stream) Chance(p float64) bool {
	check.Finite("the probability", p)
	return s.Float() < p
}

// IntN returns a whole number in [0, n), each as likely as the others.
func (s *Stream) IntN(n int) int {
	if n <= 0 {
		panic(fault.New(fault.InvalidValue, "cannot choose among %d things: want at least 1", n))
	}
	bound := uint64(n)
	for {
		// The lowest 2^64 mod n remainders would make some results likelier.
		if result, rest := bits.Mul64(s.Uint64(), bound); rest >= bound || rest >= -bound%bound {
			return int(result)
		}
	}
}

// Pick returns one of items, which must not be empty.
func Pick[T any](s *Stream, items []T) T { return items[s.IntN(len(items))] }

// Shuffle puts items in a random order.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
