package glfw

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/rendererport"
)

// input turns GLFW's callbacks into events.
type input struct {
	rendererport.EventQueue
	typing bool
	pads   [glfw.JoystickLast + 1]pad
}

func (in *input) button(code key.Code, action glfw.Action) {
	switch {
	case code == key.None:
	case action == glfw.Release:
		in.Add(port.Event{Kind: port.Release, Code: code})
	default:
		in.Add(port.Event{Kind: port.Press, Code: code, Repeat: action == glfw.Repeat})
	}
}

// move takes screen units.
func (in *input) move(x, y float64) {
	if !in.Hidden() {
		in.Move(geom.ScreenPoint{X: x, Y: y})
	}
}

// scroll takes GLFW's offsets, which are positive to the left and up the page.
func (in *input) scroll(x, y float64) {
	// Subtracting gives no negative zero.
	in.Add(port.Event{Kind: port.Wheel, Scroll: geom.Vec2{X: 0 - x, Y: 0 - y}})
}
