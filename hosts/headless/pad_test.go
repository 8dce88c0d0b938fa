package headless_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/task"
	"github.com/troupe2d/troupe/core/ui"
	"github.com/troupe2d/troupe/hosts/headless"
)

// sofa is a game with a menu of three buttons, a Jump and a Move.
type sofa struct {
	*headless.Driver
	t       *testing.T
	game    *game.Game
	stage   *game.Stage
	buttons [3]*ui.Button
	clicks  int
	jumps   int
	move    input.AxisReader[geom.Vec2]
}

func onSofa(t *testing.T, moveKeys input.Keys[geom.Vec2], script func(*sofa)) {
	s := &sofa{t: t}
	s.game = game.New(headless.New(headless.Options{Script: func(d *headless.Driver) {
		s.Driver = d
		d.Frames(2)
		script(s)
	}}), game.Options{Lockstep: true})
	s.game.Scene("sofa", func(stage *game.Stage) error {
		jump, move := input.Button("Jump"), input.Axis2D("Move")
		c := stage.Controls(jump.Bind(key.PadNorth, key.J, key.MouseRight, key.WheelDown, key.PadLeftTrigger), move.Bind(moveKeys))
		jump.Reader(c).OnPressed(nil, func() { s.jumps++ })
		s.stage, s.move = stage, move.Reader(c)
		for i := range s.buttons {
			s.buttons[i] = ui.NewButton(fmt.Sprint(i), func() { s.clicks++ })
		}
		stage.UI().Add(ui.Column(s.buttons[0], s.buttons[1], s.buttons[2]))
		return nil
	})
	if err := s.game.Run("sofa"); err != nil {
		t.Fatal(err)
	}
}

// reads checks values by how they print.
func (s *sofa) reads(want string, got ...any) {
	s.t.Helper()
	if printed := strings.TrimSpace(fmt.Sprintln(got...)); printed != want {
		s.t.Fatalf("got %s, want %s", printed, want)
	}
}

// push tilts the left stick for a frame, and checks the focused button and Move.
func (s *sofa) push(pad *headless.Pad, x, y float64, want string) {
	s.t.Helper()
	pad.Tilt(key.PadLeftStick, x, y)
	s.Frames(1)
	s.reads(want, s.focused(), fmt.Sprintf("%.3g", s.move.Value()))
}

func (s *sofa) focused() int {
	for i, b := range s.buttons {
		if s.stage.UI().Focused() == &b.Node {
			return i
		}
	}
	return -1
}

func TestPadGetsBackTheSlotThatItLeft(t *testing.T) {
	onSofa(t, input.LeftStick, func(s *sofa) {
		var told []game.Pad
		s.game.OnPad(nil, func(p game.Pad) { told = append(told, p) })
		red, blue := s.PlugPad("red"), s.PlugPad("blue")
		s.push(blue, 1, 0, "-1 {1 0}")
		red.Unplug()
		blue.Unplug()
		s.PlugPad("blue")
		s.Frames(1)
		s.reads("[{2 blue true}] {0 0}", s.game.Pads(), s.move.Value())
		s.PlugPad("green")
		s.PlugPad("red")
		s.Frames(1)
		s.reads("[{1 red true} {2 blue true} {1 red false} {2 blue false} {2 blue true} {1 green true} {3 red true}]", told)
	})
}

func TestStickMovesTheFocusOnceAPushAndRepeatsWhileHeld(t *testing.T) {
	onSofa(t, input.WASD, func(s *sofa) {
		pad := s.PlugPad("pad")
		s.buttons[0].Focus()
		for _, c := range []struct {
			y       float64
			focused int
		}{{0.45, 0}, {0.55, 1}, {0.45, 1}, {0.55, 1}, {0.3, 1}, {0.55, 2}, {0, 2}} {
			s.push(pad, 0, c.y, fmt.Sprint(c.focused, " {0 0}"))
		}
		s.Frames(60)
		s.push(pad, 0, -1, "1 {0 0}")
		s.Frames(26) // just past the first repeat
		s.reads("0", s.focused())
	})
}

func TestStickStaysWithTheGameIfItOrTheDPadIsBound(t *testing.T) {
	for keys, want := range map[input.Keys[geom.Vec2]]string{input.LeftStick: "0 {0 1}", input.DPad: "0 {0 0}"} {
		onSofa(t, keys, func(s *sofa) {
			s.buttons[0].Focus()
			s.push(s.PlugPad("pad"), 0, 1, want)
		})
	}
}

func TestStickThatAControlTakesIsKeptFromTheGame(t *testing.T) {
	onSofa(t, input.LeftStick, func(s *sofa) {
		pad := s.PlugPad("pad")
		slider := ui.NewSlider("Volume", ui.Range{Max: 10, Step: 1}, 5, nil)
		s.stage.UI().Add(slider)
		slider.Focus()
		s.push(pad, 1, 0, "-1 {0 0}")
		s.push(pad, 0.3, 0, "-1 {0 0}")
		s.reads("6", slider.Value())
		s.push(pad, 0, 1, "-1 {0 1}")
	})
}

func TestPadHeldThroughLostFocusCountsOnlyOnceLetGo(t *testing.T) {
	onSofa(t, input.LeftStick, func(s *sofa) {
		pad := s.PlugPad("pad")
		s.push(pad, 1, 0, "-1 {1 0}")
		s.Blur()
		pad.Press(key.PadNorth)
		s.push(pad, 0.9, 0, "-1 {0 0}")
		s.Focus()
		s.push(pad, 1, 0, "-1 {0 0}")
		s.push(pad, 0, 0, "-1 {0 0}")
		s.push(pad, 0.6, 0, "-1 {0.5 0}")
		s.reads("0", s.jumps)
	})
}

func TestCaptureTakesOneInputBeforeTheUIAndTheGame(t *testing.T) {
	onSofa(t, input.LeftStick, func(s *sofa) {
		s.PlugPad("first")
		pad := s.PlugPad("second")
		s.buttons[0].Focus()
		s.MoveTo(700, 400)
		for _, c := range []struct {
			want string
			do   func()
		}{
			{"KeyJ 0", func() { s.Tap(key.J) }},
			{"Enter 0", func() { s.Tap(key.Enter) }},
			{"MouseRight 0", func() { s.Tap(key.MouseRight) }},
			{"WheelDown 0", func() { s.Scroll(0, 0.5); s.Scroll(0, 0.5) }},
			{"PadSouth 2", func() { pad.Tap(key.PadSouth) }},
			{"PadLeftTrigger 2", func() { pad.Pull(key.PadLeftTrigger, 0.6); pad.Pull(key.PadLeftTrigger, 1) }},
			{"PadLeftStickUp 2", func() { pad.Tilt(key.PadLeftStick, 0.3, 0); pad.Tilt(key.PadLeftStick, 0.5, -0.8) }},
		} {
			capture := s.game.CaptureInput(nil)
			c.do()
			s.Frames(1)
			s.reads(c.want+" 0 0 {0 0}", capture.Value(), capture.Player(), s.jumps, s.clicks, s.move.Value())
		}
		s.Tap(key.J)
		s.Tap(key.Enter)
		s.Frames(1)
		s.reads("1 1", s.jumps, s.clicks)
	})
}

func TestCaptureEndsWithItsOwnerALaterCaptureOrTheGame(t *testing.T) {
	onSofa(t, input.WASD, func(s *sofa) {
		var owner life.Lifetime
		first, second := s.game.CaptureInput(nil), s.game.CaptureInput(&owner)
		first.Cancel()
		s.reads("true false", errors.Is(first.Err(), fault.Cancelled), second.Done())
		s.reads("<nil> true", owner.Dispose(), second.Done())
		s.Tap(key.J)
		s.Frames(1)
		s.reads("1", s.jumps)

		var got key.Code
		s.game.SetPaused(true)
		s.game.Start(func(t *task.Task) error {
			c := s.game.CaptureInput(t)
			err := c.Wait(t)
			got = c.Value()
			return err
		})
		s.Tap(key.K)
		s.Frames(2)
		last := s.game.CaptureInput(nil)
		s.game.Close()
		s.reads("KeyK true", got, errors.Is(last.Err(), fault.Cancelled))
	})
}

func TestTypingIsOnWhileAnEditorHasTheFocusAndNoCaptureWaits(t *testing.T) {
	onSofa(t, input.WASD, func(s *sofa) {
		editor := ui.NewTextInput("Name", "", nil)
		s.stage.UI().Add(editor)
		s.Type("lost")
		editor.Focus()
		s.Frames(1)
		before, on := s.Typing()
		s.SetClipboard("ß")
		s.Type("é")
		s.Press(key.ControlLeft)
		s.Tap(key.V)
		s.Tap(key.Enter)
		s.Frames(1)
		after, _ := s.Typing()
		s.reads("true éß true", on, editor.Value(), after.X > before.X)
		s.game.CaptureInput(nil)
		s.Frames(1)
		_, on = s.Typing()
		s.reads("false", on)
	})
}
