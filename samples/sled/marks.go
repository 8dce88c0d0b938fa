package sled

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
)

func (r *rail) Draw(pen *graphics.Pen) {
	under := geom.V(0, 3)
	pen.Line(graphics.RGB(0x1d7fb8), 3, r.From.Add(under), r.To.Add(under))
	pen.Line(ice, 2*lineRadius, r.From, r.To)
	pen.Disc(ice, r.To, lineRadius)
}

// Draw shows the stars that are left and, while the sled is halted, the way that it went.
func (r *ride) Draw(pen *graphics.Pen) {
	for i := 0; i < len(r.History) && !r.Running; i += 4 {
		dot := graphics.RGBA(0xffffff90)
		if i > r.Now {
			dot = berry
		}
		pen.Disc(dot, r.History[i].Rider.Position, 1.8)
	}
	for i, at := range stars {
		if r.now().Taken&(1<<i) != 0 {
			continue
		}
		var points [10]geom.Vec2
		for j := range points {
			points[j] = at.Add(geom.Heading(float64(2*j-5) * math.Pi / 10).Scale([...]float64{13, 6}[j%2]))
		}
		pen.Disc(graphics.RGBA(0xfff0b050), at, 19)
		pen.Polygon(gold, points[:]...)
		pen.Outline(graphics.RGB(0xd98a1c), 1.2, points[:]...)
	}
}

func (p *pencil) Draw(pen *graphics.Pen) {
	if p.erasing() {
		pen.Ring(berry, 2, p.At, eraserRadius)
		return
	}
	if p.Down {
		pen.Line(ice, 2, p.Last, p.At)
	}
	at := func(along, across float64) geom.Vec2 { return p.At.Add(geom.V(along, across).Rotate(-1)) }
	pen.Polygon(graphics.RGB(0xffe3b8), at(0, 0), at(10, -3.5), at(10, 3.5))
	pen.Polygon(ink, at(0, 0), at(4, -1.4), at(4, 1.4))
	pen.Line(ice, 7, at(10, 0), at(29, 0))
	pen.Line(berry, 7, at(29, 0), at(34, 0))
}
