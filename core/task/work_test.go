package task_test

import (
	"context"
	"runtime"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/task"
)

func (r *rig) finishWork(t *testing.T) {
	eventually(t, func() bool { return !r.Working() })
}

func TestResultsOfWorkEnterOnlyAtPollInTheOrderStarted(t *testing.T) {
	var ran faulttest.Trace
	r := newRig(t)
	secondDone := make(chan struct{})
	for _, work := range []func(context.Context) (string, error){
		func(context.Context) (string, error) { <-secondDone; return "first", nil },
		func(context.Context) (string, error) { close(secondDone); return "second", nil },
	} {
		r.Start(nil, func(self *task.Task) error {
			name, err := task.Do(self, work, func(string) { ran.Add("released") })
			ran.Add(name)
			return err
		})
	}
	r.finishWork(t)
	r.Resume()
	ran.Want(t, "")
	faulttest.Equal(t, r.Pending(), true)
	r.Poll()
	ran.Want(t, "first second")
	faulttest.Equal(t, r.Pending(), false)
}

func TestWorkThatPanicsOrExitsGivesAnError(t *testing.T) {
	for want, end := range map[fault.Code]func(){fault.Panic: func() { panic("boom") }, fault.Cancelled: runtime.Goexit} {
		r := newRig(t)
		h := r.Try(nil, func(self *task.Task) error {
			_, err := task.Do(self, func(context.Context) (int, error) { end(); return 0, nil }, nil)
			return err
		})
		r.finishWork(t)
		r.Poll()
		faulttest.Is(t, h.Err(), want)
	}
}

func TestLateResultIsReleasedExactlyOnce(t *testing.T) {
	for name, abandon := range map[string]func(t *testing.T, r *rig, h *task.Handle, finish func()){
		"cancelled while working": func(_ *testing.T, _ *rig, h *task.Handle, finish func()) { h.Cancel(); finish() },
		"cancelled before the poll": func(t *testing.T, r *rig, h *task.Handle, finish func()) {
			finish()
			r.finishWork(t)
			h.Cancel()
		},
		"cancelled by a task that resumes first": func(t *testing.T, r *rig, h *task.Handle, finish func()) {
			r.Start(nil, func(self *task.Task) error { defer h.Cancel(); return r.gate.Wait(self) })
			r.settle(0, nil)
			finish()
			r.finishWork(t)
		},
		"runner ended while working": func(t *testing.T, r *rig, _ *task.Handle, finish func()) { faulttest.OK(t, r.Dispose()); finish() },
		"runner ended before the poll": func(t *testing.T, r *rig, _ *task.Handle, finish func()) {
			finish()
			r.finishWork(t)
			faulttest.OK(t, r.Dispose())
		},
	} {
		released := make(chan int, 2)
		t.Run(name, func(t *testing.T) {
			r, finish := newRig(t), make(chan struct{})
			h := r.Start(nil, func(self *task.Task) error {
				_, err := task.Do(self, func(context.Context) (int, error) { <-finish; return 5, nil }, func(n int) { released <- n })
				return err
			})
			abandon(t, r, &h, func() { close(finish) })
			eventually(t, func() bool { r.Poll(); return len(released) > 0 })
			faulttest.Is(t, h.Err(), fault.Cancelled)
			faulttest.Equal(t, <-released, 5)
		})
		faulttest.Equal(t, len(released), 0)
	}
}

func TestCancellingEndsTheContextOfWorkAndReleasesNoFailedResult(t *testing.T) {
	released := false
	t.Cleanup(func() { faulttest.Equal(t, released, false) })
	r := newRig(t)
	r.Start(nil, func(self *task.Task) error {
		_, err := task.Do(self, func(ctx context.Context) (int, error) { <-ctx.Done(); return 0, ctx.Err() }, func(int) { released = true })
		return err
	}).Cancel()
	faulttest.Equal(t, r.Pending(), false)
}
