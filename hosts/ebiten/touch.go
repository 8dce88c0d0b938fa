//go:build !js

package ebiten

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/rendererport"
)

type finger struct {
	id int
	at geom.ScreenPoint
}

// touches follows the fingers, on the platforms where Ebitengine has them.
type touches struct {
	last, spare []finger
	ids         []ebiten.TouchID
}

func (t *touches) poll(ratio float64, queue *rendererport.EventQueue) {
	t.ids = ebiten.AppendTouchIDs(t.ids[:0])
	now := t.spare[:0]
	for _, id := range t.ids {
		x, y := ebiten.TouchPositionF(id)
		now = append(now, finger{int(id), geom.PixelPoint{X: x, Y: y}.Screen(ratio)})
	}
	t.translate(now, queue)
}

// translate queues the events that lead from the last fingers to these, which it keeps.
func (t *touches) translate(now []finger, queue *rendererport.EventQueue) {
	find := func(fingers []finger, id int) int {
		return slices.IndexFunc(fingers, func(f finger) bool { return f.id == id })
	}
	for _, f := range t.last {
		if find(now, f.id) < 0 {
			queue.Add(port.Event{Kind: port.TouchUp, ID: f.id, Position: f.at})
		}
	}
	for _, f := range now {
		if i := find(t.last, f.id); i < 0 {
			queue.Add(port.Event{Kind: port.TouchDown, ID: f.id, Position: f.at})
		} else if t.last[i].at != f.at {
			queue.Add(port.Event{Kind: port.TouchMove, ID: f.id, Position: f.at})
		}
	}
	t.last, t.spare = now, t.last
}
