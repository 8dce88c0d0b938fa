package tiling

import (
	"image"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/state"
)

func init() {
	state.Builtin[Map]("troupe.Tiling")
	state.Loaded(func(m *Map, _ *state.Session) error {
		g := m.geometry
		if m.colors != nil && NewGeometry(g.shape, g.side, g.cells.X, g.cells.Y).cells != image.Pt(m.colors.Width(), m.colors.Height()) {
			return fault.New(fault.BadData, "a tiling of %v cells has another number of colours", g.cells)
		}
		return nil
	})
}
