package physics

// A Scheduler runs the pieces of a solver's loops.
type Scheduler interface {
	// Run calls piece once for each number in [0, n), in any order and on any
	// goroutines, and returns when all are done. It repeats a piece's panic on
	// the caller's goroutine.
	Run(n int, piece func(i int))
	// Close releases the workers.
	Close()
}

// A SchedulerKind is a scheduler as a registry holds it.
type SchedulerKind struct {
	Name, Summary string
	Level         Level
	// New starts a scheduler. With 0 workers it chooses their number.
	New func(workers int) (Scheduler, error)
}

// inline is the scheduler of a world that names none.
type inline struct{}

func (inline) Close() {}

func (inline) Run(n int, piece func(int)) {
	for i := range n {
		piece(i)
	}
}
