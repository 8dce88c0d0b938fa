package task

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/life"
)

// Runner gives tasks their turns. An engine has one, and games start tasks
// through their scene or game; only a loop of one's own calls these methods.
type Runner struct {
	owner   life.Owner
	report  func(error)
	current *Task
	ready   []*Task
	next    int    // in ready; a task may call Resume in the middle of one
	jobs    []*job // in the order started
	callers callers
}

// relayFrom is how many ready tasks make it worth running them from a goroutine
// of their own. Each switch away from a goroutine that is locked to its thread,
// as a window's is, costs about 70 times an ordinary one.
const relayFrom = 4

// NewRunner returns a runner that lasts as long as owner, and gives report the
// error or panic of each task that fails.
func NewRunner(owner life.Owner, report func(error)) *Runner {
	r := &Runner{owner: owner, report: report}
	owner.OnDispose(r.close)
	return r
}

// Start runs body as a task until it first awaits or ends. The task is
// cancelled when owner, or the runner's owner, is disposed. Owner may be nil.
func (r *Runner) Start(owner life.Owner, body func(*Task) error) Handle {
	return r.start(owner, body, false)
}

// Try is Start for a caller that will look at the handle: a failure is not
// reported anywhere else.
func (r *Runner) Try(owner life.Owner, body func(*Task) error) Handle {
	return r.start(owner, body, true)
}

func (r *Runner) start(owner life.Owner, body func(*Task) error, quiet bool) Handle {
	check.NotNil("the task's body", body != nil)
	if r.owner.Disposed() || owner != nil && owner.Disposed() {
		panic(fault.New(fault.Disposed, "cannot start a task: its owner is disposed"))
	}
	t := &Task{runner: r, quiet: quiet, resume: make(chan struct{}), yield: make(chan struct{})}
	t.ctx, t.endContext = context.WithCancel(context.Background())
	t.hook = r.owner.OnDispose(t.Cancel)
	if owner != nil {
		t.OnDispose(owner.OnDispose(t.Cancel).Cancel)
	}
	go t.main(body)
	t.takeTurn()
	t.repeatExit()
	if t.failed() {
		r.report(t.err)
	}
	return Handle{&t.outcome, t}
}

func (t *Task) failed() bool { return t.state == ended && t.err != nil && !t.quiet }

// Resume runs every task whose wait is over, in the order that they were woken,
// and then any that those wake.
func (r *Runner) Resume() {
	if len(r.ready) > 0 {
		r.resume()
	}
}

func (r *Runner) resume() {
	var failures []error
	exited := true
	if len(r.ready) < relayFrom {
		failures, exited = r.drain()
	} else {
		done := make(chan struct{})
		go func() {
			defer close(done)
			failures, exited = r.drain()
		}()
		<-done
	}
	for _, err := range failures {
		r.report(err)
	}
	if exited {
		runtime.Goexit()
	}
}

func (r *Runner) drain() (failures []error, exited bool) {
	for r.next < len(r.ready) {
		t := r.ready[r.next]
		r.next++
		if t.state != ready {
			continue
		}
		if t.takeTurn(); t.exited {
			return failures, true
		}
		if t.failed() {
			failures = append(failures, t.err)
		}
	}
	clear(r.ready)
	r.ready, r.next = r.ready[:0], 0
	return failures, false
}

// Poll lets in the results of blocking work, in the order that it was started,
// and resumes the tasks that waited.
func (r *Runner) Poll() {
	for r.Admit(func(_ int, finished bool) bool { return finished }) {
	}
	r.Resume()
}

// Pending reports whether a task waits for blocking work, finished or not.
func (r *Runner) Pending() bool {
	return slices.ContainsFunc(r.jobs, func(j *job) bool { return !j.task.cancelled })
}

// Working reports whether a task waits for blocking work that has not finished.
func (r *Runner) Working() bool {
	return slices.ContainsFunc(r.jobs, func(j *job) bool { return j.status.Load() == working && !j.task.cancelled })
}

func (r *Runner) close() {
	jobs := r.jobs
	r.jobs = nil
	var failure error
	for _, j := range jobs {
		if !j.status.CompareAndSwap(working, orphaned) {
			failure = errors.Join(failure, fault.Catch(j.release))
		}
	}
	if failure != nil {
		panic(failure)
	}
}
