// Package tilings is three ponds, of squares, triangles and hexagons. Ripples pass
// from each cell to its neighbours, so one rule gives each pond its own look.
package tilings

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tiling"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

var (
	move   = input.Axis2D("Move")
	splash = input.Button("Splash")
	gaps   = input.Button("Gaps")
)

var world = geom.R(0, 0, 800, 450)

func play(g *game.Game, autopilot bool) error {
	g.Scene("play", func(s *game.Stage) error {
		s.View().SetBackground(graphics.RGB(0x0d1021))
		controls := s.Controls(move.Bind(input.WASD, input.Arrows), splash.Bind(key.Space, key.MouseLeft), gaps.Bind(key.G, key.MouseRight))
		finger := &finger{
			At: world.Center(), view: s.View(),
			move: move.Reader(controls), splash: splash.Reader(controls), gaps: gaps.Reader(controls),
		}
		finger.Mouse, _ = s.View().Pointer()
		finger.SetDepth(1)
		s.Spawn(finger).SetID("finger")
		finger.Ponds = []*pond{
			addPond(s.Scene, tiling.NewGeometry(tiling.Square, 12, 20, 34), 140, 0x0b3b5e, 0x14a3b8, 0xe0fff4),
			addPond(s.Scene, tiling.NewGeometry(tiling.Triangle, 16.2, 29, 29), 400, 0x3d1560, 0xd6457f, 0xffe9b0),
			addPond(s.Scene, tiling.NewGeometry(tiling.Hexagon, 7.5, 18, 36), 660, 0x0f4034, 0x5bb450, 0xfbffb8),
		}
		if autopilot {
			s.Spawn(&pilot{source: controls.NewSource(nil), finger: finger})
		}
		return nil
	})
	return g.Run("play")
}

// finger follows the mouse or the keys, and touches the cell that it is over.
type finger struct {
	graphics.Drawing
	At, Mouse geom.Vec2
	Ponds     []*pond
	Splashes  int

	view         *graphics.View
	move         input.AxisReader[geom.Vec2]
	splash, gaps input.ButtonReader
}

func (h *finger) Update(f scene.Frame) {
	if mouse, inside := h.view.Pointer(); inside && mouse != h.Mouse {
		h.At, h.Mouse = mouse, mouse
	}
	h.At = world.Clamp(h.At.Add(h.move.Value().Scale(f.Per(420))))
	for _, p := range h.Ponds {
		if h.gaps.Pressed() {
			p.cells.SetGap(gap - p.cells.Gap())
		}
		if cell, ok := p.cells.CellAt(h.At); ok && h.splash.Pressed() {
			p.splash(cell)
			h.Splashes++
		}
	}
}

// Draw marks the picked cell, and its neighbours.
func (h *finger) Draw(pen *graphics.Pen) {
	var corners [6]geom.Vec2
	for _, p := range h.Ponds {
		if cell, ok := p.cells.CellAt(h.At); ok {
			for _, next := range p.cells.Geometry().Neighbors(cell.X, cell.Y) {
				pen.Polygon(graphics.RGBA(0xffffff66), p.outline(corners[:0], next)...)
			}
			pen.Polygon(graphics.RGB(0xffffff), p.outline(corners[:0], cell)...)
			return
		}
	}
	pen.Disc(graphics.RGB(0xffffff), h.At, 3)
}

// pilot steers to a place in each pond in turn, and splashes there.
type pilot struct {
	scene.Base
	Goal   geom.Vec2
	Visits int

	finger *finger
	source *input.Source
}

func (p *pilot) Update(scene.Frame) {
	if p.Visits > 0 && p.finger.At.Dist(p.Goal) > 10 {
		move.Set(p.source, p.Goal.Sub(p.finger.At).Unit())
		return
	}
	move.Set(p.source, geom.Vec2{})
	splash.Tap(p.source)
	rng, next := p.Scene().Random("pilot"), p.finger.Ponds[[...]int{0, 1, 2, 1}[p.Visits%4]].cells
	p.Goal = next.Origin().Add(next.Geometry().Size().Mul(geom.V(rng.Range(0.3, 0.7), rng.Range(0.2, 0.8))))
	p.Visits++
}

// Sample describes the game to the launcher.
func Sample() kit.Sample {
	return kit.Sample{
		Name: "tilings", Summary: "Ripples on squares, triangles and hexagons",
		Play: play,
		Figures: func(g *game.Game) kit.Figures {
			return kit.Figures{"splashes": scene.Require[*finger](g.Current().Find("finger")).Splashes}
		},
	}
}
