package mapview

import (
	"math"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/formats/atlas"
)

// showAtlas lays out a card for each frame and, in rows of their own, one for
// each clip. It returns the area that they take.
func showAtlas(s *game.Stage, a *atlas.Atlas) geom.Rect {
	var card geom.Vec2
	for _, frame := range a.Frames {
		card = geom.V(max(card.X, float64(frame.Size.X)), max(card.Y, float64(frame.Size.Y)))
	}
	gap := math.Ceil(max(card.X, card.Y) / 12)
	pitch := card.Add(geom.V(gap, gap))
	// As many columns as make the whole about as wide as the window is.
	columns := int(math.Ceil(math.Sqrt(float64(2*(len(a.Frames)+len(a.Clips))) * pitch.Y / pitch.X)))
	slot := 0
	deal := func(back uint32, picture graphics.Picture) *scene.Actor {
		at := pitch.Mul(geom.V(float64(slot%columns)+0.5, float64(slot/columns)+0.5))
		slot++
		s.Spawn(scene.At(at.X, at.Y), graphics.Filled(graphics.Box, graphics.RGB(back)).SetSize(card.X, card.Y).SetDepth(-1))
		return s.Spawn(scene.At(at.X, at.Y), graphics.Sprite(picture))
	}
	rows := func() int { return (slot + columns - 1) / columns }

	for i := range a.Frames {
		deal(0x39445f, a.Sheet.Frame(i))
	}
	slot = rows() * columns
	for _, clip := range a.Clips {
		clip.Once = false
		deal(0x2f6b62, a.Sheet.Frame(clip.Frames[0])).Add(graphics.Animate(a.Sheet, clip))
	}
	size := pitch.Mul(geom.V(float64(columns), float64(rows())))
	return geom.R(0, 0, size.X, size.Y).Inset(-gap)
}
