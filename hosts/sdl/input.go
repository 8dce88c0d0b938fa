package sdl

import (
	"github.com/veandco/go-sdl2/sdl"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

// input turns SDL's events into the port's.
type input struct {
	scale  float64 // SDL's window units in a screen unit
	events []port.Event

	focused, hidden bool
	pointer         geom.ScreenPoint
	pointed         bool
}

// take returns the events so far, which are valid until the next is added.
func (in *input) take() []port.Event {
	events := in.events
	in.events = in.events[:0]
	return events
}

// translate keeps nothing of event, whose memory SDL reuses.
func (in *input) translate(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.KeyboardEvent:
		in.button(keys[e.Keysym.Scancode], e.State, e.Repeat != 0)
	case *sdl.MouseMotionEvent:
		in.move(e.X, e.Y)
	case *sdl.MouseButtonEvent:
		in.move(e.X, e.Y)
		in.button(mouseButtons[e.Button], e.State, false)
	case *sdl.MouseWheelEvent:
		// Direction is ignored: a player who chose natural scrolling wants it.
		in.add(port.Event{Kind: port.Wheel, Scroll: geom.V(float64(e.PreciseX), 0-float64(e.PreciseY))})
	case *sdl.WindowEvent:
		switch e.Event {
		case sdl.WINDOWEVENT_FOCUS_GAINED:
			in.change(&in.focused, true, port.FocusGained)
		case sdl.WINDOWEVENT_FOCUS_LOST:
			in.change(&in.focused, false, port.FocusLost)
		}
	case *sdl.QuitEvent: // follows the window's CLOSE, and also comes from an application's menu
		in.add(port.Event{Kind: port.Close})
	}
}

func (in *input) setHidden(hidden bool) {
	if hidden {
		in.change(&in.hidden, true, port.Hidden)
	} else {
		in.change(&in.hidden, false, port.Shown)
	}
}

// change reports kind if setting state to value changes it.
func (in *input) change(state *bool, value bool, kind port.EventKind) {
	if *state != value {
		*state = value
		in.add(port.Event{Kind: kind})
	}
}

func (in *input) button(code key.Code, state uint8, repeat bool) {
	switch {
	case code == key.None:
	case state == sdl.PRESSED:
		in.add(port.Event{Kind: port.Press, Code: code, Repeat: repeat})
	default:
		in.add(port.Event{Kind: port.Release, Code: code})
	}
}

func (in *input) move(x, y int32) {
	at := geom.ScreenPoint{X: float64(x) / in.scale, Y: float64(y) / in.scale}
	if !in.pointed || at != in.pointer {
		in.pointer, in.pointed = at, true
		in.add(port.Event{Kind: port.PointerMove, Position: at})
	}
}

func (in *input) add(event port.Event) { in.events = append(in.events, event) }
