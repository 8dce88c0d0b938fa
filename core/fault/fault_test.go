package fault_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
)

func TestErrorMatchesItsCodeAndItsCauseOnly(t *testing.T) {
	cause := errors.New("disk full")
	err := fault.Wrap(fault.BadData, cause, "file %q", "a")
	faulttest.Equal(t, err.Error(), `file "a": disk full`)
	faulttest.Is(t, errors.Join(errors.New("other"), err), fault.BadData)
	faulttest.Is(t, err, cause)
	faulttest.Equal(t, errors.Is(err, fault.NotFound), false)
}

func explode(value any) { panic(value) }

func TestCatchReturnsAnyPanicWithOneStack(t *testing.T) {
	plain := errors.New("plain")
	for _, c := range []struct {
		value any
		want  error
	}{
		{"text", fault.Panic}, {nil, fault.Panic}, {plain, plain}, {plain, fault.Panic},
		{fault.New(fault.Disposed, "gone"), fault.Disposed},
		{errors.Join(plain, fault.New(fault.Disposed, "gone")), fault.Disposed},
	} {
		err := fault.Catch(func() { panic(fault.Catch(func() { explode(c.value) })) })
		faulttest.Is(t, err, c.want)
		faulttest.Equal(t, strings.Count(err.Error(), "fault_test.explode"), 1)
		faulttest.Equal(t, strings.Count(err.Error(), "[running]"), 1)
	}
	faulttest.OK(t, fault.Catch(func() {}))
}

func TestCatchLeavesASharedErrorUnstamped(t *testing.T) {
	shared := fault.New(fault.NotFound, "gone")
	faulttest.Panics(t, fault.NotFound, func() { panic(shared) })
	faulttest.Equal(t, shared.Stack, "")
}
