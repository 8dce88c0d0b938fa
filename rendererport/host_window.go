package rendererport

import (
	"image"
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
)

// WindowOf describes a drawable area of the given pixels on a display of the
// given ratio. A side is a whole number of screen units if some whole number
// rounds to its pixels, so a window reports the size it was opened with.
func WindowOf(pixels image.Point, ratio float64) port.Window {
	units := func(pixels int) float64 {
		exact := float64(pixels) / ratio
		if whole := math.Round(exact); math.Round(whole*ratio) == float64(pixels) {
			return whole
		}
		return exact
	}
	return port.Window{Size: geom.V(units(pixels.X), units(pixels.Y)), Pixels: pixels, Ratio: ratio}
}
