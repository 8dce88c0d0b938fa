package kit

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/motion"
	"github.com/troupe2d/troupe/core/scene"
)

// Facing is the way that a walker looks.
type Facing uint8

// The facings.
const (
	Down Facing = iota
	Up
	Right
	Left
)

// poses gives each facing its clips and its row of the sheet. Left is right, mirrored.
var poses = [...]struct {
	walk, stand string
	row         int
	ahead       geom.Vec2
}{
	Down:  {"walk down", "stand down", 0, geom.V(0, 1)},
	Up:    {"walk up", "stand up", 1, geom.V(0, -1)},
	Right: {"walk right", "stand right", 2, geom.V(1, 0)},
	Left:  {"walk left", "stand left", 2, geom.V(-1, 0)},
}

// Ahead returns one unit in that direction.
func (f Facing) Ahead() geom.Vec2 { return poses[f].ahead }

// RowClip plays one row of a sheet that is four frames wide.
func RowClip(name string, row int, fps float64) graphics.Clip {
	first := 4 * row
	return graphics.Clip{Name: name, Frames: []int{first, first + 1, first + 2, first + 3}, FPS: fps}
}

// WalkClips returns the animation that a Gait needs, from a sheet whose rows walk
// down, up and to the right.
func WalkClips(sheet *graphics.Sheet, facing Facing) *graphics.SpriteAnimation {
	var clips []graphics.Clip
	for _, pose := range poses {
		clips = append(clips, RowClip(pose.walk, pose.row, 8), graphics.Clip{Name: pose.stand, Frames: []int{4 * pose.row}})
	}
	return graphics.Animate(sheet, clips...).Play(poses[facing].stand)
}

// Gait turns its actor the way that its Motion goes, and picks the clip.
type Gait struct {
	scene.Base
	Facing Facing

	motion    *motion.Motion
	sprite    *graphics.Renderable
	animation *graphics.SpriteAnimation
}

// Attach implements the component hook.
func (g *Gait) Attach() {
	g.motion = scene.Require[*motion.Motion](g.Actor())
	g.sprite = scene.Require[*graphics.Renderable](g.Actor())
	g.animation = scene.Require[*graphics.SpriteAnimation](g.Actor())
}

// Update implements [scene.Updater].
func (g *Gait) Update(scene.Frame) {
	switch heading := g.motion.Direction; {
	case heading == geom.Vec2{}:
		g.animation.Play(poses[g.Facing].stand)
		return
	case heading.Y > math.Abs(heading.X):
		g.Facing = Down
	case -heading.Y > math.Abs(heading.X):
		g.Facing = Up
	case heading.X < 0:
		g.Facing = Left
	default:
		g.Facing = Right
	}
	g.animation.Play(poses[g.Facing].walk)
	g.sprite.SetFlip(g.Facing == Left, false)
}
