package main

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/troupe2d/troupe/core/fault"
)

// row is one benchmark.
type row struct {
	name, peer string
	// target is the most that ours may take, as a multiple of the peer.
	target float64
	// threads is how many the row may use; zero means one.
	threads int
	// run builds both sides and, while they are alive, gives them to race.
	run func(race func(contest) error) error
}

// contest is the same work done twice. A side that fails panics.
type contest struct {
	// ours and peer each do one step or frame. They are called equally often.
	ours, peer func()
	// agree compares their results so far.
	agree func() error
	// between, if set, is called untimed after every sample.
	between func()
	// repeat is the calls in one sample, and samples how many each side gets;
	// zero means 1 and 31.
	repeat, samples int
}

// must turns a side's failure into a panic.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (r row) measure(checkOnly bool) (m measurement, err error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cmp.Or(r.threads, 1)))
	m = measurement{Name: r.name, Peer: r.peer, Target: r.target}
	race := func(c contest) error {
		c.repeat, c.samples = cmp.Or(c.repeat, 1), cmp.Or(c.samples, 31)
		c.sample(c.ours)
		c.sample(c.peer)
		if err := c.agree(); err != nil {
			return fmt.Errorf("ours and %s disagree: %w", r.peer, err)
		}
		if !checkOnly {
			c.time(&m)
		}
		return nil
	}
	if failure := fault.Catch(func() { err = r.run(race) }); failure != nil {
		return m, failure
	}
	return m, err
}

func (c contest) time(m *measurement) {
	runtime.GC()
	var ours, peer []time.Duration
	var allocs []uint64
	for range c.samples {
		took, allocated := c.sample(c.ours)
		ours, allocs = append(ours, took), append(allocs, allocated)
		took, _ = c.sample(c.peer)
		peer = append(peer, took)
	}
	m.Ours, m.PeerNS, m.Allocs = int64(median(ours)), int64(median(peer)), median(allocs)
	m.Ratio = float64(m.Ours) / float64(max(1, m.PeerNS))
}

// sample returns the mean time of one call, and its allocations, rounded up.
func (c contest) sample(side func()) (time.Duration, uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	for range c.repeat {
		side()
	}
	took := time.Since(start)
	runtime.ReadMemStats(&after)
	if c.between != nil {
		c.between()
	}
	n := uint64(c.repeat)
	return took / time.Duration(n), (after.Mallocs - before.Mallocs + n - 1) / n
}

func median[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}
