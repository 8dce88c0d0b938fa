package task_test

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/internal/turns"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/task"
)

// rig is a runner whose test fails if it leaves a goroutine behind.
type rig struct {
	turns.Runner[*task.Task, task.Handle]
	life.Lifetime
	reported []error
	gate     *task.Future[int]
	settle   func(int, error)
}

func newRig(t *testing.T) *rig {
	r := new(rig)
	r.Runner = turns.New[*task.Task, task.Handle](r, func(err error) { r.reported = append(r.reported, err) })
	r.gate, r.settle = task.NewFuture[int]()
	t.Cleanup(func() {
		faulttest.OK(t, r.Dispose())
		stacks := make([]byte, 1<<20)
		eventually(t, func() bool { return !bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("/core/task.")) })
	})
	return r
}

func (r *rig) open() {
	r.settle(7, nil)
	r.Resume()
}

func eventually(t *testing.T, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(100 * time.Microsecond) {
		if time.Now().After(deadline) {
			t.Fatal("a goroutine did not end")
		}
	}
}

// aside runs fn on a goroutine of its own, and reports whether it returned.
func aside(fn func()) (returned bool) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		fn()
		returned = true
	}()
	<-done
	return returned
}

func TestTasksRunInTurnInTheOrderWoken(t *testing.T) {
	for _, count := range []int{2, 1000} { // without and with the relay
		r := newRig(t)
		var order []int
		for i := range count {
			r.Start(nil, func(self *task.Task) error {
				order = append(order, i)
				err := r.gate.Wait(self)
				order = append(order, count+i)
				return err
			})
		}
		r.settle(7, nil)
		r.settle(8, fault.Cancelled)
		faulttest.Equal(t, len(order), count)
		r.Resume()
		faulttest.Equal(t, len(order), 2*count)
		faulttest.Equal(t, slices.IsSorted(order), true)
		faulttest.Equal(t, [2]int{r.gate.Value(), len(r.reported)}, [2]int{7, 0})
	}
}

func TestFailureGoesToTheHandleAndOnceToTheReport(t *testing.T) {
	r := newRig(t)
	failure := errors.New("no")
	loud := r.Start(nil, func(self *task.Task) error { _ = r.gate.Wait(self); return failure })
	waiter := r.Try(nil, loud.Wait)
	r.open()
	faulttest.Is(t, waiter.Err(), failure)
	faulttest.Equal(t, len(r.reported), 1)
	faulttest.Is(t, r.Start(nil, func(*task.Task) error { panic("boom") }).Err(), fault.Panic)
	faulttest.Equal(t, len(r.reported), 2)
}

func TestWaitingTaskUnwindsAtOnceWithItsOwner(t *testing.T) {
	for _, woken := range []bool{false, true} {
		var ran faulttest.Trace
		var owner life.Lifetime
		r := newRig(t)
		h := r.Start(&owner, func(self *task.Task) error {
			self.OnDispose(ran.Func("cleanup"))
			defer func() { ran.Add(fmt.Sprint(self.Context().Err() != nil)) }()
			_ = r.gate.Wait(self)
			ran.Add("resumed")
			return nil
		})
		if woken {
			r.settle(0, nil)
		}
		faulttest.OK(t, owner.Dispose())
		ran.Want(t, "true cleanup")
		r.open()
		ran.Want(t, "")
		faulttest.Is(t, h.Err(), fault.Cancelled)
		faulttest.Equal(t, len(r.reported), 0)
		faulttest.Panics(t, fault.Disposed, func() { r.Start(&owner, r.gate.Wait) })
	}
}

func TestTaskThatDisposesARunningOwnerExitsAtItsNextAwait(t *testing.T) {
	var ran faulttest.Trace
	var owner life.Lifetime
	r := newRig(t)
	r.open() // even an await that would not pause
	finish := func(self *task.Task, name string) error {
		defer ran.Add(name + "-unwound")
		ran.Add(name)
		_ = r.gate.Wait(self)
		ran.Add("resumed")
		return nil
	}
	h := r.Start(&owner, func(parent *task.Task) error {
		r.Start(&owner, func(child *task.Task) error { return errors.Join(owner.Dispose(), finish(child, "child")) })
		return finish(parent, "parent")
	})
	ran.Want(t, "child child-unwound parent parent-unwound")
	faulttest.Is(t, h.Err(), fault.Cancelled)
}

func TestAwaitInADeferredCallOfACancelledTaskIsAFault(t *testing.T) {
	var owner life.Lifetime
	r := newRig(t)
	r.Start(&owner, func(self *task.Task) error {
		defer func() { _ = r.gate.Wait(self) }()
		return r.gate.Wait(self)
	})
	faulttest.Is(t, owner.Dispose(), fault.InvalidState)
}

func TestAwaitWhilePanickingIsReportedAsAFault(t *testing.T) {
	r := newRig(t)
	r.Start(nil, func(self *task.Task) error {
		defer func() { _ = r.gate.Wait(self) }()
		self.Cancel()
		panic("boom")
	})
	faulttest.Is(t, errors.Join(r.reported...), fault.InvalidState)
}

func TestDisposerGetsThePanicOfADeferredCall(t *testing.T) {
	var owner life.Lifetime
	r := newRig(t)
	failure := errors.New("no")
	h := r.Start(&owner, func(self *task.Task) error {
		defer func() { panic(failure) }()
		return r.gate.Wait(self)
	})
	faulttest.Is(t, owner.Dispose(), failure)
	faulttest.Is(t, h.Err(), failure)
}

func deep(frames int, fn func()) {
	if frames == 0 {
		fn()
		return
	}
	deep(frames-1, fn)
}

func TestAwaitInsideAHandlerIsRefusedAndLeavesNoGuardStuck(t *testing.T) {
	r := newRig(t)
	var bus event.Bus
	ping := event.New[*task.Task]("ping")
	wait := ping.On(&bus, nil, func(self *task.Task) { deep(200, func() { _ = r.gate.Wait(self) }) })
	faulttest.Is(t, r.Try(nil, func(self *task.Task) error { return ping.Emit(&bus, self) }).Err(), fault.InvalidState)

	wait.Cancel()
	var h task.Handle
	ping.On(&bus, nil, func(*task.Task) { h = r.Start(nil, r.gate.Wait) }) // the way to wait from a handler
	faulttest.OK(t, ping.Emit(&bus, nil))
	r.open()
	faulttest.Equal(t, h.Done(), true)
	faulttest.OK(t, h.Err())
}

func TestAwaitWithAnotherTasksHandleIsRefused(t *testing.T) {
	r := newRig(t)
	var other *task.Task
	h := r.Start(nil, func(self *task.Task) error { other = self; return r.gate.Wait(self) })
	faulttest.Is(t, r.Try(nil, func(*task.Task) error { return r.gate.Wait(other) }).Err(), fault.InvalidState)
	faulttest.Panics(t, fault.InvalidState, func() { _ = r.gate.Wait(other) })
	r.open()
	faulttest.Equal(t, h.Done(), true)
	faulttest.OK(t, h.Err())
}

func TestFatalInATaskStopsTheLoopsGoroutine(t *testing.T) {
	fatal := func(*task.Task) error { runtime.Goexit(); return nil }
	r := newRig(t)
	faulttest.Equal(t, aside(func() { r.Start(nil, fatal) }), false)
	faulttest.Equal(t, aside(func() { r.Start(nil, func(*task.Task) error { return r.Start(nil, fatal).Err() }) }), false)
	for _, count := range []int{1, 10} {
		r := newRig(t)
		for range count {
			r.Start(nil, func(self *task.Task) error { return errors.Join(r.gate.Wait(self), fatal(self)) })
		}
		faulttest.Equal(t, aside(r.open), false)
		faulttest.OK(t, r.Dispose())
	}
}

func TestTaskBegunOnALockedThreadResumesAndEndsFromOthers(t *testing.T) {
	r := newRig(t)
	never, _ := task.NewFuture[int]()
	var resumed, cancelled task.Handle
	aside(func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		resumed, cancelled = r.Start(nil, r.gate.Wait), r.Start(nil, never.Wait)
	})
	aside(r.open)
	aside(cancelled.Cancel)
	faulttest.Equal(t, resumed.Done(), true)
	faulttest.Is(t, cancelled.Err(), fault.Cancelled)
}

// The report leads to the host, whose calls work only on the loop's goroutine.
func TestFailuresAreReportedOnTheLoopsGoroutine(t *testing.T) {
	var owner life.Lifetime
	onLoop := 0
	r := turns.New[*task.Task, task.Handle](&owner, func(error) {
		stack := make([]byte, 1<<14)
		onLoop += bytes.Count(stack[:runtime.Stack(stack, false)], []byte("\ntesting.tRunner("))
	})
	gate, settle := task.NewFuture[int]()
	for range 10 {
		r.Start(nil, gate.Wait)
	}
	settle(0, fault.NotFound)
	r.Resume()
	faulttest.Equal(t, onLoop, 10)
}

// So a callback from the platform may settle a future: that only queues.
func TestSettlingAFutureRunsNoTask(t *testing.T) {
	r := newRig(t)
	h := r.Start(nil, r.gate.Wait)
	r.settle(0, nil)
	faulttest.Equal(t, h.Done(), false)
}

func TestResumeFromInsideATaskLosesNoWakeUp(t *testing.T) {
	r := newRig(t)
	later, settle := task.NewFuture[int]()
	h := r.Start(nil, later.Wait)
	r.Start(nil, func(self *task.Task) error {
		err := r.gate.Wait(self)
		r.Resume()
		settle(0, nil)
		return err
	})
	r.open()
	faulttest.Equal(t, h.Done(), true)
}
