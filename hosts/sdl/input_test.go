package sdl

import (
	"slices"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

func TestEveryKeyAndButtonCanBeSent(t *testing.T) {
	sent := map[key.Code]bool{}
	for scancode, code := range keys {
		sent[code] = true
		// Letters, digits and function keys have names that SDL can vouch for.
		name := strings.NewReplacer("Key", "", "Digit", "").Replace(code.String())
		if native := sdl.GetScancodeName(scancode); code <= key.F24 && native != name {
			t.Errorf("SDL's %s is %v", native, code)
		}
	}
	for _, code := range mouseButtons {
		sent[code] = true
	}
	for code := range key.All() {
		if code < key.WheelUp && !sent[code] {
			t.Errorf("nothing sends %v", code)
		}
	}
}

func TestEventsAreTranslatedInOrder(t *testing.T) {
	w := sdl.Keysym{Scancode: sdl.SCANCODE_W, Sym: sdl.K_z} // a French keyboard
	in := input{scale: 2}
	for _, event := range []sdl.Event{
		&sdl.WindowEvent{Event: sdl.WINDOWEVENT_HIDDEN},
		&sdl.WindowEvent{Event: sdl.WINDOWEVENT_FOCUS_LOST},
		&sdl.WindowEvent{Event: sdl.WINDOWEVENT_FOCUS_GAINED},
		&sdl.KeyboardEvent{State: sdl.PRESSED, Keysym: w},
		&sdl.KeyboardEvent{State: sdl.PRESSED, Keysym: w, Repeat: 1},
		&sdl.KeyboardEvent{State: sdl.RELEASED, Keysym: w},
		&sdl.KeyboardEvent{State: sdl.PRESSED, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_MUTE}},
		&sdl.MouseButtonEvent{State: sdl.PRESSED, Button: sdl.BUTTON_X1, X: 10, Y: 5},
		&sdl.MouseMotionEvent{X: -4, Y: 6},
		&sdl.MouseButtonEvent{State: sdl.RELEASED, Button: sdl.BUTTON_X1, X: -4, Y: 6},
		&sdl.MouseWheelEvent{PreciseX: 1, PreciseY: 0.5},
		&sdl.WindowEvent{Event: sdl.WINDOWEVENT_CLOSE},
		&sdl.QuitEvent{},
	} {
		in.translate(event)
	}
	for _, hidden := range []bool{false, true, true, false} {
		in.SetHidden(hidden)
	}
	want := []port.Event{
		{Kind: port.FocusGained},
		{Kind: port.Press, Code: key.W},
		{Kind: port.Press, Code: key.W, Repeat: true},
		{Kind: port.Release, Code: key.W},
		{Kind: port.PointerMove, Position: geom.ScreenPoint{X: 5, Y: 2.5}},
		{Kind: port.Press, Code: key.MouseBack},
		{Kind: port.PointerMove, Position: geom.ScreenPoint{X: -2, Y: 3}},
		{Kind: port.Release, Code: key.MouseBack},
		{Kind: port.Wheel, Scroll: geom.V(1, -0.5)},
		{Kind: port.Close},
		{Kind: port.Hidden},
		{Kind: port.Shown},
	}
	if got := in.Take(); !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	if again := in.Take(); len(again) != 0 {
		t.Errorf("events came twice: %+v", again)
	}
}
