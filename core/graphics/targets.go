package graphics

import (
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/tween"
)

// OpacityTarget returns the opacity for a tween to change, kept within 0 to 1.
func (r *Renderable) OpacityTarget() tween.Target[float64] {
	return tween.Property(r, &r.settled().Opacity, func(v float64) { r.SetOpacity(geom.Clamp(v, 0, 1)) })
}

// ColorTarget returns the fill or tint for a tween to change.
func (r *Renderable) ColorTarget() tween.Target[color.NRGBA] {
	return tween.Property(r, &r.settled().Color, func(v color.NRGBA) { r.SetColor(v) })
}

// OffsetTarget returns the draw offset for a tween to change.
func (r *Renderable) OffsetTarget() tween.Target[geom.Vec2] {
	return tween.Property(r, &r.settled().Offset, func(v geom.Vec2) { r.SetOffset(v.X, v.Y) })
}

// ScaleTarget returns the draw scale for a tween to change.
func (r *Renderable) ScaleTarget() tween.Target[geom.Vec2] {
	return tween.Property(r, &r.settled().Scale, func(v geom.Vec2) { r.SetScale(v.X, v.Y) })
}

// RotationTarget returns the draw rotation for a tween to change.
func (r *Renderable) RotationTarget() tween.Target[float64] {
	return tween.Property(r, &r.settled().Rotation, func(v float64) { r.SetRotation(v) })
}
