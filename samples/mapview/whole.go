package mapview

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/formats/tiled"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// The largest picture, in pixels.
const maxSide, maxPixels = 1 << 14, 1 << 26

// frame returns what Tiled's own export shows: the cells, and room on each side
// for the layer that is moved furthest that way.
func frame(m *tiled.Map) geom.Rect {
	var before, after geom.Vec2
	for _, layer := range m.Layers {
		before = geom.V(max(before.X, math.Ceil(-layer.Offset.X)), max(before.Y, math.Ceil(-layer.Offset.Y)))
		after = geom.V(max(after.X, math.Ceil(layer.Offset.X)), max(after.Y, math.Ceil(layer.Offset.Y)))
	}
	corner, size := m.Bounds.Min().Sub(before), m.Bounds.Size().Add(before).Add(after)
	return geom.R(math.Trunc(corner.X), math.Trunc(corner.Y), max(1, math.Floor(size.X)), max(1, math.Floor(size.Y)))
}

// prepareWhole asks for one transparent picture the size of the map.
func prepareWhole(launch *kit.Launch, m *tiled.Map) error {
	size := frame(m).Size()
	if max(size.X, size.Y) > maxSide || size.X*size.Y > maxPixels {
		return fmt.Errorf("the whole map is %.0fx%.0f pixels, past the limit of %d a side and %d in all: browse it without -whole",
			size.X, size.Y, maxSide, maxPixels)
	}
	launch.Still = true
	o := &launch.Options
	o.Size, o.Resolution, o.PixelRatio = image.Pt(int(size.X), int(size.Y)), size, 1
	o.Background, o.Bars = color.Transparent, color.Transparent
	return nil
}

// showWhole places the map with no objects, no parallax and no animation.
func showWhole(s *game.Stage, m *tiled.Map) error {
	for _, layer := range m.Layers {
		layer.Objects, layer.Parallax = nil, geom.V(1, 1)
	}
	s.SetTimeScale(0)
	s.View().SetCamera(graphics.Camera{Position: frame(m).Min(), Zoom: 1})
	_, err := m.Place(s.Scene, tiled.Options{})
	return err
}
