package glfw

import (
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

func TestPadReportsOnlyWhatChanged(t *testing.T) {
	var in input
	now := glfw.GamepadState{Axes: [6]float32{glfw.AxisLeftTrigger: -1}} // it has no right trigger
	in.pad(2, nil)
	in.pad(2, &now)
	now.Buttons[glfw.ButtonDpadLeft], now.Axes[glfw.AxisLeftY], now.Axes[glfw.AxisLeftTrigger] = glfw.Press, -1, 0.5
	in.pad(2, &now)
	in.pad(2, &now)
	now.Buttons[glfw.ButtonDpadLeft] = glfw.Release
	in.pad(2, &now)
	in.pad(2, nil)
	in.pad(2, nil)
	want := []port.Event{
		{Kind: port.PadTilt, ID: 2, Code: key.PadLeftStick, Tilt: geom.V(0, -1)},
		{Kind: port.PadTilt, ID: 2, Code: key.PadLeftTrigger, Tilt: geom.V(0.75, 0)},
		{Kind: port.Press, ID: 2, Code: key.PadLeft},
		{Kind: port.Release, ID: 2, Code: key.PadLeft},
		{Kind: port.PadUnplugged, ID: 2},
	}
	if got := in.Take(); !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
