package input

import (
	"math"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/analog"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/key"
)

// A gamepad's usual ways to move. Sticks and triggers give an axis how far they are pushed.
var (
	LeftStick  = Keys2D(key.PadLeftStickLeft, key.PadLeftStickRight, key.PadLeftStickUp, key.PadLeftStickDown)
	RightStick = Keys2D(key.PadRightStickLeft, key.PadRightStickRight, key.PadRightStickUp, key.PadRightStickDown)
	DPad       = Keys2D(key.PadLeft, key.PadRight, key.PadUp, key.PadDown)
	Triggers   = Keys1D(key.PadLeftTrigger, key.PadRightTrigger)
)

const (
	defaultDeadZone = 0.2
	maxDeadZone     = 0.9
	triggerDeadZone = 0.05
)

// Pad is one player's gamepad among the [Devices].
type Pad struct {
	devices  *Devices
	player   int
	controls [key.PadRightStickDown - key.PadSouth + 1]control
}

// control is a pad's button or trigger, or one direction of a stick.
type control struct {
	amount      float64
	least       float64 // of amount, since the last clear
	down, fresh bool    // as a button; see Devices
}

// Pad returns a player's gamepad. Players count from 1.
func (d *Devices) Pad(player int) *Pad {
	check.Positive("the player", float64(player))
	for _, p := range d.pads {
		if p.player == player {
			return p
		}
	}
	p := &Pad{devices: d, player: player}
	d.pads = append(d.pads, p)
	return p
}

// Press puts a button down, or pushes a trigger or a stick's direction all the way.
func (p *Pad) Press(code key.Code) {
	p.control(code).set(1)
	p.devices.update()
}

// Release undoes Press.
func (p *Pad) Release(code key.Code) {
	p.control(code).set(0)
	p.devices.update()
}

// Tilt moves key.PadLeftStick or key.PadRightStick, whose up is -Y, or pulls a
// trigger by to.X. The values are raw, with no dead zone, and end at 1.
func (p *Pad) Tilt(part key.Code, to geom.Vec2) {
	check.Finite("the tilt", to.X, to.Y)
	first, n := analog.Span(part)
	if n == 0 {
		panic(fault.New(fault.InvalidValue, "%v cannot tilt: want PadLeftStick, PadRightStick or a trigger", part))
	}
	amounts := analog.Amounts(part, to)
	for i, amount := range amounts[:n] {
		p.control(first + key.Code(i)).set(amount)
	}
	p.devices.update()
}

// ReleaseAll lets go of the whole pad, as when it is unplugged.
func (p *Pad) ReleaseAll() {
	clear(p.controls[:])
	p.devices.update()
}

func (p *Pad) control(code key.Code) *control {
	if !code.Pad() {
		panic(fault.New(fault.InvalidValue, "%v is not on a gamepad", code))
	}
	return &p.controls[code-key.PadSouth]
}

func (c *control) set(amount float64) {
	down := analog.Down(c.down, amount)
	*c = control{amount: amount, least: min(c.least, amount), down: down, fresh: down && (c.fresh || !c.down)}
}

// forget makes what is pushed now count for nothing until it has been let go.
func (p *Pad) forget() {
	for i := range p.controls {
		c := &p.controls[i]
		c.least, c.fresh = c.amount, false
	}
}

// holds reports whether the code holds a button of the controller.
func (p *Pad) holds(code key.Code, c *Controller) bool {
	return p.control(code).fresh || c.seesHeldKeys && p.control(code).down
}

// push returns what the code gives an axis of the controller, from 0 to 1.
func (p *Pad) push(code key.Code, c *Controller) float64 {
	seen := func(code key.Code) float64 {
		if at := p.control(code); c.seesHeldKeys || at.least <= max(c.deadZone, analog.Rest) {
			return at.amount
		}
		return 0
	}
	if code < key.PadLeftStickLeft {
		return beyond(triggerDeadZone, seen(code))
	}
	left := code - (code-key.PadLeftStickLeft)%4
	x, y := seen(left+1)-seen(left), seen(left+3)-seen(left+2)
	length := math.Sqrt(float64(x*x) + float64(y*y))
	if length <= c.deadZone {
		return 0
	}
	return max(0, [...]float64{-x, x, -y, y}[code-left]) / length * beyond(c.deadZone, length)
}

// beyond stretches what is left outside a dead zone to run from 0 to 1.
func beyond(deadZone, amount float64) float64 {
	return geom.Clamp((amount-deadZone)/(1-deadZone), 0, 1)
}

// amount returns what a code gives an action of the controller, from 0 to 1.
// Of several pads, the one that is pushed furthest counts.
func (c *Controller) amount(code key.Code, k kind) (most float64) {
	d := c.devices
	if !code.Pad() {
		if d.fresh[code] || c.seesHeldKeys && d.down[code] {
			return 1
		}
		return 0
	}
	for _, p := range d.pads {
		switch {
		case c.player != 0 && c.player != p.player:
		case k != button:
			most = max(most, p.push(code, c))
		case p.holds(code, c):
			return 1
		}
	}
	return most
}

// DeadZone returns the radius within which the controller's sticks read zero.
func (c *Controller) DeadZone() float64 { return c.deadZone }

// SetDeadZone changes that, from 0 to 0.9, as the player's choice: like
// [Controller.Rebind], it holds in later scenes and is exported with the keys.
func (c *Controller) SetDeadZone(radius float64) {
	if err := checkDeadZone(fault.InvalidValue, radius); err != nil {
		panic(err)
	}
	b := c.devices.Bindings()
	if b.deadZones == nil {
		b.deadZones = map[string]float64{}
	}
	b.deadZones[c.name] = radius
	b.apply()
}

func checkDeadZone(code fault.Code, radius float64) error {
	if radius >= 0 && radius <= maxDeadZone {
		return nil
	}
	return fault.New(code, "a dead zone of %v: want 0 to %v", radius, maxDeadZone)
}
