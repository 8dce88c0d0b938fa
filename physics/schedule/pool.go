package schedule

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/troupe2d/troupe/core/fault"
)

// patience is how many times a worker looks for work before it sleeps. Waking
// one takes longer than many of a solver's loops, and they come in bursts.
const patience = 1 << 15

// pool runs pieces on the caller's goroutine and some helpers. The caller takes
// them from the front and helpers from the back, so with two workers each keeps
// its half of the data in its own cache. Run never waits for a helper that has
// not claimed a piece.
type pool struct {
	span    atomic.Uint64 // the unclaimed pieces: first<<32 | end
	_       [56]byte
	pending atomic.Int64 // the pieces not yet finished
	_       [56]byte
	piece   func(int)
	failure atomic.Pointer[error]

	spins    int
	sleepers atomic.Int32
	wake     chan struct{}
	finished chan struct{} // signalled when a helper ends a loop
	helpers  sync.WaitGroup
}

func newPool(workers int) *pool {
	cpus := runtime.GOMAXPROCS(0)
	workers = cmp.Or(workers, cpus)
	p := &pool{wake: make(chan struct{}, workers), finished: make(chan struct{}, 1)}
	if workers <= cpus { // otherwise spinning would starve a worker with work
		p.spins = patience
	}
	for range workers - 1 {
		p.helpers.Go(p.help)
	}
	return p
}

func (p *pool) Close() {
	close(p.wake)
	p.helpers.Wait()
}

func (p *pool) Run(n int, piece func(int)) {
	if n <= 0 {
		return
	}
	p.piece = piece
	p.pending.Store(int64(n))
	p.span.Store(uint64(n))
	for range min(int(p.sleepers.Load()), n-1) {
		signal(p.wake)
	}
	p.work(true)
	for spin := 0; p.pending.Load() > 0; spin++ {
		if spin >= p.spins {
			<-p.finished // a stale signal only costs another look
		}
	}
	if failure := p.failure.Swap(nil); failure != nil {
		panic(*failure)
	}
}

func (p *pool) help() {
	for {
		for spin := 0; spin < p.spins; spin++ {
			if p.hasWork() {
				p.work(false)
				spin = 0
			}
		}
		p.sleepers.Add(1)
		if !p.hasWork() {
			if _, open := <-p.wake; !open {
				return
			}
		}
		p.sleepers.Add(-1)
		p.work(false)
	}
}

func (p *pool) hasWork() bool {
	span := p.span.Load()
	return span>>32 < span&(1<<32-1)
}

// work runs pieces until none is unclaimed.
func (p *pool) work(front bool) {
	done := int64(0)
	for {
		span := p.span.Load()
		first, end := span>>32, span&(1<<32-1)
		if first >= end {
			break
		}
		claimed, left := first, span+1<<32
		if !front {
			claimed, left = end-1, span-1
		}
		if p.span.CompareAndSwap(span, left) {
			p.call(int(claimed))
			done++
		}
	}
	if done > 0 && p.pending.Add(-done) == 0 && !front {
		signal(p.finished)
	}
}

func (p *pool) call(i int) {
	if err := fault.Catch(func() { p.piece(i) }); err != nil {
		failure := err // so that only a failure allocates
		p.failure.CompareAndSwap(nil, &failure)
	}
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
