package playground

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/pointer"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/actors"
)

const (
	handRadius  = 40
	handSpeed   = 320 // by the keys
	waterSpeed  = 200 // any faster, and the water would climb out of the dock
	mostDropped = 8
)

// hand follows the pointer or the keys. While it stirs, it drags along whatever is
// in its ring, by editing the world's fields.
type hand struct {
	graphics.Drawing
	At, Before, Velocity geom.Vec2
	Dropped, Stirred     int // pieces of cargo, and steps
	Cargo                []*scene.Actor
	Move                 input.AxisReader[geom.Vec2]
	Stir, Drop           input.ButtonReader

	pressed bool // no gesture outlasts a load
}

func (h *hand) press(g pointer.Gesture) {
	h.At, h.Velocity, h.pressed = world.Clamp(g.World), geom.Vec2{}, g.Button != key.MouseRight
	h.Before = h.At
}

func (h *hand) drag(g pointer.Gesture)  { h.At = world.Clamp(g.World) }
func (h *hand) release(pointer.Gesture) { h.pressed = false }
func (h *hand) stirring() bool          { return h.pressed || h.Stir.Held() }

func (h *hand) Update(f scene.Frame) {
	if f.Delta == 0 {
		return
	}
	h.At = world.Clamp(h.At.Add(h.Move.Value().Scale(f.Per(handSpeed))))
	h.Velocity, h.Before = h.Velocity.Lerp(h.At.Sub(h.Before).Scale(1/f.Delta).Limit(600), 0.5), h.At
	if h.stirring() {
		h.Stirred++
		h.stir(actors.World(h.Scene()).Fields(), min(f.Per(30), 1))
	}
	if h.Drop.Pressed() {
		h.drop()
	}
}

// grip is 1 in the middle of the ring, and 0 outside it.
func (h *hand) grip(p geom.Vec2) float64 {
	offset := p.Sub(h.At)
	return max(0, 1-offset.Dot(offset)/(handRadius*handRadius))
}

func (h *hand) stir(fields *physics.Bus, strength float64) {
	drag := func(v, p geom.Vec2) geom.Vec2 { return v.Lerp(h.Velocity, geom.Mul(strength, h.grip(p))) }

	water := physics.FluidVelocity.Edit(fields)
	for i, p := range physics.FluidPosition.Read(fields) {
		water[i] = water[i].Lerp(h.Velocity.Limit(waterSpeed), geom.Mul(strength/3, h.grip(p)))
	}
	threads, free := physics.ClothVelocity.Edit(fields), physics.ClothInverseMass.Read(fields)
	for i, p := range physics.ClothPosition.Read(fields) {
		if free[i] > 0 {
			v := drag(geom.V(threads[i].X, threads[i].Y), geom.V(p.X, p.Y))
			threads[i].X, threads[i].Y = v.X, v.Y
		}
	}
	for _, frame := range physics.GasFrame.Read(fields) {
		wind, smoke := physics.GasVelocity.Edit(fields), physics.GasSmoke.Edit(fields)
		for i := range wind {
			if grip := h.grip(frame.Center(i)); grip > 0 {
				wind[i], smoke[i] = drag(wind[i], frame.Center(i)).Limit(300), max(smoke[i], grip-0.5)
			}
		}
	}
	for c := range scene.All[*cargo](h.Scene()) { // these are drawn to the middle too, so that they can be carried
		if at := c.Actor().Transform().Position; h.grip(at) > 0 {
			c.body.SetVelocity(c.body.Velocity().Lerp(h.Velocity.Add(h.At.Sub(at).Scale(10)), strength))
		}
	}
}

func (h *hand) drop() {
	if len(h.Cargo) == mostDropped {
		h.Cargo[0].Dispose()
		h.Cargo = h.Cargo[1:]
	}
	h.Dropped++
	at := geom.R(20, 0, world.W-40, quayTop-crateSide).Clamp(h.At)
	body := addCargo(h.Scene(), [...]cargoKind{ball, crate, crate}[h.Dropped%3], at)
	body.SetSpin(h.Scene().Random("cargo").Range(-3, 3))
	h.Cargo = append(h.Cargo, body.Actor())
}

func (h *hand) Draw(pen *graphics.Pen) {
	at := h.At.Sub(h.Velocity.Scale(pen.Lag))
	if h.stirring() {
		pen.Ring(graphics.RGBA(0xffffffa0), 2, at, handRadius)
	}
	pen.Disc(graphics.RGBA(0xffffffc0), at, 3)
}
