package sdl

import (
	"github.com/veandco/go-sdl2/sdl"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
)

// finger is SDL's name for one, which is unique only with its device.
type finger struct {
	device sdl.TouchID
	id     sdl.FingerID
}

func (in *input) touch(e *sdl.TouchFingerEvent) {
	f := finger{e.TouchID, e.FingerID}
	if e.Type == sdl.FINGERDOWN && !isTouchpad(e.TouchID) {
		if in.fingers == nil {
			in.fingers = map[finger]int{}
		}
		in.touched++
		in.fingers[f] = in.touched
	}
	id, ok := in.fingers[f]
	if !ok {
		return
	}
	kind := port.TouchMove
	switch e.Type {
	case sdl.FINGERDOWN:
		kind = port.TouchDown
	case sdl.FINGERUP:
		kind = port.TouchUp
		delete(in.fingers, f)
	}
	in.Add(port.Event{Kind: kind, ID: id, Position: geom.ScreenPoint{X: float64(e.X) * in.size.X, Y: float64(e.Y) * in.size.Y}})
}

// isTouchpad reports whether a device's fingers move the mouse, and are not on the window.
func isTouchpad(device sdl.TouchID) bool {
	kind := sdl.GetTouchDeviceType(device)
	return kind == sdl.TOUCH_DEVICE_INDIRECT_ABSOLUTE || kind == sdl.TOUCH_DEVICE_INDIRECT_RELATIVE
}
