package rendererport

import (
	"image"

	"github.com/troupe2d/troupe/core/fault"
)

// Checks refuses the arguments that every host refuses. Its value is the host's
// name, which begins each error.
type Checks string

// Window checks the Size of a port.Config.
func (c Checks) Window(size image.Point) error {
	if size.X < 1 || size.Y < 1 {
		return fault.New(fault.InvalidValue, "%s: the window's size is %dx%d, and must be at least 1x1", c, size.X, size.Y)
	}
	return nil
}

// Texture checks the size of a new texture.
func (c Checks) Texture(size image.Point, limits Limits) error {
	if most := limits.MaxTextureSize; min(size.X, size.Y) < 1 || max(size.X, size.Y) > most {
		return fault.New(fault.LimitExceeded, "%s: a texture cannot be %dx%d: its sides are from 1 to %d", c, size.X, size.Y, most)
	}
	return nil
}

// Write checks that pixels fill area, and that it is inside a texture of this size.
func (c Checks) Write(size image.Point, area image.Rectangle, pixels []byte) error {
	if !area.In(image.Rectangle{Max: size}) || len(pixels) < 4*area.Dx()*area.Dy() {
		return fault.New(fault.InvalidValue, "%s: cannot write %d bytes to %v of a texture of %v", c, len(pixels), area, size)
	}
	return nil
}

// Read checks that dst has this size and tightly packed rows.
func (c Checks) Read(size image.Point, dst *image.RGBA) error {
	if dst.Rect.Size() != size || dst.Stride != 4*size.X || len(dst.Pix) < dst.Stride*size.Y {
		return fault.New(fault.InvalidValue, "%s: cannot read %v pixels into an image of %v with stride %d", c, size, dst.Rect.Size(), dst.Stride)
	}
	return nil
}
