//go:build js

package page

import (
	"syscall/js"

	"github.com/troupe2d/troupe/core/port"
)

// focus keeps the page's focus where the game has its own.
type focus struct {
	// placed is the element that was last given it, and moving is set meanwhile.
	placed js.Value
	moving bool
}

func (p *Page) listenToFocus() {
	p.listen(window, "blur", func(e js.Value) {
		if e.Get("target").Equal(window) { // it may be back before the next frame
			p.setFocused(false)
		}
	})
	p.listen(p.root, "focusin", func(e js.Value) {
		target := e.Get("target")
		if p.focus.moving || target.Equal(p.focus.placed) {
			return
		}
		if el := p.mirror.find(target); el != nil {
			p.Events.Add(port.Event{Kind: port.NodeFocus, ID: el.node.ID})
		}
	})
}

func (p *Page) setFocused(focused bool) {
	if p.focused && !focused {
		p.keyboard, p.buttons = keyboard{}, 0 // the game lets go of them
	}
	p.focused = focused
	p.Events.SetFocused(focused)
}

// holder returns the element that should have the focus.
func (p *Page) holder() js.Value {
	el := p.mirror.focused
	switch {
	case el != nil && (el.isEditor() || !p.typist.on):
		return el.Value
	case p.typist.on:
		return p.typist.spare.Value
	}
	return p.root
}

// placeFocus follows a move of the game's focus. It never takes the focus from the
// rest of the page, and leaves it where a screen reader has put it until then.
func (p *Page) placeFocus() {
	if !p.focused {
		return
	}
	active := document.Get("activeElement")
	astray := active.Equal(document.Get("body")) || active.Equal(p.root) && !p.focus.placed.Equal(p.root)
	if (astray || !p.holder().Equal(p.focus.placed)) && p.owns(active) {
		p.takeFocus()
	}
}

func (p *Page) takeFocus() {
	p.focus.placed, p.focus.moving = p.holder(), true
	p.focus.placed.Call("focus", map[string]any{"preventScroll": true})
	p.focus.moving = false
	if f := p.field(); f != nil {
		f.stale = true // focusing may have moved its selection
	}
}

// refocus takes the focus afresh. That ends a composition, and inside a gesture it
// brings up a phone's keyboard.
func (p *Page) refocus() {
	p.holder().Call("blur")
	p.takeFocus()
}
