package sled

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/actors"
)

// seat is in the sled's frame, and neck in the rider's.
var seat, neck = geom.V(-4, -19), geom.V(-3, -5)

// crew is the group of the sled and the rider, which pass through each other.
const crew = 1

type (
	sledge struct{ graphics.Drawing }
	rider  struct{ graphics.Drawing }
)

func addSledge(s *scene.Scene) *actors.Body {
	body := actors.NewBody(physics.Body{Shape: physics.Segment(geom.V(-15, 0), geom.V(15, 0), 6), Density: 3, Friction: 0.03, Group: crew})
	look := &sledge{}
	look.SetDepth(sledDepth)
	s.Spawn(scene.At(0, 0), body, look)
	return body
}

func addRider(s *scene.Scene) *actors.Body {
	body := actors.NewBody(physics.Body{Shape: physics.Segment(geom.V(0, -11), geom.V(0, 5), 7), Density: 0.4, Friction: 0.7, Restitution: 0.2, Group: crew})
	look := &rider{}
	look.SetDepth(sledDepth)
	s.Spawn(scene.At(0, 0), body, look)
	return body
}

func addScarf(s *scene.Scene, at geom.Vec2) *actors.Cloth {
	scarf := actors.NewChain(physics.Chain{From: at, To: at.Add(geom.V(-30, 0)), Links: 8, Pins: []int{0}}, 4, berry, snow, berry, snow, berry)
	scarf.SetDepth(scarfDepth)
	s.Spawn(scarf)
	return scarf
}

func (*sledge) Draw(pen *graphics.Pen) {
	pen.Line(ink, 2, geom.V(-12, -4), geom.V(-12, 5))
	pen.Line(ink, 2, geom.V(8, -4), geom.V(8, 5))
	pen.Line(ink, 2.4, geom.V(-21, 5), geom.V(15, 5), geom.V(20, 3), geom.V(22.5, -1), geom.V(22, -5), geom.V(19, -7.5))
	pen.Line(timber, 4, geom.V(-19, -4), geom.V(16, -4))
}

func (*rider) Draw(pen *graphics.Pen) {
	coat := graphics.RGB(0xffb238)
	pen.Line(graphics.RGB(0x34407c), 5.5, geom.V(0, 9.5), geom.V(9, 5), geom.V(15, 10))
	pen.Line(ink, 4.5, geom.V(14.5, 12), geom.V(18.5, 6.5))
	pen.Line(coat, 12, geom.V(0, 0), geom.V(-1, 7))
	pen.Disc(coat, geom.V(-1, 7), 6)
	pen.Disc(coat, geom.V(0, 0), 6)
	pen.Line(graphics.RGB(0xe08a1e), 4, geom.V(0, -1), geom.V(4, 3), geom.V(10, 1))
	pen.Disc(berry, geom.V(11, 1), 2.5)
	pen.Disc(graphics.RGB(0xffd9b8), geom.V(1, -11), 6)
	pen.Disc(ink, geom.V(4.2, -10.6), 0.9)
	pen.Polygon(berry, geom.V(-5.5, -12), geom.V(-5, -17), geom.V(-2, -20.5), geom.V(3.5, -19), geom.V(6.5, -15))
	pen.Line(snow, 2.6, geom.V(-5.8, -12), geom.V(7, -14.6))
	pen.Disc(snow, geom.V(-3, -21.5), 2.6)
	pen.Line(berry, 4, geom.V(-4.5, -5), geom.V(5, -4.5))
}
