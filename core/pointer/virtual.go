package pointer

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/ui"
)

// Stick returns a stick, for a UI tree, that adds to an action of c.
func Stick(name string, action input.Axis[geom.Vec2], c *input.Controller) *ui.Stick {
	action.Reader(c) // which refuses an action that c lacks
	var source *input.Source
	stick := ui.NewStick(name, func(value geom.Vec2) {
		if !c.Disposed() {
			action.Set(source, value)
		}
	})
	source = c.NewSource(stick)
	return stick
}

// Button returns a button, for a UI tree, that holds an action of c.
func Button(text string, action input.ButtonAction, c *input.Controller) *ui.HoldButton {
	action.Reader(c)
	var source *input.Source
	button := ui.NewHoldButton(text, func(held bool) {
		if !c.Disposed() {
			action.Set(source, held)
		}
	})
	source = c.NewSource(button)
	return button
}
