package input

import (
	"slices"

	"github.com/troupe2d/troupe/core/internal/plumb"
	"github.com/troupe2d/troupe/core/scene"
)

// playing yields the actions of the scene that plays, in a fixed order.
func (b boundary) playing(yield func(*slot) bool) {
	for _, c := range b.controllers {
		for _, s := range c.slots {
			if c.scene.State() == scene.Active && !yield(s) {
				return
			}
		}
	}
}

func (b boundary) Read(f *plumb.Actions) {
	f.All, f.Presses = f.All[:0], slices.Grow(f.Presses[:0], len(b.captured))
	for s := range b.playing {
		f.All = append(f.All, plumb.Action{
			ActionID: plumb.ActionID{Controller: s.controller.name, Name: s.spec.name, Dimensions: int(s.spec.kind)},
			Value:    s.captured.value, Released: s.captured.released,
		})
	}
	for _, pressed := range b.captured {
		index := 0
		for s := range b.playing {
			if s == pressed {
				f.Presses = append(f.Presses, index)
			}
			index++
		}
	}
}

func (b boundary) Dictate(f *plumb.Actions) {
	b.captured = slices.Grow(b.captured[:0], len(f.Presses))[:len(f.Presses)]
	index := 0
	for s := range b.playing {
		s.captured = reading{value: f.All[index].Value, released: f.All[index].Released}
		for i, pressed := range f.Presses {
			if pressed == index {
				s.captured.presses++
				b.captured[i] = s
			}
		}
		index++
	}
}
