// Package faulttest has the assertions that core's tests share.
package faulttest

import (
	"errors"
	"strings"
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

// Equal fails the test unless got is want.
func Equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

// AllocatesNothing fails the test if every one of many calls of fn allocates. Some may,
// since the runtime builds its cache for each type assertion at a random call.
func AllocatesNothing(t testing.TB, fn func()) {
	t.Helper()
	for range 50 {
		if testing.AllocsPerRun(1, fn) == 0 {
			return
		}
	}
	t.Fatalf("it makes %v allocations, want none", testing.AllocsPerRun(1, fn))
}

// Trace is a record of what ran, in order.
type Trace []string

// Add records a word.
func (tr *Trace) Add(word string) { *tr = append(*tr, word) }

// Func returns a function that records a word.
func (tr *Trace) Func(word string) func() { return func() { tr.Add(word) } }

// Want fails the test unless the words since the last call, joined by spaces,
// are these.
func (tr *Trace) Want(t testing.TB, words string) {
	t.Helper()
	if got := strings.Join(*tr, " "); got != words {
		t.Fatalf("ran %q, want %q", got, words)
	}
	*tr = nil
}
