package conformance

import (
	"fmt"
	"slices"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

func gamepads() []Scenario {
	return []Scenario{
		{"every-pad-button", Gamepads, everyPadButton},
		{"sticks-and-triggers", Gamepads, sticksAndTriggers},
		{"one-pad-a-player", Gamepads, onePadAPlayer},
		{"pad-without-focus", Gamepads, padWithoutFocus},
	}
}

func (t *trial) plug(id int) {
	before := len(t.game.Pads())
	t.inject(port.Event{Kind: port.PadPlugged, ID: id})
	t.until("the pad", func() bool { return len(t.game.Pads()) > before })
}

// padButton presses or releases, and waits for the host to report a button.
func (t *trial) padButton(kind port.EventKind, id int, code key.Code) {
	before := t.host.count(kind)
	t.inject(port.Event{Kind: kind, ID: id, Code: code})
	t.until("the event for "+code.String(), func() bool { return t.host.count(kind) > before })
}

func everyPadButton(t *trial) {
	c := t.console()
	t.plug(1)
	for code := key.PadSouth; code <= key.PadHome; code++ {
		if code != key.PadLeftTrigger && code != key.PadRightTrigger {
			t.padButton(port.Press, 1, code)
			c.holding("on the pad", code)
			t.padButton(port.Release, 1, code)
			c.holding("after the release")
			c.pressed("on the pad", code)
		}
	}
}

func sticksAndTriggers(t *trial) {
	var read func() [3]geom.Vec2
	t.play(func(s *game.Stage) {
		move, aim, pedal := input.Axis2D("Move"), input.Axis2D("Aim"), input.Axis1D("Pedal")
		c := s.Controls(move.Bind(input.LeftStick), aim.Bind(input.RightStick), pedal.Bind(input.Triggers))
		read = func() [3]geom.Vec2 {
			return [...]geom.Vec2{move.Reader(c).Value(), aim.Reader(c).Value(), {X: pedal.Reader(c).Value()}}
		}
	})
	t.plug(1)
	for _, step := range [...]struct {
		part key.Code
		tilt geom.Vec2
		want [3]geom.Vec2
	}{
		{key.PadLeftStick, geom.V(0.6, -0.8), [3]geom.Vec2{{X: 0.6, Y: -0.8}}},
		{key.PadLeftStick, geom.V(0.1, 0.1), [3]geom.Vec2{}},
		{key.PadRightStick, geom.V(-0.36, 0.48), [3]geom.Vec2{1: {X: -0.3, Y: 0.4}}},
		{key.PadRightStick, geom.V(0, 0), [3]geom.Vec2{}},
		{key.PadLeftTrigger, geom.V(1, 0), [3]geom.Vec2{2: {X: -1}}},
		{key.PadRightTrigger, geom.V(0.525, 0), [3]geom.Vec2{2: {X: -0.5}}},
		{key.PadLeftTrigger, geom.V(0, 0), [3]geom.Vec2{2: {X: 0.5}}},
	} {
		t.inject(port.Event{Kind: port.PadTilt, ID: 1, Code: step.part, Tilt: step.tilt})
		t.eventually(func() error {
			got := read()
			if !slices.EqualFunc(got[:], step.want[:], func(a, b geom.Vec2) bool { return a.Sub(b).Len() < 0.01 }) {
				return fmt.Errorf("with %v at %v the axes read %v, want %v", step.part, step.tilt, got, step.want)
			}
			return nil
		})
	}
}

func onePadAPlayer(t *trial) {
	var players [2]input.ButtonReader
	t.play(func(s *game.Stage) {
		jump := input.Button("Jump")
		for i := range players {
			players[i] = jump.Reader(input.NewController(s.Scene, input.Options{Player: i + 1}, jump.Bind(key.PadSouth)))
		}
	})
	held := func(when string, first, second bool) {
		equal(t, "who jumps "+when, [2]bool{players[0].Held(), players[1].Held()}, [2]bool{first, second})
	}
	t.plug(1)
	t.plug(2)
	t.padButton(port.Press, 1, key.PadSouth)
	held("with the first pad", true, false)
	t.inject(port.Event{Kind: port.PadUnplugged, ID: 1})
	t.until("the unplugging", func() bool { return len(t.game.Pads()) == 1 })
	held("once it is unplugged", false, false)
	t.padButton(port.Press, 2, key.PadSouth)
	held("with the second pad", false, true)
	t.plug(1)
	t.padButton(port.Press, 1, key.PadSouth)
	held("once the first is back", true, true)
}

// A host goes on reporting, and the game stops listening.
func padWithoutFocus(t *trial) {
	c := t.console()
	t.plug(1)
	t.padButton(port.Press, 1, key.PadSouth)
	t.cause(Blur, port.FocusLost)
	t.padButton(port.Release, 1, key.PadSouth)
	t.padButton(port.Press, 1, key.PadEast)
	t.cause(Focus, port.FocusGained)
	c.holding("when the focus returns")
	t.padButton(port.Press, 1, key.PadSouth)
	c.pressed("with the focus", key.PadSouth, key.PadSouth)
}
