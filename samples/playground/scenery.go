package playground

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

var (
	sky   = kit.Gradient(geom.R(0, 0, world.W, quayTop), graphics.RGB(0x25275e), graphics.RGB(0x55408a), graphics.RGB(0xb0609a), graphics.RGB(0xffa678))
	iron  = graphics.RGB(0x2a2347)
	stone = graphics.RGB(0x463e6b)
	lamp  = graphics.RGB(0xffd47a)
)

// backdrop is all that stands behind the smoke.
type backdrop struct{ graphics.Drawing }

func (*backdrop) Draw(pen *graphics.Pen) {
	pen.Mesh(sky)
	pen.Disc(graphics.RGBA(0xffd9a030), geom.V(420, 262), 52)
	pen.Disc(graphics.RGB(0xffe2ae), geom.V(420, 262), 34)
	pen.Polygon(graphics.RGB(0x9a5c92), geom.V(0, 304), geom.V(0, 246), geom.V(90, 222), geom.V(210, 262), geom.V(290, 250), geom.V(400, 288),
		geom.V(500, 270), geom.V(570, 240), geom.V(640, 256), geom.V(730, 216), geom.V(800, 238), geom.V(800, 304))
	pen.Rect(graphics.RGB(0x322b55), geom.R(dock.X, quayTop, dock.W, world.H-quayTop))
	for x := dock.X + 24; x < dock.Max().X; x += 48 {
		pen.Rect(iron, geom.R(x-3, quayTop, 6, 96))
	}

	// The smokehouse.
	pen.Rect(graphics.RGB(0x7a3b52), geom.R(64, 198, 22, 50))
	pen.Rect(iron, geom.R(61, 194, 28, 6))
	pen.Rect(graphics.RGB(0x8f4558), geom.R(22, 256, 116, 48))
	pen.Polygon(iron, geom.V(12, 258), geom.V(40, 228), geom.V(120, 228), geom.V(148, 258))
	pen.Rect(iron, geom.R(70, 272, 20, 32))
	pen.Rect(lamp, geom.R(36, 270, 18, 16))
	pen.Rect(lamp, geom.R(106, 270, 18, 16))

	// The crane.
	const left, right, tip, top = 722, 742, 512, jibY - 18
	for y := float64(jibY); y < quayTop; y += 34 {
		pen.Line(iron, 2, geom.V(left, y), geom.V(right, y+17), geom.V(left, y+34))
	}
	for x := float64(tip); x < 770; x += 26 {
		pen.Line(iron, 2, geom.V(x, jibY), geom.V(x+13, top), geom.V(x+26, jibY))
	}
	pen.Outline(iron, 3.5, geom.V(left, quayTop), geom.V(left, top), geom.V(732, 108), geom.V(right, top), geom.V(right, quayTop))
	pen.Outline(iron, 3.5, geom.V(tip, jibY), geom.V(tip+13, top), geom.V(772, top), geom.V(772, jibY))
	pen.Line(iron, 1.5, geom.V(600, top), geom.V(732, 110), geom.V(772, top))
	pen.Rect(iron, geom.R(752, jibY, 22, 18))
	pen.Disc(coral, geom.V(732, 105), 3)
}

// quays is all that stands before the water.
type quays struct{ graphics.Drawing }

func (*quays) Draw(pen *graphics.Pen) {
	pen.Line(iron, 4, geom.V(poleX-1, 56), geom.V(poleX-1, quayTop))
	pen.Disc(lamp, geom.V(poleX-1, 54), 4.5)
	pen.Line(iron, 8, bollard, geom.V(bollard.X, quayTop))
	pen.Disc(iron, bollard, 5.5)
	pen.Rect(stone, geom.R(dock.X, dock.Max().Y, dock.W, world.H-dock.Max().Y))
	for _, quay := range [...]geom.Rect{geom.R(0, quayTop, dock.X, 146), geom.R(dock.Max().X, quayTop, world.W-dock.Max().X, 146)} {
		pen.Rect(graphics.RGB(0x383159), quay)
		for row := range 5 {
			for x := quay.X - float64(row%2*21); x < quay.Max().X; x += 42 {
				if block := geom.R(x+1, float64(quayTop+8+18*row), 40, 16).Intersect(quay); !block.Empty() {
					pen.Rect(stone, block)
				}
			}
		}
		pen.Rect(graphics.RGB(0x8d7aa8), geom.R(quay.X, quayTop, quay.W, 6))
	}
}
