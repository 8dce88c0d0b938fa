package sdl

import (
	"github.com/veandco/go-sdl2/sdl"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

var padButtons = map[uint8]key.Code{
	sdl.CONTROLLER_BUTTON_A:             key.PadSouth,
	sdl.CONTROLLER_BUTTON_B:             key.PadEast,
	sdl.CONTROLLER_BUTTON_X:             key.PadWest,
	sdl.CONTROLLER_BUTTON_Y:             key.PadNorth,
	sdl.CONTROLLER_BUTTON_LEFTSHOULDER:  key.PadLeftBumper,
	sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: key.PadRightBumper,
	sdl.CONTROLLER_BUTTON_BACK:          key.PadSelect,
	sdl.CONTROLLER_BUTTON_START:         key.PadStart,
	sdl.CONTROLLER_BUTTON_GUIDE:         key.PadHome,
	sdl.CONTROLLER_BUTTON_LEFTSTICK:     key.PadLeftStick,
	sdl.CONTROLLER_BUTTON_RIGHTSTICK:    key.PadRightStick,
	sdl.CONTROLLER_BUTTON_DPAD_UP:       key.PadUp,
	sdl.CONTROLLER_BUTTON_DPAD_DOWN:     key.PadDown,
	sdl.CONTROLLER_BUTTON_DPAD_LEFT:     key.PadLeft,
	sdl.CONTROLLER_BUTTON_DPAD_RIGHT:    key.PadRight,
}

// pad is an open gamepad. Quitting SDL closes it.
type pad struct {
	native *sdl.GameController
	axes   [sdl.CONTROLLER_AXIS_MAX]float64
}

// plug opens the gamepad at a device index. One that is gone again is passed over.
func (in *input) plug(index int) {
	id := sdl.JoystickGetDeviceInstanceID(index)
	if in.pads[id] != nil {
		return
	}
	native := sdl.GameControllerOpen(index)
	if native == nil {
		return
	}
	if in.pads == nil {
		in.pads = map[sdl.JoystickID]*pad{}
	}
	in.pads[id] = &pad{native: native}
	identity := sdl.JoystickGetGUIDString(native.Joystick().GUID()) + serialOf(native)
	in.Add(port.Event{Kind: port.PadPlugged, ID: int(id), Text: native.Name(), Identity: identity})
}

func (in *input) padDevice(e *sdl.ControllerDeviceEvent) {
	if e.Type == sdl.CONTROLLERDEVICEADDED {
		in.plug(int(e.Which))
	} else if p := in.pads[e.Which]; p != nil && e.Type == sdl.CONTROLLERDEVICEREMOVED {
		p.native.Close()
		delete(in.pads, e.Which)
		in.Add(port.Event{Kind: port.PadUnplugged, ID: int(e.Which)})
	}
}

func (in *input) padButton(e *sdl.ControllerButtonEvent) {
	kind := port.Release
	if e.State == sdl.PRESSED {
		kind = port.Press
	}
	if code, ok := padButtons[e.Button]; ok && in.pads[e.Which] != nil {
		in.Add(port.Event{Kind: kind, ID: int(e.Which), Code: code})
	}
}

func (in *input) padAxis(e *sdl.ControllerAxisEvent) {
	p := in.pads[e.Which]
	if p == nil || int(e.Axis) >= len(p.axes) {
		return
	}
	p.axes[e.Axis] = max(float64(e.Value)/32767, -1)
	event := port.Event{Kind: port.PadTilt, ID: int(e.Which), Tilt: geom.V(p.axes[e.Axis], 0)}
	switch e.Axis {
	case sdl.CONTROLLER_AXIS_LEFTX, sdl.CONTROLLER_AXIS_LEFTY:
		event.Code, event.Tilt = key.PadLeftStick, geom.V(p.axes[sdl.CONTROLLER_AXIS_LEFTX], p.axes[sdl.CONTROLLER_AXIS_LEFTY])
	case sdl.CONTROLLER_AXIS_RIGHTX, sdl.CONTROLLER_AXIS_RIGHTY:
		event.Code, event.Tilt = key.PadRightStick, geom.V(p.axes[sdl.CONTROLLER_AXIS_RIGHTX], p.axes[sdl.CONTROLLER_AXIS_RIGHTY])
	case sdl.CONTROLLER_AXIS_TRIGGERLEFT:
		event.Code = key.PadLeftTrigger
	default:
		event.Code = key.PadRightTrigger
	}
	in.Add(event)
}
