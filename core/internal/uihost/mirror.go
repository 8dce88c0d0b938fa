package uihost

import "github.com/troupe2d/troupe/core/geom"

// Handle is a node as assistive technology works it. Handles are comparable, and
// do nothing while their node cannot be used.
type Handle interface {
	Activate()
	TakeFocus()
	// Edit replaces an editor's draft, or a slider's number.
	Edit(text string, caret int)
}

// Description is what port.Node says of a node, which is on a floor above.
type Description struct {
	Handle, Parent                   Handle
	Role                             uint8
	Name, Text                       string
	Bounds                           geom.Rect
	Focused, Disabled, Checked, Busy bool
	Start, End                       int
	Number, Min, Max, Step           float64
}
