package playground

import (
	"image/color"
	"math"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/actors"
)

type cargoKind int

const (
	crate cargoKind = iota
	ball
)

const crateSide, ballRadius = 30, 15

var spray = particle.Effect{
	Burst: 24, Shape: particle.Box(34, 0), Life: particle.Between(0.3, 0.6), Direction: geom.V(0, -1), Spread: 1.5,
	Speed: particle.Between(70, 190), Gravity: geom.V(0, 520), Size: particle.Between(3, 6),
	Colors: []color.NRGBA{graphics.RGB(0xffffff), graphics.RGBA(0xbfeeffd0), graphics.RGBA(0xbfeeff00)}, Depth: waterDepth,
}

// cargo draws a crate or a ball, and makes its noises.
type cargo struct {
	graphics.Drawing
	Kind  cargoKind
	Wet   bool
	Quiet scene.Cooldown

	body *actors.Body
}

func addCargo(s *scene.Scene, kind cargoKind, at geom.Vec2) *actors.Body {
	body := physics.Body{Shape: physics.Box(crateSide, crateSide), Density: 0.45, Friction: 0.7, Restitution: 0.1}
	if kind == ball {
		body = physics.Body{Shape: physics.Circle(ballRadius), Density: 0.25, Friction: 0.6, Restitution: 0.8}
	}
	c := &cargo{Kind: kind, Quiet: scene.Cooldown{Period: 0.15}}
	c.SetDepth(cargoDepth)
	s.Spawn(&scene.Transform{Position: at}, actors.NewBody(body), c)
	return c.body
}

func (c *cargo) Attach() { c.body = scene.Require[*actors.Body](c.Actor()) }

func (c *cargo) Phase() scene.Phase { return scene.LateUpdate }

func (c *cargo) Update(f scene.Frame) {
	at := c.Actor().Transform().Position
	pan := at.X/world.W - 0.5
	wet := dock.Contains(at) && at.Y > waterLevel-25
	if fall := c.body.Velocity().Y; wet && !c.Wet && fall > 120 {
		audio.Play(c.Scene(), splashSound).SetPan(pan).SetVolume(min(fall/400, 1))
		particle.Play(c.Scene(), geom.V(at.X, waterLevel), spray)
	}
	c.Wet = wet
	c.Quiet.Tick(f)
	for _, contact := range c.body.Contacts() {
		if hard := contact.Impulse / 150_000; hard > 0.25 && c.Quiet.Use() {
			audio.Play(c.Scene(), knockSound).SetPan(pan).SetVolume(min(hard, 1))
		}
	}
}

func (c *cargo) Draw(pen *graphics.Pen) {
	if c.Kind == ball {
		pen.Disc(cream, geom.Vec2{}, ballRadius)
		for i, colour := range [...]color.NRGBA{coral, graphics.RGB(0x2f7de0), graphics.RGB(0xffc23c)} {
			var wedge [7]geom.Vec2
			for j := range 6 {
				wedge[j] = geom.Heading(float64(10*i+j) * math.Pi / 15).Scale(ballRadius)
			}
			pen.Polygon(colour, wedge[:]...)
		}
		pen.Disc(cream, geom.Vec2{}, 3.5)
		return
	}
	const edge, frame = crateSide / 2, crateSide/2 - 2.5
	pen.Polygon(graphics.RGB(0x5c3520), geom.V(-edge, -edge), geom.V(edge, -edge), geom.V(edge, edge), geom.V(-edge, edge))
	for _, y := range [...]float64{-8, 0, 8} {
		pen.Line(graphics.RGB(0xb5743a), 7, geom.V(-frame, y), geom.V(frame, y))
	}
	pen.Line(graphics.RGB(0xd9974e), 4, geom.V(-frame, frame), geom.V(frame, -frame))
	pen.Outline(graphics.RGB(0xe8ae62), 3.5, geom.V(-frame, -frame), geom.V(frame, -frame), geom.V(frame, frame), geom.V(-frame, frame))
}
