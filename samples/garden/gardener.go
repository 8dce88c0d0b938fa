package garden

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/motion"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

var move = input.Axis2D("Move")

func addGardener(s *game.Stage, from arrival, bounds geom.Rect) *scene.Actor {
	// With SeeHeldKeys, a key held through a door keeps the gardener walking.
	controls := input.NewController(s.Scene, input.Options{SeeHeldKeys: true},
		move.Bind(input.WASD, input.Arrows, input.LeftStick, input.DPad), kit.PauseKeys())
	return s.Add(scene.NewActor(
		scene.At(from.At.X, from.At.Y),
		upright(gardenerSheet.Frame(0), 25, 28),
		motion.New(geom.Vec2{}, 72),
		motion.ByAction(move.Reader(controls)),
		kit.WalkClips(gardenerSheet, from.Facing),
		&kit.Gait{Facing: from.Facing},
		&gardener{Move: move.Reader(controls), Bounds: bounds, Stood: from.At},
	).SetID("player"))
}

// gardener keeps the player out of obstacles, after Motion has moved the actor.
type gardener struct {
	scene.Base
	Move   input.AxisReader[geom.Vec2]
	Bounds geom.Rect
	Stood  geom.Vec2 // where the last step ended

	body *scene.Transform
}

func (g *gardener) Attach() { g.body = scene.Require[*scene.Transform](g.Actor()) }

func (g *gardener) Phase() scene.Phase { return scene.LateUpdate }

func (g *gardener) Update(scene.Frame) {
	// Taking one axis at a time makes the gardener slide along a wall.
	wanted := g.Bounds.Clamp(g.body.Position)
	g.stepTo(geom.V(wanted.X, g.Stood.Y))
	g.stepTo(geom.V(g.Stood.X, wanted.Y))
	g.body.Position = g.Stood
}

func (g *gardener) stepTo(place geom.Vec2) {
	for o := range scene.All[*obstacle](g.Scene()) {
		if o.Area.Contains(place) {
			return
		}
	}
	g.Stood = place
}
