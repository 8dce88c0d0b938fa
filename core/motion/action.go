package motion

import (
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/scene"
)

// ActionMovement is the component that sets the direction of its actor's Motion,
// which it requires, from an action, in the Update phase. Disabling or removing
// it clears that direction.
type ActionMovement struct {
	scene.Base
	move   input.AxisReader[geom.Vec2] `troupe:"store"`
	scale  float64                     `troupe:"store"`
	motion *Motion
}

// ByAction returns an ActionMovement with a scale of 1. The reader must be of
// the scene that the actor joins.
func ByAction(move input.AxisReader[geom.Vec2]) *ActionMovement {
	return &ActionMovement{move: move, scale: 1}
}

// Scale returns what the action's value is multiplied by.
func (a *ActionMovement) Scale() float64 { return a.scale }

// SetScale changes it: 2 for a dash, 0 to stop. Set it in the Input phase for
// it to count in the same step.
func (a *ActionMovement) SetScale(scale float64) {
	check.NonNegative("the movement's scale", scale)
	a.scale = scale
}

// Attach implements the component hook.
func (a *ActionMovement) Attach() { a.motion = scene.Require[*Motion](a.Actor()) }

// Start implements the component hook.
func (a *ActionMovement) Start() {
	if c := a.move.Controller(); c != nil && c.Scene() != a.Scene() {
		panic(fault.New(fault.Ownership, "%v in scene %q cannot move by an action of scene %q", a.Actor(), a.Scene().Name(), c.Scene().Name()))
	}
}

// Update implements [scene.Updater].
func (a *ActionMovement) Update(scene.Frame) { a.motion.Direction = a.move.Value().Scale(a.scale) }

// OnDisable implements the component hook.
func (a *ActionMovement) OnDisable() { a.motion.Direction = geom.Vec2{} }

// Destroy implements the component hook.
func (a *ActionMovement) Destroy() { a.OnDisable() }

// Character returns a detached actor to start a player from: a Transform at
// (400, 225), a default Renderable, a Motion at DefaultSpeed, and an
// ActionMovement. With a zero reader it has no ActionMovement, and is for a
// component of one's own to steer.
func Character(move input.AxisReader[geom.Vec2]) *scene.Actor {
	actor := scene.NewActor(scene.At(400, 225), new(graphics.Renderable), new(Motion))
	if move.Controller() != nil {
		actor.Add(ByAction(move))
	}
	return actor
}
