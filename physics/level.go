package physics

import "fmt"

// A Level is a promise of determinism. Each includes those below it.
type Level int

// The levels of determinism.
const (
	Fast       Level = iota // no promise
	Ordered                 // work is divided and ordered the same way in every run
	Repeatable              // the same bits in every run of one program on one kind of CPU
	Portable                // the same bits on any CPU, with any workers, packing and vectors
)

// String returns the level's number and name.
func (l Level) String() string {
	if l < Fast || l > Portable {
		return fmt.Sprint(int(l))
	}
	return fmt.Sprintf("%d (%s)", int(l), [...]string{"fast", "ordered", "repeatable", "portable"}[l])
}
