package conformance

import (
	"fmt"
	"math"

	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/pointer"
	"github.com/troupe2d/troupe/core/port"
)

func touch() []Scenario { return []Scenario{{"two-fingers", Touch, twoFingers}} }

func twoFingers(t *trial) {
	t.ratio = 1.5
	var seen []string
	t.play(func(s *game.Stage) {
		note := func(name string, kind *event.Event[pointer.Gesture]) {
			kind.On(s.Scene, nil, func(g pointer.Gesture) {
				seen = append(seen, fmt.Sprint(name, " ", g.ID, math.Round(g.World.X), math.Round(g.World.Y)))
			})
		}
		note("down", pointer.Down)
		note("move", pointer.Move)
		note("up", pointer.Up)
	})
	for i, e := range [...]port.Event{
		{Kind: port.TouchDown, ID: 7, Position: geom.ScreenPoint{X: 20, Y: 30}},
		{Kind: port.TouchDown, ID: 8, Position: geom.ScreenPoint{X: 140, Y: 90}},
		{Kind: port.TouchMove, ID: 7, Position: geom.ScreenPoint{X: 50, Y: 40}},
		{Kind: port.TouchUp, ID: 8, Position: geom.ScreenPoint{X: 140, Y: 90}},
		{Kind: port.TouchUp, ID: 7, Position: geom.ScreenPoint{X: 50, Y: 40}},
	} {
		t.inject(e)
		t.until("the touch", func() bool { return len(seen) > i })
	}
	t.drain()
	inOrder(t, "the gestures", seen, "down 1 20 30", "down 2 140 90", "move 1 50 40", "up 2 140 90", "up 1 50 40")
}
