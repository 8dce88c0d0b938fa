// Package analog reads a gamepad's sticks and triggers as key codes with amounts,
// so that actions and the UI agree on when one counts as pushed.
package analog

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
)

const (
	// Rest is the amount up to which a stick or trigger counts as let go.
	Rest = 0.2
	// The gap between these keeps a trembling thumb from pressing twice.
	pressAt, releaseBelow = 0.5, 0.4
)

// Down reports whether an amount holds a button, given whether it did before.
func Down(was bool, amount float64) bool { return amount >= pressAt || was && amount >= releaseBelow }

// Span returns the n codes, from first on, that a stick or trigger moves: a
// stick's left, right, up and down, or the trigger itself. For any other code n is 0.
func Span(part key.Code) (first key.Code, n int) {
	switch part {
	case key.PadLeftStick:
		return key.PadLeftStickLeft, 4
	case key.PadRightStick:
		return key.PadRightStickLeft, 4
	case key.PadLeftTrigger, key.PadRightTrigger:
		return part, 1
	}
	return key.None, 0
}

// Amounts returns how far a tilt pushes each code of the part's Span, from 0 to 1.
func Amounts(part key.Code, tilt geom.Vec2) [4]float64 {
	unit := func(x float64) float64 { return max(0, min(x, 1)) }
	if _, n := Span(part); n == 1 {
		return [4]float64{unit(tilt.X)}
	}
	return [4]float64{unit(-tilt.X), unit(tilt.X), unit(-tilt.Y), unit(tilt.Y)}
}
