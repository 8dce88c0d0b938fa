package glfw

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

// input turns GLFW's callbacks into events.
type input struct {
	// GLFW may call back in the middle of a frame, from SetMonitor, so the
	// events that the game is reading are kept apart from the queue.
	queue, taken    []port.Event
	focused, hidden bool
}

// take returns the events so far, which are valid until the next call.
func (in *input) take() []port.Event {
	in.taken, in.queue = in.queue, in.taken[:0]
	return in.taken
}

func (in *input) add(e port.Event) { in.queue = append(in.queue, e) }

func (in *input) button(code key.Code, action glfw.Action) {
	switch {
	case code == key.None:
	case action == glfw.Release:
		in.add(port.Event{Kind: port.Release, Code: code})
	default:
		in.add(port.Event{Kind: port.Press, Code: code, Repeat: action == glfw.Repeat})
	}
}

// move takes screen units.
func (in *input) move(x, y float64) {
	if !in.hidden {
		in.add(port.Event{Kind: port.PointerMove, Position: geom.ScreenPoint{X: x, Y: y}})
	}
}

// scroll takes GLFW's offsets, which are positive to the left and up the page.
func (in *input) scroll(x, y float64) {
	// Subtracting gives no negative zero.
	in.add(port.Event{Kind: port.Wheel, Scroll: geom.Vec2{X: 0 - x, Y: 0 - y}})
}

func (in *input) focus(focused bool) {
	in.change(&in.focused, focused, port.FocusGained, port.FocusLost)
}
func (in *input) hide(hidden bool) { in.change(&in.hidden, hidden, port.Hidden, port.Shown) }

func (in *input) change(state *bool, now bool, on, off port.EventKind) {
	switch {
	case *state == now:
	case now:
		in.add(port.Event{Kind: on})
	default:
		in.add(port.Event{Kind: off})
	}
	*state = now
}
