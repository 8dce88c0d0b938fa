// Package faulttest has the assertions about faults that core's tests share.
package faulttest

import (
	"errors"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
)

// Panics fails the test unless fn panics with the code.
func Panics(t testing.TB, code fault.Code, fn func()) {
	t.Helper()
	Is(t, fault.Catch(fn), code)
}

// Is fails the test unless err matches want.
func Is(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %q", err, want)
	}
}

// OK fails the test if there is an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
