package ebiten

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/rendererport"
)

// padButtons leaves the triggers as key.None, since they tilt.
var padButtons = [ebiten.StandardGamepadButtonMax + 1]key.Code{
	ebiten.StandardGamepadButtonRightBottom:   key.PadSouth,
	ebiten.StandardGamepadButtonRightRight:    key.PadEast,
	ebiten.StandardGamepadButtonRightLeft:     key.PadWest,
	ebiten.StandardGamepadButtonRightTop:      key.PadNorth,
	ebiten.StandardGamepadButtonFrontTopLeft:  key.PadLeftBumper,
	ebiten.StandardGamepadButtonFrontTopRight: key.PadRightBumper,
	ebiten.StandardGamepadButtonCenterLeft:    key.PadSelect,
	ebiten.StandardGamepadButtonCenterRight:   key.PadStart,
	ebiten.StandardGamepadButtonCenterCenter:  key.PadHome,
	ebiten.StandardGamepadButtonLeftStick:     key.PadLeftStick,
	ebiten.StandardGamepadButtonRightStick:    key.PadRightStick,
	ebiten.StandardGamepadButtonLeftTop:       key.PadUp,
	ebiten.StandardGamepadButtonLeftBottom:    key.PadDown,
	ebiten.StandardGamepadButtonLeftLeft:      key.PadLeft,
	ebiten.StandardGamepadButtonLeftRight:     key.PadRight,
}

var padLevers = [...]key.Code{key.PadLeftStick, key.PadRightStick, key.PadLeftTrigger, key.PadRightTrigger}

// padState is a gamepad at one tick.
type padState struct {
	down  [len(padButtons)]bool
	tilts [len(padLevers)]geom.Vec2
}

type pad struct {
	id   ebiten.GamepadID
	last padState
}

// pads follows the gamepads that have the standard layout.
type pads struct {
	known []pad
	ids   []ebiten.GamepadID
}

func (p *pads) poll(queue *rendererport.EventQueue) {
	p.ids = slices.DeleteFunc(ebiten.AppendGamepadIDs(p.ids[:0]), func(id ebiten.GamepadID) bool {
		return !ebiten.IsStandardGamepadLayoutAvailable(id)
	})
	p.known = slices.DeleteFunc(p.known, func(known pad) bool {
		gone := !slices.Contains(p.ids, known.id)
		if gone {
			queue.Add(port.Event{Kind: port.PadUnplugged, ID: int(known.id)})
		}
		return gone
	})
	for _, id := range p.ids {
		i := slices.IndexFunc(p.known, func(known pad) bool { return known.id == id })
		if i < 0 {
			i, p.known = len(p.known), append(p.known, pad{id: id})
			queue.Add(port.Event{Kind: port.PadPlugged, ID: int(id), Text: ebiten.GamepadName(id), Identity: ebiten.GamepadSDLID(id)})
		}
		p.known[i].translate(readPad(id), queue)
	}
}

func readPad(id ebiten.GamepadID) (now padState) {
	for b, code := range padButtons {
		now.down[b] = code != key.None && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b))
	}
	axis := func(a ebiten.StandardGamepadAxis) float64 { return ebiten.StandardGamepadAxisValue(id, a) }
	now.tilts = [...]geom.Vec2{
		{X: axis(ebiten.StandardGamepadAxisLeftStickHorizontal), Y: axis(ebiten.StandardGamepadAxisLeftStickVertical)},
		{X: axis(ebiten.StandardGamepadAxisRightStickHorizontal), Y: axis(ebiten.StandardGamepadAxisRightStickVertical)},
		{X: ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButtonFrontBottomLeft)},
		{X: ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButtonFrontBottomRight)},
	}
	return now
}

// translate queues the events that lead from the last state to this one.
func (p *pad) translate(now padState, queue *rendererport.EventQueue) {
	for i, tilt := range now.tilts {
		if tilt != p.last.tilts[i] {
			queue.Add(port.Event{Kind: port.PadTilt, ID: int(p.id), Code: padLevers[i], Tilt: tilt})
		}
	}
	for b, down := range now.down {
		if down != p.last.down[b] {
			queue.Add(port.Event{Kind: edge(down), ID: int(p.id), Code: padButtons[b]})
		}
	}
	p.last = now
}

func edge(down bool) port.EventKind {
	if down {
		return port.Press
	}
	return port.Release
}
