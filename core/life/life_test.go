package life_test

import (
	"errors"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/life"
)

func TestCleanupsRunNewestFirstOnceAndDespiteFailures(t *testing.T) {
	var ran faulttest.Trace
	var l life.Lifetime
	a, b := errors.New("a"), errors.New("b")
	l.OnDispose(ran.Func("old"))
	l.OnDispose(func() { panic(a) })
	l.OnDispose(func() { panic(b) })
	l.OnDispose(func() { faulttest.Equal(t, l.Disposed(), true); faulttest.OK(t, l.Dispose()); ran.Add("new") })
	err := l.Dispose()
	faulttest.Is(t, err, a)
	faulttest.Is(t, err, b)
	faulttest.OK(t, l.Dispose())
	ran.Want(t, "new old")
	faulttest.Panics(t, fault.Disposed, func() { l.OnDispose(func() {}) })
}

func TestCancelledCleanupNeverRuns(t *testing.T) {
	var ran faulttest.Trace
	var l life.Lifetime
	var hooks []life.Hook
	for _, name := range []string{"a", "b", "c", "d", "e", "f"} {
		hooks = append(hooks, l.OnDispose(ran.Func(name)))
	}
	for _, i := range []int{0, 2, 5, 2} {
		hooks[i].Cancel()
	}
	life.Hook{}.Cancel()
	l.OnDispose(hooks[3].Cancel)
	faulttest.OK(t, l.Dispose())
	ran.Want(t, "e b")
}

func TestLifetimeWithinAnotherEndsWithItOrSooner(t *testing.T) {
	var ran faulttest.Trace
	var parent life.Lifetime
	early, late := life.Within(&parent), life.Within(&parent)
	early.OnDispose(ran.Func("early"))
	late.OnDispose(func() { ran.Add("late"); panic("boom") })
	faulttest.OK(t, early.Dispose())
	ran.Want(t, "early")
	faulttest.Is(t, parent.Dispose(), fault.Panic)
	ran.Want(t, "late")
}
