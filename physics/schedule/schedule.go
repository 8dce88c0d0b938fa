// Package schedule has the schedulers "serial" and "pool", which a world's
// options choose by name.
package schedule

import (
	"errors"

	"github.com/troupe2d/troupe/physics"
)

// Register adds both schedulers.
func Register(r *physics.Registry) error {
	return errors.Join(
		r.AddScheduler(physics.SchedulerKind{
			Name: "serial", Summary: "one piece after another", Level: physics.Portable,
			New: func(int) (physics.Scheduler, error) { return serial{}, nil },
		}),
		r.AddScheduler(physics.SchedulerKind{
			Name: "pool", Summary: "workers that share out the pieces; by default one for each CPU", Level: physics.Portable,
			New: func(workers int) (physics.Scheduler, error) { return newPool(workers), nil },
		}))
}

type serial struct{}

func (serial) Close() {}

func (serial) Run(n int, piece func(int)) {
	for i := range n {
		piece(i)
	}
}
