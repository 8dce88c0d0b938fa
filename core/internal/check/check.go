// Package check panics on the numeric misuse that every package refuses alike.
package check

import (
	"math"

	"github.com/troupe2d/troupe/core/fault"
)

// Finite panics unless every value is finite.
func Finite(what string, values ...float64) {
	for _, v := range values {
		if !(math.Abs(v) <= math.MaxFloat64) {
			panic(fault.New(fault.InvalidValue, "%s is %v: want a finite number", what, v))
		}
	}
}

// NonNegative panics unless every value is finite and zero or more.
func NonNegative(what string, values ...float64) {
	for _, v := range values {
		if !(v >= 0 && v <= math.MaxFloat64) {
			panic(fault.New(fault.InvalidValue, "%s is %v: want a finite number, zero or more", what, v))
		}
	}
}

// Positive panics unless every value is finite and above zero.
func Positive(what string, values ...float64) {
	for _, v := range values {
		if !(v > 0 && v <= math.MaxFloat64) {
			panic(fault.New(fault.InvalidValue, "%s is %v: want a finite number above zero", what, v))
		}
	}
}

// AtMost panics if one of a set of named constants is past the last of them.
func AtMost[T ~uint8](what string, value, last T) {
	if value > last {
		panic(fault.New(fault.InvalidValue, "%s is %d: want 0 to %d", what, value, last))
	}
}

// NotNil panics if a required argument is missing.
func NotNil(what string, present bool) {
	if !present {
		panic(fault.New(fault.InvalidValue, "%s is nil", what))
	}
}
