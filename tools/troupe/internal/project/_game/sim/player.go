package sim

import (
	"math"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/motion"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/formats/tiled"
)

const (
	walkSpeed   = 80                        // units a second
	playerLayer = collide.DefaultLayer << 1 // solid tiles are on the default one
)

var playerSheet = graphics.GridSheet(asset.ImageFile("player.png"), graphics.Grid{Width: 20, Height: 28})

// newPlayer returns an actor that walks on the Move action, and that solid tiles stop.
func newPlayer(o tiled.Object, controls *input.Controller) *scene.Actor {
	return o.Actor().SetID("player").Add(
		graphics.Sprite(playerSheet.Frame(0)).SetPivot(0.5, 0.9),
		graphics.Animate(playerSheet,
			graphics.Clip{Name: "stand", Frames: []int{0}},
			graphics.Clip{Name: "down", Frames: []int{1, 2, 3, 0}},
			graphics.Clip{Name: "up", Frames: []int{5, 6, 7, 4}},
			graphics.Clip{Name: "across", Frames: []int{9, 10, 11, 8}},
		),
		motion.New(geom.Vec2{}, walkSpeed),
		motion.ByAction(move.Reader(controls)),
		collide.Solid(collide.Circle(5)).SetLayer(playerLayer),
		collide.Dynamic(1),
		&gait{},
	)
}

// gait picks the clip that suits the way its actor is going. A component is a struct
// that embeds scene.Base, with the hooks that it needs.
type gait struct {
	scene.Base
	motion    *motion.Motion
	sprite    *graphics.Renderable
	animation *graphics.SpriteAnimation
}

func (g *gait) Attach() {
	g.motion = scene.Require[*motion.Motion](g.Actor())
	g.sprite = scene.Require[*graphics.Renderable](g.Actor())
	g.animation = scene.Require[*graphics.SpriteAnimation](g.Actor())
}

func (g *gait) Update(scene.Frame) {
	heading := g.motion.Direction
	switch {
	case heading == geom.Vec2{}:
		g.animation.Play("stand")
	case heading.Y > math.Abs(heading.X):
		g.animation.Play("down")
	case -heading.Y > math.Abs(heading.X):
		g.animation.Play("up")
	default:
		g.animation.Play("across")
	}
	g.sprite.SetFlip(heading.X < 0, false)
}
