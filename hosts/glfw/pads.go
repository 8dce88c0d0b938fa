package glfw

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

var padButtons = [...]key.Code{
	glfw.ButtonA: key.PadSouth, glfw.ButtonB: key.PadEast, glfw.ButtonX: key.PadWest, glfw.ButtonY: key.PadNorth,
	glfw.ButtonLeftBumper: key.PadLeftBumper, glfw.ButtonRightBumper: key.PadRightBumper,
	glfw.ButtonBack: key.PadSelect, glfw.ButtonStart: key.PadStart, glfw.ButtonGuide: key.PadHome,
	glfw.ButtonLeftThumb: key.PadLeftStick, glfw.ButtonRightThumb: key.PadRightStick,
	glfw.ButtonDpadUp: key.PadUp, glfw.ButtonDpadDown: key.PadDown, glfw.ButtonDpadLeft: key.PadLeft, glfw.ButtonDpadRight: key.PadRight,
}

var padLevers = [...]key.Code{key.PadLeftStick, key.PadRightStick, key.PadLeftTrigger, key.PadRightTrigger}

// pad is what was last reported of one of GLFW's joysticks.
type pad struct {
	plugged bool
	buttons [len(padButtons)]glfw.Action
	tilts   [len(padLevers)]geom.Vec2
}

// pollPads reads the gamepads, of whose buttons GLFW has no events. go-gl
// allocates for each one that is plugged in.
func (in *input) pollPads() {
	for id := range in.pads {
		var now *glfw.GamepadState
		joystick := glfw.Joystick(id)
		if joystick.IsGamepad() {
			now = joystick.GetGamepadState()
		}
		if now != nil && !in.pads[id].plugged {
			in.Add(port.Event{Kind: port.PadPlugged, ID: id, Text: joystick.GetGamepadName(), Identity: joystick.GetGUID()})
		}
		in.pad(id, now)
	}
}

// pad queues the events that lead to a state, which is nil if there is no pad.
func (in *input) pad(id int, now *glfw.GamepadState) {
	last := &in.pads[id]
	if now == nil {
		if last.plugged {
			*last = pad{}
			in.Add(port.Event{Kind: port.PadUnplugged, ID: id})
		}
		return
	}
	axis := func(a glfw.GamepadAxis) float64 { return float64(now.Axes[a]) }
	tilts := [...]geom.Vec2{
		{X: axis(glfw.AxisLeftX), Y: axis(glfw.AxisLeftY)},
		{X: axis(glfw.AxisRightX), Y: axis(glfw.AxisRightY)},
		{X: (axis(glfw.AxisLeftTrigger) + 1) / 2}, // GLFW's rest at -1
		{X: (axis(glfw.AxisRightTrigger) + 1) / 2},
	}
	for i, tilt := range tilts {
		if i >= 2 && tilt.X == 0.5 { // GLFW's answer for a trigger that the pad does not have
			tilts[i] = last.tilts[i]
		} else if tilt != last.tilts[i] {
			in.Add(port.Event{Kind: port.PadTilt, ID: id, Code: padLevers[i], Tilt: tilt})
		}
	}
	for b, action := range now.Buttons {
		switch action {
		case last.buttons[b]:
		case glfw.Release:
			in.Add(port.Event{Kind: port.Release, ID: id, Code: padButtons[b]})
		default:
			in.Add(port.Event{Kind: port.Press, ID: id, Code: padButtons[b]})
		}
	}
	*last = pad{true, now.Buttons, tilts}
}
