package tilings

import (
	"image"
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/grid"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tiling"
)

const gap = 1

// pond makes waves on its actor's tiling, and colours each cell by its level.
type pond struct {
	scene.Base
	Level, Speed        *grid.Grid[float64]
	Trough, Calm, Crest color.NRGBA

	cells *tiling.Map
}

func addPond(s *scene.Scene, g tiling.Geometry, middle float64, trough, calm, crest uint32) *pond {
	cells := tiling.New(g.Shape(), g.Side(), grid.New[color.NRGBA](g.Width(), g.Height()))
	place := geom.Around(geom.V(middle, world.Center().Y-9), g.Size())
	cells.SetPosition(place.X, place.Y)
	cells.SetGap(gap)
	p := &pond{
		Level: grid.New[float64](g.Width(), g.Height()), Speed: grid.New[float64](g.Width(), g.Height()),
		Trough: graphics.RGB(trough), Calm: graphics.RGB(calm), Crest: graphics.RGB(crest),
	}
	s.Spawn(cells, p)
	p.splash(image.Pt(g.Width()/2, g.Height()/2))
	p.paint()
	return p
}

func (p *pond) Attach() { p.cells = scene.Require[*tiling.Map](p.Actor()) }

// splash raises a smooth heap of water around a cell.
func (p *pond) splash(cell image.Point) {
	center := p.cells.Center(cell.X, cell.Y)
	for c, level := range p.Level.All() {
		away := p.cells.Center(c.X, c.Y).Sub(center)
		p.Level.Set(c.X, c.Y, level+geom.Mul(7, geom.Exp(-away.Dot(away)/260)))
	}
}

// Update pulls each cell towards its neighbours' level, and a little towards rest.
func (p *pond) Update(f scene.Frame) {
	g := p.cells.Geometry()
	for c, level := range p.Level.All() {
		sum, count := 0.0, 0.0
		for _, next := range g.Neighbors(c.X, c.Y) {
			sum, count = sum+p.Level.Get(next.X, next.Y), count+1
		}
		speed := p.Speed.Get(c.X, c.Y)
		pull := geom.Mul(170, sum/count-level) - geom.Mul(12, level) - geom.Mul(1.1, speed)
		p.Speed.Set(c.X, c.Y, speed+f.Per(pull))
	}
	for c, speed := range p.Speed.All() {
		p.Level.Set(c.X, c.Y, p.Level.Get(c.X, c.Y)+f.Per(speed))
	}
	p.paint()
}

func (p *pond) paint() {
	for c, level := range p.Level.All() {
		if level > 0 {
			p.cells.Set(c.X, c.Y, mix(p.Calm, p.Crest, level))
		} else {
			p.cells.Set(c.X, c.Y, mix(p.Calm, p.Trough, geom.Mul(-1.6, level)))
		}
	}
}

func mix(from, to color.NRGBA, amount float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(geom.Lerp(float64(a), float64(b), min(amount, 1))) }
	return color.NRGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: 0xff}
}

// outline appends a cell's corners, in the world.
func (p *pond) outline(to []geom.Vec2, cell image.Point) []geom.Vec2 {
	to = p.cells.Geometry().AppendCorners(to, cell.X, cell.Y)
	for i := range to {
		to[i] = to[i].Add(p.cells.Origin())
	}
	return to
}
