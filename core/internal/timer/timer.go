// Package timer is the queue behind a clock: callbacks due at simulated times.
package timer

import (
	"cmp"
	"container/heap"
	"errors"
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/life"
)

// Slack is how early, in seconds, a wait may end, so that sixty steps of 1/60 s
// make a second however their sum was rounded.
const Slack = 1e-9

// Queue holds timers and the time. It is disposed with Life.
type Queue struct {
	Life life.Lifetime
	Now  float64

	added   []*Timer // since the last Capture
	waiting byDue
	due     []*Timer
	made    uint64
}

// Timer is one callback in a queue.
type Timer struct {
	queue     *Queue
	callback  func() // nil once it has ended
	at        float64
	interval  float64 // zero for a one-shot
	serial    uint64
	place     int // in the heap, or -1
	ownerHook life.Hook
	queueHook life.Hook
}

// Add starts a timer that counts from the next Capture. Owner may be nil.
func (q *Queue) Add(owner life.Owner, delay, interval float64, callback func()) *Timer {
	if q.Life.Disposed() {
		panic(fault.New(fault.Disposed, "cannot start a timer: its clock's scene or game is disposed"))
	}
	t := &Timer{queue: q, callback: callback, at: delay, interval: interval, serial: q.made, place: -1}
	cancel := t.Cancel
	if owner != nil {
		t.ownerHook = owner.OnDispose(cancel)
	}
	t.queueHook = q.Life.OnDispose(cancel)
	q.made++
	q.added = append(q.added, t)
	return t
}

// Active reports whether the timer will still fire.
func (t *Timer) Active() bool { return t.callback != nil }

// Cancel ends the timer.
func (t *Timer) Cancel() {
	t.callback = nil
	t.ownerHook.Cancel()
	t.queueHook.Cancel()
	if t.place >= 0 {
		heap.Remove(&t.queue.waiting, t.place)
	}
}

// Capture makes the timers added so far eligible for the next Fire.
func (q *Queue) Capture() {
	for _, t := range q.added {
		if t.Active() {
			t.at += q.Now
			heap.Push(&q.waiting, t)
		}
	}
	clear(q.added)
	q.added = q.added[:0]
}

// Fire calls each timer that is due, once, in the order that they were made.
// All of them run even if some panic.
func (q *Queue) Fire() error {
	for len(q.waiting) > 0 && q.waiting[0].at <= q.Now+Slack {
		q.due = append(q.due, heap.Pop(&q.waiting).(*Timer))
	}
	slices.SortFunc(q.due, func(a, b *Timer) int { return cmp.Compare(a.serial, b.serial) })
	var failures []error
	for _, t := range q.due {
		callback := t.callback
		if callback == nil {
			continue
		}
		if t.interval == 0 {
			t.Cancel()
		} else { // drop the repetitions that were missed, and keep the remainder
			late := q.Now + Slack - t.at
			t.at += late - math.Mod(late, t.interval) + t.interval
			heap.Push(&q.waiting, t)
		}
		if err := fault.Catch(callback); err != nil {
			failures = append(failures, err)
		}
	}
	clear(q.due)
	q.due = q.due[:0]
	return errors.Join(failures...)
}

// byDue is a heap of timers, soonest first.
type byDue []*Timer

func (h byDue) Len() int           { return len(h) }
func (h byDue) Less(i, j int) bool { return h[i].at < h[j].at }

func (h byDue) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].place, h[j].place = i, j
}

func (h *byDue) Push(x any) {
	t := x.(*Timer)
	t.place = len(*h)
	*h = append(*h, t)
}

func (h *byDue) Pop() any {
	last := len(*h) - 1
	t := (*h)[last]
	(*h)[last], *h, t.place = nil, (*h)[:last], -1
	return t
}
