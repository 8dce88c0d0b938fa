package port

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/ui"
)

// Mirror is a Host that shows the UI to screen readers and the like. What the
// player does through them comes back as NodeActivate, NodeFocus and NodeEdit events.
type Mirror interface {
	// MirrorUI replaces what is shown. It is called at the end of a frame that
	// changed any of it, with the nodes in reading order, each after its parent.
	// The game reuses the slice.
	MirrorUI(nodes []Node)
}

// Node is a UI node as a [Mirror] is told of it. Boxes with no name are left
// out, and so is whatever lies behind a dialog.
type Node struct {
	// ID is above zero, and the node's own for as long as it is shown. Parent is
	// zero at the top.
	ID, Parent int
	Role       ui.Role
	// Name is empty for a dialog or a scroller that was given none.
	Name string
	// Bounds is in screen units, and may be scrolled out of sight.
	Bounds geom.Rect

	Focused, Disabled bool
	// Checked is set for a checkbox that is on, the option that is picked, and a
	// hold button that is held. Busy is set for a button whose task is running.
	Checked, Busy bool

	// Text is a label's text, a select's choice or an editor's draft. In a draft,
	// the selection lies between the byte offsets Start and End.
	Text       string
	Start, End int
	// Number is the value of a slider, a progress bar or a number input, within Range.
	Number float64
	Range  ui.Range
}
