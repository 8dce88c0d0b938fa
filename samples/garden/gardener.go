package garden

import (
	"math"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/motion"
	"github.com/troupe2d/troupe/core/scene"
)

var move = input.Axis2D("Move")

type facing uint8

const (
	down facing = iota
	up
	right
	left
)

// poses gives each facing its clips and its row of the sheet. Left is right, mirrored.
var poses = [...]struct {
	walk, stand string
	row         int
}{
	down:  {"walk down", "stand down", 0},
	up:    {"walk up", "stand up", 1},
	right: {"walk right", "stand right", 2},
	left:  {"walk left", "stand left", 2},
}

func addGardener(s *game.Stage, from arrival, bounds geom.Rect) *scene.Actor {
	var clips []graphics.Clip
	for _, pose := range poses {
		clips = append(clips, rowClip(pose.walk, pose.row, 8), graphics.Clip{Name: pose.stand, Frames: []int{4 * pose.row}})
	}
	// With SeeHeldKeys, a key held through a door keeps the gardener walking.
	controls := input.NewController(s.Scene, input.Options{SeeHeldKeys: true}, move.Bind(input.WASD, input.Arrows))
	return s.Add(scene.NewActor(
		scene.At(from.At.X, from.At.Y),
		upright(gardenerSheet.Frame(0), 25, 28),
		motion.New(geom.Vec2{}, 72),
		motion.ByAction(move.Reader(controls)),
		graphics.Animate(gardenerSheet, clips...).Play(poses[from.Facing].stand),
		&gardener{Facing: from.Facing, Bounds: bounds, Stood: from.At, controls: controls},
	).SetID("player"))
}

// gardener keeps the player out of obstacles and picks the clip, after Motion has
// moved the actor.
type gardener struct {
	scene.Base
	Facing facing
	Bounds geom.Rect
	Stood  geom.Vec2 // where the last step ended

	controls  *input.Controller
	body      *scene.Transform
	motion    *motion.Motion
	sprite    *graphics.Renderable
	animation *graphics.SpriteAnimation
}

func (g *gardener) Attach() {
	g.body = scene.Require[*scene.Transform](g.Actor())
	g.motion = scene.Require[*motion.Motion](g.Actor())
	g.sprite = scene.Require[*graphics.Renderable](g.Actor())
	g.animation = scene.Require[*graphics.SpriteAnimation](g.Actor())
}

func (g *gardener) Phase() scene.Phase { return scene.LateUpdate }

func (g *gardener) Update(scene.Frame) {
	// Taking one axis at a time makes the gardener slide along a wall.
	wanted := g.Bounds.Clamp(g.body.Position)
	g.stepTo(geom.V(wanted.X, g.Stood.Y))
	g.stepTo(geom.V(g.Stood.X, wanted.Y))
	g.body.Position = g.Stood

	heading := g.motion.Direction
	if heading == (geom.Vec2{}) {
		g.animation.Play(poses[g.Facing].stand)
		return
	}
	g.Facing = facingOf(heading)
	g.animation.Play(poses[g.Facing].walk)
	g.sprite.SetFlip(g.Facing == left, false)
}

func (g *gardener) stepTo(place geom.Vec2) {
	for o := range scene.All[*obstacle](g.Scene()) {
		if o.Area.Contains(place) {
			return
		}
	}
	g.Stood = place
}

func facingOf(heading geom.Vec2) facing {
	switch {
	case heading.Y > math.Abs(heading.X):
		return down
	case -heading.Y > math.Abs(heading.X):
		return up
	case heading.X < 0:
		return left
	}
	return right
}
