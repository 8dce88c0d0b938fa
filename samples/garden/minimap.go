package garden

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
)

var ink, parchment = graphics.RGB(0x251d35), graphics.RGB(0xf7ead0)

// addMinimap shows the same scene a second time, whole, in a corner of the window.
func addMinimap(s *game.Stage) {
	framed := lawn.Inset(-20)
	graphics.NewView(s.Scene).
		SetViewport(graphics.Viewport{Fraction: geom.R(0.815, 0.025, 0.17, 0.2027)}).
		SetResolution(framed.W, framed.H).
		LookAt(framed.Center())
}

// addMapMarks adds what only the minimap shows: the main view leaves this layer out.
func addMapMarks(s *game.Stage, player *scene.Actor) {
	s.Spawn(scene.At(0, 0), graphics.Filled(graphics.Circle, ink).SetSize(50, 50).SetLayer(mapMarks)).SetParent(player)
	s.Spawn(scene.At(0, 0), graphics.Filled(graphics.Circle, graphics.RGB(0xfbdd66)).SetSize(32, 32).SetLayer(mapMarks)).SetParent(player)
	border := &mapBorder{}
	border.SetLayer(mapMarks)
	s.Spawn(border)
}

// mapBorder is a Drawer: it draws for itself, with a pen.
type mapBorder struct{ graphics.Drawing }

func (*mapBorder) Draw(pen *graphics.Pen) {
	r := lawn.Inset(-10)
	corners := []geom.Vec2{r.Min(), geom.V(r.Max().X, r.Y), r.Max(), geom.V(r.X, r.Max().Y)}
	pen.Outline(ink, 20, corners...)
	pen.Outline(parchment, 10, corners...)
}
