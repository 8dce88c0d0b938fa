package sled

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/actors"
)

// From back to front.
const (
	skyDepth = iota
	ledgeDepth
	traceDepth
	railDepth
	scarfDepth
	sledDepth
	snowDepth
	pencilDepth
)

// world is all that the camera shows. What falls out of it is lost.
var world = geom.R(-200, -160, 2900, 1140)

var start = geom.V(50, 143)

// ledges are the lines of snow that the mountain comes with. The last is home.
var ledges = [...][]geom.Vec2{
	{{X: -220, Y: 50}, {X: -110, Y: 96}, {X: 10, Y: 138}, {X: 110, Y: 170}, {X: 170, Y: 186}, {X: 230, Y: 200}},
	{{X: 540, Y: 320}, {X: 620, Y: 340}, {X: 720, Y: 358}, {X: 800, Y: 370}, {X: 880, Y: 380}},
	{{X: 1210, Y: 500}, {X: 1300, Y: 528}, {X: 1400, Y: 552}, {X: 1470, Y: 564}, {X: 1530, Y: 572}},
	{{X: 1870, Y: 684}, {X: 1960, Y: 706}, {X: 2060, Y: 720}, {X: 2140, Y: 724}, {X: 2250, Y: 724}, {X: 2370, Y: 724}, {X: 2480, Y: 724}, {X: 2600, Y: 724}, {X: 2720, Y: 724}},
}

var stars = [...]geom.Vec2{{X: 400, Y: 268}, {X: 1060, Y: 385}, {X: 1720, Y: 634}}

const (
	finishLine = 2140
	// lineRadius is half the thickness of ledges and rails, which join smoothly where they share an end.
	lineRadius = 2
)

// line is the body of a straight piece of track, for an actor at the origin.
func line(from, to geom.Vec2) *actors.Body {
	return actors.NewBody(physics.Body{Kind: physics.Static, Shape: physics.Segment(from, to, lineRadius), Friction: 1})
}

// ledge draws one of the ledges, with its cliff and its trees.
type ledge struct {
	graphics.Drawing
	Number int

	outline []geom.Vec2
}

func addLedge(s *scene.Scene, number int) {
	l := &ledge{Number: number}
	l.SetDepth(ledgeDepth)
	actor, top := s.Spawn(l), ledges[number]
	for i := range top[1:] {
		s.Spawn(scene.At(0, 0), line(top[i], top[i+1])).SetParent(actor)
	}
	// The cliff is sunk under the snow, so that it stops only what falls short.
	left, right, foot := top[0].Add(geom.V(2, 14)), top[len(top)-1].Add(geom.V(-2, 14)), world.Max().Y+200
	cliff := physics.Polygon(left, right, geom.V(right.X, foot), geom.V(left.X, foot))
	s.Spawn(scene.At(0, 0), actors.NewBody(physics.Body{Kind: physics.Static, Shape: cliff, Friction: 0.5})).SetParent(actor)
}
