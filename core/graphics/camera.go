package graphics

import (
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/scene"
)

// CameraFollow says how a view keeps an actor in its middle.
type CameraFollow struct {
	// Target needs a Transform. If it is nil or disposed, the camera stays put.
	Target *scene.Actor
	// Offset is added to the target's position.
	Offset geom.Vec2
	// Bounds, unless empty, is the world that the view stays inside. A world
	// smaller than the view is centred in it.
	Bounds geom.Rect
	// Smoothing is the seconds in which the camera closes 63% of the gap. Zero
	// means at once.
	Smoothing float64
}

type following struct {
	CameraFollow
	teleports uint8
}

// Camera returns the camera, which starts at (0, 0) with zoom 1.
func (v *View) Camera() Camera { return v.camera }

// SetCamera moves the camera.
func (v *View) SetCamera(c Camera) *View {
	check.Finite("the camera's position", c.Position.X, c.Position.Y)
	check.Positive("the zoom", c.Zoom)
	v.camera = c
	return v.reframed()
}

// SetZoom magnifies the view about its middle.
func (v *View) SetZoom(zoom float64) *View { return v.SetCamera(Camera{v.camera.Position, zoom}) }

// LookAt moves the camera so that a world point is in the middle.
func (v *View) LookAt(center geom.Vec2) *View {
	return v.SetCamera(Camera{center.Sub(v.framing().extent.Scale(0.5)), v.camera.Zoom})
}

// Cut makes the picture jump to where the camera is now, instead of sliding
// there between this step and the next.
func (v *View) Cut() { v.before, v.shaking.before = v.camera, v.shaking.offset }

// Follow centres the view on the target now, and at the end of every step. The
// zero value stops following.
func (v *View) Follow(follow CameraFollow) *View {
	check.NonNegative("the smoothing", follow.Smoothing)
	check.Finite("the camera's offset", follow.Offset.X, follow.Offset.Y)
	check.Finite("the camera's bounds", follow.Bounds.X, follow.Bounds.Y, follow.Bounds.W, follow.Bounds.H)
	if target := follow.Target; target != nil && !target.Disposed() {
		if target.Scene() != nil && target.Scene() != v.stage.scene {
			panic(fault.New(fault.Ownership, "a view cannot follow %v, which is in another scene", target))
		}
		scene.Require[*scene.Transform](target)
	}
	v.follow.CameraFollow = follow
	v.track(1)
	v.Cut()
	return v
}

// reframed keeps a followed view right after a change to what it frames.
func (v *View) reframed() *View {
	v.advance(0)
	if !v.sliding {
		v.Cut()
	}
	return v
}

func (v *View) advance(seconds float64) {
	target := v.target()
	switch {
	case target != nil && target.Teleports() != v.follow.teleports:
		v.track(1)
		v.Cut()
	case v.follow.Smoothing == 0:
		v.track(1)
	default:
		v.track(1 - geom.Exp(-seconds/v.follow.Smoothing))
	}
}

func (v *View) target() *scene.Transform {
	if v.follow.Target == nil {
		return nil
	}
	return v.follow.Target.Transform()
}

// track closes a fraction of the gap to the target, and keeps inside the bounds.
func (v *View) track(fraction float64) {
	target, bounds := v.target(), v.follow.Bounds
	if target == nil && bounds.Empty() {
		return
	}
	f := v.framing()
	half := f.extent.Scale(0.5)
	center := v.camera.Position.Add(half)
	if target != nil {
		v.follow.teleports = target.Teleports()
		if goal := target.WorldPosition().Add(v.follow.Offset); goal.Finite() {
			center = center.Lerp(goal, fraction)
		}
	}
	if !bounds.Empty() {
		room := bounds.Size().Sub(f.seen.Scale(1 / v.camera.Zoom))
		center = geom.Around(bounds.Center(), geom.V(max(0, room.X), max(0, room.Y))).Clamp(center)
	}
	v.camera.Position = center.Sub(half)
}
