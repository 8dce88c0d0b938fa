//go:build !js

package ebiten

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

func press(code key.Code) port.Event   { return port.Event{Kind: port.Press, Code: code} }
func release(code key.Code) port.Event { return port.Event{Kind: port.Release, Code: code} }
func move(x, y float64) port.Event {
	return port.Event{Kind: port.PointerMove, Position: geom.ScreenPoint{X: x, Y: y}}
}

func expect(t *testing.T, in *input, now snapshot, want ...port.Event) {
	t.Helper()
	in.translate(&now)
	if got := in.Take(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEveryKeyHasItsOwnNativeKey(t *testing.T) {
	codes := map[ebiten.Key]key.Code{}
	for _, k := range keys {
		codes[k.native] = k.code
	}
	paired := map[key.Code]bool{}
	for _, code := range codes {
		paired[code] = true
	}
	for code := range key.All() {
		if code.Keyboard() != paired[code] {
			t.Errorf("%v: paired is %v", code, paired[code])
		}
	}
	for native, want := range map[ebiten.Key]key.Code{
		ebiten.KeyW: key.W, ebiten.KeyDigit0: key.Digit0, ebiten.KeyNumpad0: key.Numpad0,
		ebiten.KeyMetaRight: key.MetaRight, ebiten.KeyIntlBackslash: key.IntlBackslash,
	} {
		if codes[native] != want {
			t.Errorf("%v is %v, want %v", native, codes[native], want)
		}
	}
}

func TestEdgesWithinOneTickAreAllReported(t *testing.T) {
	for _, code := range []key.Code{key.A, key.ShiftLeft} {
		var in input
		down, up := press(code), release(code)
		step := func(b button, want ...port.Event) {
			t.Helper()
			var now snapshot
			now.buttons[code] = b
			expect(t, &in, now, want...)
		}
		step(button{pressed: true, released: true}, down, up)
		step(button{})
		step(button{pressed: true, down: true}, down)
		step(button{down: true})
		step(button{pressed: true, released: true, down: true}, up, down)
		step(button{pressed: true, released: true}, up, down, up)
		step(button{down: true}, down) // corrects a wrong guess
		step(button{released: true}, up)
		step(button{released: true})
	}
}

func TestChordWithinOneTickHoldsItsModifier(t *testing.T) {
	var now snapshot
	now.buttons[key.S] = button{pressed: true, released: true}
	now.buttons[key.ControlLeft] = button{pressed: true, released: true}
	expect(t, &input{}, now, press(key.ControlLeft), press(key.S), release(key.S), release(key.ControlLeft))
}

func TestPointerLeavesTheWindowOnlyInADrag(t *testing.T) {
	var in input
	at := func(x float64, b button) snapshot {
		now := snapshot{pointer: geom.ScreenPoint{X: x}, inside: x >= 0}
		now.buttons[key.MouseLeft] = b
		return now
	}
	expect(t, &in, at(-5, button{}))
	expect(t, &in, at(0, button{pressed: true, down: true}), move(0, 0), press(key.MouseLeft))
	expect(t, &in, at(0, button{down: true}))
	expect(t, &in, at(-7, button{released: true}), move(-7, 0), release(key.MouseLeft))
	expect(t, &in, at(-9, button{}))
}

func TestWindowEventsAreSentOnChange(t *testing.T) {
	var in input
	expect(t, &in, snapshot{})
	expect(t, &in, snapshot{focused: true}, port.Event{Kind: port.FocusGained})
	expect(t, &in, snapshot{hidden: true, inside: true}, port.Event{Kind: port.FocusLost}, port.Event{Kind: port.Hidden})
	expect(t, &in, snapshot{hidden: true})
	expect(t, &in, snapshot{closing: true}, port.Event{Kind: port.Shown}, port.Event{Kind: port.Close})
}

func TestWheelIsPositiveDownAndRight(t *testing.T) {
	expect(t, &input{}, snapshot{wheel: geom.V(-1, -2)}, port.Event{Kind: port.Wheel, Scroll: geom.V(1, 2)})
}
