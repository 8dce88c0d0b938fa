package engine_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
)

func TestFixedStepBanksWhatIsLeftAndReportsWhatItDrops(t *testing.T) {
	f := engine.FixedStep{Step: 0.25, MaxSteps: 2, MaxFrame: 1}
	faulttest.Equal(t, f.Advance(0.125), engine.Plan{Delta: 0.25, Fraction: 0.5})
	faulttest.Equal(t, f.Advance(0.1875), engine.Plan{Steps: 1, Delta: 0.25, Fraction: 0.25})
	faulttest.Equal(t, f.Advance(3), engine.Plan{Steps: 2, Delta: 0.25, Dropped: 2.5, Fraction: 0.25})
	f.Reset()
	faulttest.Equal(t, f.Advance(0.1875).Steps, 0)
	faulttest.Panics(t, fault.InvalidValue, func() { f.Advance(math.NaN()) })
}

func TestFixedStepDefaultsToSixtyASecondAndEightAFrame(t *testing.T) {
	var f engine.FixedStep
	plan := f.Advance(1)
	faulttest.Equal(t, [2]float64{float64(plan.Steps), plan.Delta}, [2]float64{8, 1.0 / 60})
	faulttest.Equal(t, math.Abs(plan.Dropped-52.0/60) < 1e-12, true)
}

func TestRoundingHoldsBackNoFixedStep(t *testing.T) {
	for _, rate := range []int{30, 60, 75, 144, 240} {
		var f engine.FixedStep
		steps := 0
		for range 100 * rate {
			steps += f.Advance(1 / float64(rate)).Steps
		}
		faulttest.Equal(t, steps, 6000)
	}
}
