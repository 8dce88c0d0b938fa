package actors

import (
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
)

func (b *Body) enter() {
	b.note()
	body := b.body
	body.Position, body.Angle = b.placed.Position, b.placed.Angle
	b.id = b.keeper.add(body)
	b.keeper.byID[b.id] = b
}

func (b *Body) leave() {
	if b.id == 0 || b.keeper == nil {
		return
	}
	if b.keeper.ended() {
		b.id = 0
		return
	}
	b.body.Velocity, b.body.Spin = b.Velocity(), b.Spin()
	b.keeper.remove(b.id)
	delete(b.keeper.byID, b.id)
	b.id = 0
}

// beforeStep tells the world what the game has done to the actor.
func (b *Body) beforeStep(dt float64) {
	switch {
	case !b.Active():
		b.leave()
		return
	case b.id == 0:
		b.enter()
		return
	}
	was, teleports := b.placed, b.teleports
	b.note()
	pose := b.placed
	if pose == was {
		return
	}
	checkFinite("position", pose.Position)
	checkFinite("rotation", geom.V(pose.Angle, 0))
	if b.body.Kind != physics.Kinematic || dt == 0 || b.teleports != teleports {
		set(b, physics.RigidPose, new(physics.Pose), pose)
		return
	}
	from, velocity, spin := get(b, physics.RigidPose, pose), b.Velocity(), b.Spin()
	b.SetVelocity(pose.Position.Sub(from.Position).Scale(1 / dt))
	b.SetSpin(math.Remainder(pose.Angle-from.Angle, 2*math.Pi) / dt)
	b.steered, b.body.Velocity, b.body.Spin = true, velocity, spin
}

// arrive ends a step in which the body was steered. It is where the game put it,
// but for rounding and whole turns.
func (b *Body) arrive() {
	b.steered = false
	b.SetVelocity(b.body.Velocity)
	b.SetSpin(b.body.Spin)
	set(b, physics.RigidPose, new(physics.Pose), poseOf(b.transform))
}

// afterStep brings the Transform up to date, given the rigid fields.
func (b *Body) afterStep(ids []physics.ID, poses []physics.Pose) {
	row, ok := b.rowIn(ids)
	if b.transform.Nested() { // its ancestors must be in place first
		for a := b.Actor().Parent(); a != nil; a = a.Parent() {
			if up, has := scene.Get[*Body](a); has {
				up.afterStep(ids, poses)
				break
			}
		}
		b.note()
	}
	if ok && poses[row] != b.placed {
		place(b.transform, poses[row])
		b.note()
	}
}

func (b *Body) note() { b.placed, b.teleports = poseOf(b.transform), b.transform.Teleports() }

// row finds the body in the rigid fields, which an inert domain does not have.
func (b *Body) row() (int, bool) {
	if b.id == 0 || b.keeper == nil {
		return 0, false
	}
	return b.rowIn(physics.RigidItem.Read(b.keeper.physics.Fields()))
}

func (b *Body) rowIn(ids []physics.ID) (row int, ok bool) {
	if b.lastRow < len(ids) && ids[b.lastRow] == b.id {
		return b.lastRow, true
	}
	b.lastRow, ok = slices.BinarySearch(ids, b.id)
	return b.lastRow, ok
}

func get[T any](b *Body, field physics.Field[T], otherwise T) T {
	if row, ok := b.row(); ok {
		return field.Read(b.keeper.physics.Fields())[row]
	}
	return otherwise
}

func set[T any](b *Body, field physics.Field[T], otherwise *T, value T) {
	if row, ok := b.row(); ok {
		field.Edit(b.keeper.physics.Fields())[row] = value
	} else {
		*otherwise = value
	}
}
