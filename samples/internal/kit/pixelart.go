package kit

import (
	"cmp"
	"image"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
)

// PixelArt is a Prepare for games that show 400x225 world units, at twice that
// size unless -size says otherwise.
func PixelArt(l *Launch) error {
	l.Options.Resolution = geom.V(400, 225)
	l.Options.Size = cmp.Or(l.Options.Size, image.Pt(800, 450))
	l.Options.Background = graphics.RGB(0x14122b)
	return nil
}
