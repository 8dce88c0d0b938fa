package actors

import (
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
)

// poseOf returns a Transform's place in the world.
func poseOf(t *scene.Transform) physics.Pose {
	if !t.Nested() {
		return physics.Pose{Position: t.Position, Angle: t.Rotation}
	}
	pose := physics.Pose{Position: t.WorldPosition(), Angle: t.Rotation}
	for up := above(t); up != nil; up = above(up) {
		pose.Angle += up.Rotation
	}
	return pose
}

// place is the inverse of poseOf.
func place(t *scene.Transform, pose physics.Pose) {
	if up := above(t); up != nil {
		inverse, ok := up.World().Invert()
		if !ok {
			return
		}
		pose = physics.Pose{Position: inverse.Point(pose.Position), Angle: pose.Angle - poseOf(up).Angle}
	}
	t.Position, t.Rotation = pose.Position, pose.Angle
}

// above returns the Transform of the nearest ancestor that has one.
func above(t *scene.Transform) *scene.Transform {
	for a := t.Actor().Parent(); a != nil; a = a.Parent() {
		if a.Transform() != nil {
			return a.Transform()
		}
	}
	return nil
}
