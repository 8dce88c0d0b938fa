package schedule

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/physics"
)

func each(t *testing.T, test func(t *testing.T, s physics.Scheduler)) {
	test(t, serial{})
	for _, workers := range []int{0, 1, 2, 7} {
		t.Run(fmt.Sprint(workers), func(t *testing.T) {
			p := newPool(workers)
			defer p.Close()
			test(t, p)
		})
	}
}

func TestEveryPieceRunsOnceBeforeRunReturns(t *testing.T) {
	each(t, func(t *testing.T, s physics.Scheduler) {
		for round := range 2000 {
			counts := make([]int, round%23)
			s.Run(len(counts), func(i int) { counts[i]++ })
			for i, n := range counts {
				if n != 1 {
					t.Fatalf("in round %d, piece %d ran %d times", round, i, n)
				}
			}
		}
	})
}

func TestPanicReachesTheCallerAndTheSchedulerGoesOn(t *testing.T) {
	each(t, func(t *testing.T, s physics.Scheduler) {
		cause := errors.New("the last piece")
		err := fault.Catch(func() {
			s.Run(16, func(i int) {
				if i == 15 {
					panic(cause)
				}
			})
		})
		if !errors.Is(err, cause) {
			t.Errorf("got %v", err)
		}
		if err := fault.Catch(func() { s.Run(16, func(int) {}) }); err != nil {
			t.Errorf("the next loop failed: %v", err)
		}
	})
}

// Each piece waits for all the others, so a pool that left a worker asleep would never end.
func TestPoolRunsPiecesSideBySide(*testing.T) {
	for _, workers := range []int{2, 5} {
		p := newPool(workers)
		for range 50 {
			var arrived sync.WaitGroup
			arrived.Add(workers)
			p.Run(workers, func(int) { arrived.Done(); arrived.Wait() })
		}
		p.Close()
	}
}
