//go:build !js

package ebiten

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/rendererport"
)

func queued(t *testing.T, queue *rendererport.EventQueue, want ...port.Event) {
	t.Helper()
	if got := queue.Take(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEveryPadButtonButTheTriggersIsPaired(t *testing.T) {
	for code := key.PadSouth; code <= key.PadHome; code++ {
		if slices.Contains(padButtons[:], code) == (code == key.PadLeftTrigger || code == key.PadRightTrigger) {
			t.Errorf("%v is paired wrongly", code)
		}
	}
}

func TestPadReportsOnlyWhatChanged(t *testing.T) {
	var queue rendererport.EventQueue
	var now padState
	p := pad{id: 3}
	now.down[ebiten.StandardGamepadButtonRightBottom], now.tilts[1] = true, geom.V(0, -1)
	p.translate(now, &queue)
	p.translate(now, &queue)
	now.down = padState{}.down
	p.translate(now, &queue)
	queued(t, &queue, port.Event{Kind: port.PadTilt, ID: 3, Code: key.PadRightStick, Tilt: geom.V(0, -1)},
		port.Event{Kind: port.Press, ID: 3, Code: key.PadSouth}, port.Event{Kind: port.Release, ID: 3, Code: key.PadSouth})
}

func TestFingerIsLiftedWhereItLastWas(t *testing.T) {
	var queue rendererport.EventQueue
	var screen touches
	a, b := geom.ScreenPoint{X: 1}, geom.ScreenPoint{X: 2}
	for _, now := range [][]finger{{{5, a}}, {{5, a}}, {{5, b}, {6, a}}, {{6, a}}} {
		screen.translate(now, &queue)
	}
	queued(t, &queue, port.Event{Kind: port.TouchDown, ID: 5, Position: a}, port.Event{Kind: port.TouchMove, ID: 5, Position: b},
		port.Event{Kind: port.TouchDown, ID: 6, Position: a}, port.Event{Kind: port.TouchUp, ID: 5, Position: b})
}

func TestCompositionIsReportedOnChangeAndEndedByItsText(t *testing.T) {
	var queue rendererport.EventQueue
	ime := typist{queue: &queue}
	ime.compose("", 0)
	ime.compose("に", 3)
	ime.compose("に", 3)
	ime.commit("二\r\nx\n")
	ime.compose("", 0)
	queued(t, &queue, port.Event{Kind: port.Compose, Text: "に", Caret: 3}, port.Event{Kind: port.Text, Text: "二 x"})
}

func TestEnterThatEndsACompositionIsNoPress(t *testing.T) {
	in := input{composing: true}
	var now snapshot
	now.buttons[key.Enter] = button{pressed: true, down: true}
	now.buttons[key.ShiftLeft] = button{pressed: true, down: true}
	expect(t, &in, now, press(key.ShiftLeft))
}
