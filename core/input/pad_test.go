package input_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/key"
)

func newPadRig(t *testing.T, options input.Options) *rig {
	r := newRig(t, options)
	r.controls.Rebind(jump.Bind(key.PadSouth, key.PadRightTrigger, key.PadRightStickUp), move.Bind(input.WASD, input.LeftStick, input.DPad),
		zoom.Bind(input.Triggers), fly.Bind(input.Keys3D(key.PadRightStickLeft, key.PadRightStickRight, key.None, key.None, key.PadLeftTrigger, key.None)))
	return r
}

func (r *rig) moveReads(x, y float64) {
	r.t.Helper()
	r.step()
	if got := move.Reader(r.controls).Value(); got.Sub(geom.V(x, y)).Len() > 1e-12 {
		r.t.Fatalf("Move reads %v, want %v", got, geom.V(x, y))
	}
}

func TestDeadZoneIsRoundAndTheRestIsRescaled(t *testing.T) {
	r := newPadRig(t, input.Options{})
	for _, c := range [][4]float64{
		{0.14, -0.14, 0, 0},
		{0.18, 0.24, 0.075, 0.1}, // 0.3 long, an eighth of the way from 0.2 to 1
		{-0.6, 0, -0.5, 0},
		{0.6, -0.8, 0.6, -0.8},
		{1, 1, math.Sqrt2 / 2, math.Sqrt2 / 2}, // the corner of a square gate
		{7, 0, 1, 0},
	} {
		r.Pad(1).Tilt(key.PadLeftStick, geom.V(c[0], c[1]))
		r.moveReads(c[2], c[3])
	}
	r.Pad(1).Tilt(key.PadLeftStick, geom.V(0.6, 0))
	r.Press(key.A)
	r.moveReads(-0.5, 0)
}

func TestTriggersAndSticksDriveAxesOfOneAndThreeDimensions(t *testing.T) {
	r := newPadRig(t, input.Options{})
	r.Pad(1).Tilt(key.PadLeftTrigger, geom.V(1, 0))
	r.Pad(1).Tilt(key.PadRightTrigger, geom.V(0.525, 0))
	r.Pad(1).Tilt(key.PadRightStick, geom.V(0.6, 0))
	r.step()
	faulttest.Equal(t, fmt.Sprintf("%.9f %.9f", zoom.Reader(r.controls).Value(), fly.Reader(r.controls).Value()),
		"-0.500000000 {0.500000000 0.000000000 -1.000000000}")
}

func TestLeverHoldsAButtonFromHalfWayWithoutChatter(t *testing.T) {
	for part, direction := range map[key.Code]geom.Vec2{key.PadRightTrigger: {X: 1}, key.PadRightStick: {Y: -1}} {
		r := newPadRig(t, input.Options{})
		for _, c := range []struct {
			amount float64
			want   string
		}{{0.49, ""}, {0.5, "pressed held"}, {0.45, "held"}, {0.55, "held"}, {0.39, "released"}, {0.45, ""}} {
			r.Pad(1).Tilt(part, direction.Scale(c.amount))
			r.jumpReads(c.want)
		}
	}
}

func TestControllerTakesAnyPadOrOnlyItsPlayers(t *testing.T) {
	for player, want := range [][2]float64{{0.75, 0}, {0.5, 0}, {0.75, 0}, {0, 0}} {
		r := newPadRig(t, input.Options{Player: player})
		r.Pad(1).Tilt(key.PadLeftStick, geom.V(0.6, 0))
		r.Pad(2).Tilt(key.PadLeftStick, geom.V(0.8, 0))
		r.moveReads(want[0], want[1])
	}
	r := newPadRig(t, input.Options{})
	r.Pad(1).Press(key.PadSouth)
	r.Pad(2).Press(key.PadSouth)
	r.Pad(1).ReleaseAll()
	r.jumpReads("pressed held")
	r.ReleaseAll()
	r.jumpReads("released")
}

func TestPadHeldThroughAClearCountsOnlyOnceLetGo(t *testing.T) {
	for _, sees := range []bool{false, true} {
		r := newPadRig(t, input.Options{})
		pad := r.Pad(1)
		pad.Press(key.PadSouth)
		pad.Tilt(key.PadLeftStick, geom.V(0.9, 0))
		r.changeScene(input.Options{SeeHeldKeys: sees})
		pad.Tilt(key.PadLeftStick, geom.V(1, 0))
		if sees {
			r.jumpReads("held")
			r.moveReads(1, 0)
			continue
		}
		r.jumpReads("")
		r.moveReads(0, 0)
		pad.Tilt(key.PadLeftStick, geom.V(0, 1)) // as another key would
		r.moveReads(0, 1)
		pad.Tilt(key.PadLeftStick, geom.V(1, 0))
		r.moveReads(1, 0)
	}
}

func TestPlayersDeadZoneReplacesTheGamesAndIsSaved(t *testing.T) {
	r := newPadRig(t, input.Options{DeadZone: new(0.0)})
	r.Pad(1).Tilt(key.PadLeftStick, geom.V(0.75, 0))
	r.moveReads(0.75, 0)
	r.controls.SetDeadZone(0.5)
	r.moveReads(0.5, 0)
	saved := r.Bindings().Export()
	r.Bindings().Reset()
	faulttest.Equal(t, r.controls.DeadZone(), 0)

	r = newRig(t, input.Options{})
	faulttest.OK(t, r.Bindings().Import("keys.json", saved))
	r.Pad(1).Tilt(key.PadLeftStick, geom.V(0, -0.75))
	r.moveReads(0, -0.5)
	faulttest.Equal(t, fmt.Sprint(r.controls.Conflicts()), "[{PadLeftTrigger [Zoom Fly]} {PadRightTrigger [Jump Zoom]}]")

	err := r.Bindings().Import("keys.json", []byte(`{"version": 1, "deadZones": {"main": 1}}`))
	faulttest.Is(t, err, fault.BadData)
	faulttest.Equal(t, strings.Contains(err.Error(), "keys.json") && strings.Contains(err.Error(), "dead zone of 1"), true)
	faulttest.Equal(t, string(r.Bindings().Export()), string(saved))
}

func TestSetKeyChangesOneKeyAndKeepsTheRest(t *testing.T) {
	r := newRig(t, input.Options{})
	r.controls.SetKey("Move", 2, key.PadLeftStickUp)
	r.controls.SetKey("Move", 4, key.None)
	faulttest.Equal(t, keysOf(r.controls, "Move"), "[KeyA KeyD PadLeftStickUp KeyS Code(0) ArrowRight ArrowUp ArrowDown]")
	r.controls.SetKey("Zoom", 3, key.PadNorth)
	faulttest.Equal(t, keysOf(r.controls, "Zoom"), "[KeyQ KeyE Code(0) PadNorth]")
	r.controls.SetKey("Jump", 2, key.PadSouth)
	r.controls.SetKey("Jump", 0, key.None)
	faulttest.Panics(t, fault.InvalidValue, func() { r.controls.SetKey("Jump", 3, key.A) })
	faulttest.Panics(t, fault.InvalidValue, func() { r.controls.SetKey("Jump", 0, 255) })
	faulttest.Equal(t, keysOf(r.controls, "Jump"), "[MouseLeft PadSouth]")
	r.Bindings().Reset()
	faulttest.Equal(t, [4]key.Code(r.controls.Keys("Move")), [4]key.Code{key.A, key.D, key.W, key.S})
}

func TestMisusedPadPanics(t *testing.T) {
	r := newRig(t, input.Options{})
	for _, misuse := range []func(){
		func() { r.Pad(0) },
		func() { r.Pad(1).Press(key.A) },
		func() { r.Pad(1).Tilt(key.PadSouth, geom.Vec2{}) },
		func() { r.Pad(1).Tilt(key.PadLeftStick, geom.V(math.NaN(), 0)) },
		func() { r.controls.SetDeadZone(math.NaN()) },
		func() { controlsFor(r.Scene(), input.Options{Player: -1}) },
		func() { controlsFor(r.Scene(), input.Options{DeadZone: new(1.0)}) },
	} {
		faulttest.Panics(t, fault.InvalidValue, misuse)
	}
}
