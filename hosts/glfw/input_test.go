package glfw

import (
	"maps"
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

func TestEveryKeyAndButtonCanBeSent(t *testing.T) {
	sent := slices.AppendSeq(slices.Collect(maps.Values(keys)), maps.Values(buttons))
	sent = append(sent, padButtons[:]...)
	moved := []key.Code{key.WheelUp, key.WheelDown, key.WheelLeft, key.WheelRight, key.PadLeftTrigger, key.PadRightTrigger}
	for code := range key.All() {
		if got, want := slices.Contains(sent, code), !slices.Contains(moved, code) && code <= key.PadHome; got != want {
			t.Errorf("%v: mapped is %v, want %v", code, got, want)
		}
	}
}

func TestCallbacksBecomeEventsInOrder(t *testing.T) {
	var in input
	in.button(keys[glfw.KeyW], glfw.Press)
	in.button(keys[glfw.KeyW], glfw.Repeat)
	in.button(keys[glfw.KeyUnknown], glfw.Press)
	in.button(keys[glfw.KeyW], glfw.Release)
	in.scroll(1, -0.5)
	in.SetHidden(true)
	in.move(9, 9) // not while minimised
	in.SetHidden(false)
	in.move(-3, 4.5)
	want := []port.Event{
		{Kind: port.Press, Code: key.W},
		{Kind: port.Press, Code: key.W, Repeat: true},
		{Kind: port.Release, Code: key.W},
		{Kind: port.Wheel, Scroll: geom.Vec2{X: -1, Y: 0.5}},
		{Kind: port.Hidden},
		{Kind: port.Shown},
		{Kind: port.PointerMove, Position: geom.ScreenPoint{X: -3, Y: 4.5}},
	}
	if got := in.Take(); !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
