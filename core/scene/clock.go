package scene

import (
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/internal/timer"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/task"
)

// Clock counts the seconds of steps, and calls back when they have passed.
//
// A timer starts counting with the next step. Timers due in one step fire in
// the order that they were made. Each ends with its owner, which may be nil,
// and with its clock; disabling an owner does not hold it up.
type Clock struct{ queue *timer.Queue }

// Timer is a callback waiting on a clock. The zero value has ended.
type Timer struct{ timer *timer.Timer }

// Clock returns the scene's own time, which follows its time scale, stops in a
// pause, and ends with the scene.
func (s *Scene) Clock() Clock { return Clock{&s.timers} }

// RealTime returns the engine's time, which counts every step in full, paused
// or not. It outlives the scene, so give its timers an owner.
func (s *Scene) RealTime() Clock { return Clock{&s.env.Clock} }

// Now returns the seconds so far, the running step included.
func (c Clock) Now() float64 { return c.queue.Now }

// After calls fn once, when the seconds have passed. Zero means the next step.
func (c Clock) After(owner life.Owner, seconds float64, fn func()) Timer {
	check.NonNegative("the delay", seconds)
	check.NotNil("the callback", fn != nil)
	return Timer{c.queue.Add(owner, seconds, 0, fn)}
}

// Every calls fn each time the seconds pass, but at most once a step: a long
// step drops the repetitions that it missed and keeps the beat.
func (c Clock) Every(owner life.Owner, seconds float64, fn func()) Timer {
	check.Positive("the interval", seconds)
	check.NotNil("the callback", fn != nil)
	return Timer{c.queue.Add(owner, seconds, seconds, fn)}
}

// Sleep pauses t until the seconds have passed; zero means the next step. If
// the clock ends first, t is cancelled.
func (c Clock) Sleep(t *task.Task, seconds float64) {
	check.NonNegative("the delay", seconds)
	woken, wake := task.NewFuture[struct{}]()
	if c.queue.Life.Disposed() {
		t.Cancel()
	} else {
		defer c.queue.Life.OnDispose(t.Cancel).Cancel()
		defer c.After(nil, seconds, func() { wake(struct{}{}, nil) }).Cancel()
	}
	_ = woken.Wait(t) // it is never settled with an error
}

// Active reports whether the timer will still fire.
func (t Timer) Active() bool { return t.timer != nil && t.timer.Active() }

// Cancel ends the timer at once.
func (t Timer) Cancel() {
	if t.timer != nil {
		t.timer.Cancel()
	}
}
