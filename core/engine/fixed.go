package engine

import (
	"cmp"
	"math"

	"github.com/troupe2d/troupe/core/internal/check"
)

// FixedStep turns frames of any length into steps of one length. A zero field
// means its default.
type FixedStep struct {
	Step     float64 // seconds in a step; 1/60 by default
	MaxSteps int     // steps in a frame; 8 by default
	MaxFrame float64 // seconds counted in a frame; 0.25 by default

	banked float64
}

// Plan is what to do for one frame.
type Plan struct {
	// Steps is how many steps of Delta seconds to run.
	Steps int
	Delta float64
	// Dropped is the seconds given up because the frame was too long.
	Dropped float64
	// Fraction is how much of another step is left over, from 0 up to 1.
	Fraction float64
}

// Advance banks a frame's seconds, and returns the steps that are now due.
func (f *FixedStep) Advance(elapsed float64) Plan {
	check.NonNegative("the frame's time", elapsed)
	check.NonNegative("a fixed step's setting", f.Step, float64(f.MaxSteps), f.MaxFrame)
	step := cmp.Or(f.Step, 1.0/60)
	counted := min(elapsed, cmp.Or(f.MaxFrame, 0.25))
	f.banked += counted
	const slack = 1e-9 // of a step, so that rounding never holds one back
	due := math.Floor(float64(f.banked/step) + slack)
	f.banked = max(0, f.banked-float64(due*step))
	steps := min(due, float64(cmp.Or(f.MaxSteps, 8)))
	return Plan{int(steps), step, elapsed - counted + float64((due-steps)*step), f.banked / step}
}

// Reset forgets the time left over.
func (f *FixedStep) Reset() { f.banked = 0 }
