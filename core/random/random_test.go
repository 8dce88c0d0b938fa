package random_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/random"
)

// The golden values are from a separate implementation of random.Algorithm, in
// Python's unbounded integers.

func TestSequencesArePinned(t *testing.T) {
	for _, c := range []struct {
		seed uint64
		name string
		want []uint64
	}{
		{0, "", []uint64{0x1e28178eedbf0f30, 0x32dadb1a9e4a4d08, 0x4ef49088479a6d5c, 0x03b90a6cd230303e, 0x89a323f16869a2e4}},
		{42, "loot", []uint64{0x2424acc95722313c, 0x808157eb19cd504a, 0x14c2c20490228222, 0xe9bde91d0b2f9d51, 0x397afbbd10b950af}},
		{math.MaxUint64, "é", []uint64{0x4ee6bfe5009ff0ca, 0xa275eaea5ed10d88, 0x84da67f22b2aa6db, 0x686503df20156b8c, 0x091ee1eb43b8676f}},
	} {
		streams := random.New(c.seed)
		for _, want := range c.want {
			streams.Stream("sparks").Uint64() // another stream makes no difference
			faulttest.Equal(t, streams.Stream(c.name).Uint64(), want)
		}
	}
	faulttest.Equal(t, random.Algorithm, "xoshiro256**/splitmix64/fnv1a")
}

func TestDerivedValuesArePinned(t *testing.T) {
	s := random.New(42).Stream("loot")
	faulttest.Equal(t, s.Float(), 0.14118461528335824)
	faulttest.Equal(t, s.Range(10, 20), 15.01973624131826)
	for _, want := range []int{0, 5, 1, 2, 3, 1} {
		faulttest.Equal(t, s.IntN(6), want)
	}
	deck := [6]int{0, 1, 2, 3, 4, 5}
	random.Shuffle(s, deck[:])
	faulttest.Equal(t, deck, [6]int{3, 5, 1, 0, 2, 4})
	faulttest.Equal(t, random.Pick(s, []string{"a", "b", "c"}), "a")
}

func TestIntNRedrawsRatherThanFavourSomeResults(t *testing.T) {
	streams := random.New(42)
	bound, last := int64(3<<61), 0
	for range 8 {
		last = streams.Stream("loot").IntN(int(bound))
	}
	faulttest.Equal(t, int64(last), 1668335935921620820)
	faulttest.Equal(t, streams.Snapshots()[0].Draws, 11)
}

func TestRangeLeavesOutItsTopAndChanceAlwaysDraws(t *testing.T) {
	streams := random.New(1)
	s := streams.Stream("s")
	for range 100 {
		faulttest.Equal(t, s.Range(1, math.Nextafter(1, 2)), 1)
		faulttest.Equal(t, [2]bool{s.Chance(0), s.Chance(1)}, [2]bool{false, true})
	}
	faulttest.Equal(t, streams.Snapshots()[0].Draws, 300)
}

func TestMisuseDrawsNothing(t *testing.T) {
	streams := random.New(1)
	s := streams.Stream("s")
	faulttest.Panics(t, fault.InvalidValue, func() { s.IntN(0) })
	faulttest.Panics(t, fault.InvalidValue, func() { s.Range(2, 1) })
	faulttest.Panics(t, fault.InvalidValue, func() { s.Range(0, math.Inf(1)) })
	faulttest.Panics(t, fault.InvalidValue, func() { s.Chance(math.NaN()) })
	faulttest.Equal(t, len(streams.Snapshots()), 0)
	streams.Dispose()
	faulttest.Panics(t, fault.Disposed, func() { s.Float() })
	faulttest.Panics(t, fault.Disposed, func() { streams.Stream("s") })
}
