package input

import (
	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/life"
)

// reader is what the readers of every kind share.
type reader struct {
	slot *slot `troupe:"store"`
}

var neutral reading

func (r reader) now() *reading {
	if r.slot == nil {
		return &neutral
	}
	return &r.slot.captured
}

// Controller returns the controller that is read, or nil for a zero reader.
func (r reader) Controller() *Controller {
	if r.slot == nil {
		return nil
	}
	return r.slot.controller
}

// ButtonReader shows a button as it was when the step began. Reading takes
// nothing away from other readers. The zero value is never held.
type ButtonReader struct{ reader }

// Reader returns a reader of the action in c.
func (a ButtonAction) Reader(c *Controller) ButtonReader { return ButtonReader{reader{c.slot(a.spec)}} }

// Held reports whether a key or source holds the button.
func (r ButtonReader) Held() bool { return r.now().held() }

// Pressed reports whether it went down since the last step. A quick tap is
// pressed and released, and not held.
func (r ButtonReader) Pressed() bool { return r.now().presses > 0 }

// Presses returns how many times it went down since the last step.
func (r ButtonReader) Presses() int { return r.now().presses }

// Released reports whether it came up since the last step.
func (r ButtonReader) Released() bool { return r.now().released }

// OnPressed calls fn for each press, at the start of the step, even in a pause.
// Owner may be nil.
func (r ButtonReader) OnPressed(owner life.Owner, fn func()) event.Subscription {
	check.NotNil("the handler", fn != nil)
	if r.slot == nil {
		panic(fault.New(fault.InvalidState, "a zero reader has no presses: get one from its action's Reader"))
	}
	return r.slot.onPressed.On(&r.slot.controller.bus, owner, func(struct{}) { fn() })
}

// AxisReader shows an axis as it was when the step began. The zero value reads zero.
type AxisReader[V Value] struct{ reader }

// Reader returns a reader of the action in c.
func (a Axis[V]) Reader(c *Controller) AxisReader[V] { return AxisReader[V]{reader{c.slot(a.spec)}} }

// Value returns the axis's value.
func (r AxisReader[V]) Value() V { return fromVector[V](&r.now().value) }
