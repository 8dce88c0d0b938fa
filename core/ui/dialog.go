package ui

import (
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/flex"
)

// Dialog covers the window and centres its content. While it is open, nothing
// behind it can be clicked or focused. Keys that it has no use for still reach
// the game. Dispose closes it, and gives the focus back.
type Dialog struct {
	Node
	onBack  func()
	clear   bool   // no scrim
	arrange func() // if set, places the content after each layout
}

// Open shows content in a dialog in front of everything in the tree, and focuses
// its first control. Escape or a pad's east button calls onBack, which may be nil.
func (t *Tree) Open(content Element, onBack func()) *Dialog {
	d := &Dialog{onBack: onBack}
	d.init(d, RoleDialog, "")
	d.box.Direction = flex.Stack
	t.Add(d.SetAlign(Center).Add(content))
	before := t.focus
	t.dialogs = append(t.dialogs, d)
	d.OnDispose(func() {
		t.dialogs = slices.DeleteFunc(t.dialogs, func(other *Dialog) bool { return other == d })
		if before != nil && t.focus == nil {
			before.Focus()
		}
	})
	t.dropUnusable()
	d.Focus()
	return d
}

// press closes a list that drops down. Any other dialog waits for its buttons.
func (d *Dialog) press(at geom.Vec2) {
	if d.clear && len(d.children) > 0 && !d.children[0].rect().Contains(at) {
		d.onBack()
	}
}

func (d *Dialog) drag(geom.Vec2) {}
func (d *Dialog) release(bool)   {}
