package main

import "github.com/troupe2d/troupe/physics"

// registerBackwards adds a scheduler that takes a loop's pieces last first. A
// solver whose checksum changes under it has pieces that depend on each other.
func registerBackwards(r *physics.Registry) error {
	return r.AddScheduler(physics.SchedulerKind{
		Name: "backwards", Summary: "the last piece first", Level: physics.Portable,
		New: func(int) (physics.Scheduler, error) { return backwards{}, nil },
	})
}

type backwards struct{}

func (backwards) Run(n int, piece func(int)) {
	for i := range n {
		piece(n - 1 - i)
	}
}

func (backwards) Close() {}
