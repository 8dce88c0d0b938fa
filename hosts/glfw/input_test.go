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
	wheel := []key.Code{key.WheelUp, key.WheelDown, key.WheelLeft, key.WheelRight}
	for code := range key.All() {
		if got, want := slices.Contains(sent, code), !slices.Contains(wheel, code); got != want {
			t.Errorf("%v: mapped is %v, want %v", code, got, want)
		}
	}
}

func TestCallbacksBecomeEventsInOrder(t *testing.T) {
	var in input
	in.focus(false) // no change
	in.focus(true)
	in.focus(true)
	in.button(keys[glfw.KeyW], glfw.Press)
	in.button(keys[glfw.KeyW], glfw.Repeat)
	in.button(keys[glfw.KeyUnknown], glfw.Press)
	in.button(keys[glfw.KeyW], glfw.Release)
	in.scroll(1, -0.5)
	in.hide(true)
	in.move(9, 9) // not while minimised
	in.hide(false)
	in.move(-3, 4.5)
	want := []port.Event{
		{Kind: port.FocusGained},
		{Kind: port.Press, Code: key.W},
		{Kind: port.Press, Code: key.W, Repeat: true},
		{Kind: port.Release, Code: key.W},
		{Kind: port.Wheel, Scroll: geom.Vec2{X: -1, Y: 0.5}},
		{Kind: port.Hidden},
		{Kind: port.Shown},
		{Kind: port.PointerMove, Position: geom.ScreenPoint{X: -3, Y: 4.5}},
	}
	if got := in.take(); !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestEventRaisedMidFrameWaitsForTheNext(t *testing.T) {
	var in input
	in.focus(true)
	first := in.take()
	in.focus(false)
	if want := []port.Event{{Kind: port.FocusGained}}; !slices.Equal(first, want) {
		t.Errorf("the frame's events became %v", first)
	}
	if got, want := in.take(), []port.Event{{Kind: port.FocusLost}}; !slices.Equal(got, want) {
		t.Errorf("the next frame got %v, want %v", got, want)
	}
	if got := in.take(); len(got) > 0 {
		t.Errorf("a third frame got %v", got)
	}
}
