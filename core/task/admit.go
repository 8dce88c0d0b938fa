package task

import (
	"slices"

	"github.com/troupe2d/troupe/core/fault"
)

// Admit is Poll for a loop that records or replays which results came in when. It
// asks about each task that waits for blocking work, by its place among those in
// the order started, and wakes the first for which choose returns true, if that
// work has finished. It reports whether there was one, finished or not.
func (r *Runner) Admit(choose func(place int, finished bool) bool) bool {
	r.releaseLate()
	place := 0
	for i, j := range r.jobs {
		if j.task.cancelled {
			continue
		}
		done := j.status.Load() == finished
		if !choose(place, done) {
			place++
			continue
		}
		if done {
			r.jobs = slices.Delete(r.jobs, i, i+1)
			j.task.wake()
			j.task = nil
		}
		return true
	}
	return false
}

// Woken reports whether Resume has a task to run.
func (r *Runner) Woken() bool { return len(r.ready) > 0 }

// releaseLate frees the results that have come for cancelled tasks.
func (r *Runner) releaseLate() {
	var late []*job
	r.jobs = slices.DeleteFunc(r.jobs, func(j *job) bool {
		over := j.task.cancelled && j.status.Load() == finished
		if over {
			late = append(late, j)
		}
		return over
	})
	for _, j := range late {
		if err := fault.Catch(j.release); err != nil {
			r.report(err)
		}
	}
}
