//go:build js

package page

import (
	"syscall/js"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/ui"
)

// mirror is an element for each of the UI's nodes, nested and placed as they are.
// No pointer can hit them, so a click on one comes from assistive technology.
type mirror struct {
	elements map[int]*element
	focused  *element
	round    int
}

// find returns the element that a DOM node is, or nil.
func (m *mirror) find(target js.Value) *element {
	if id := target.Get(idProperty); id.Type() == js.TypeNumber {
		return m.elements[id.Int()]
	}
	return nil
}

func (p *Page) listenToMirror() {
	p.mirror.elements = map[int]*element{}
	p.listen(p.root, "click", func(e js.Value) {
		if el := p.mirror.find(e.Get("target")); el != nil {
			p.Events.Add(port.Event{Kind: port.NodeActivate, ID: el.node.ID})
		}
	})
	p.listen(p.root, "input", func(e js.Value) {
		if el := p.mirror.find(e.Get("target")); el != nil && el.node.Role == ui.RoleSlider {
			p.Events.Add(port.Event{Kind: port.NodeEdit, ID: el.node.ID, Text: el.Get("value").String()})
			el.Set("value", el.node.Number) // until the game agrees
		}
	})
}

// Mirror makes the page show these nodes. It touches only what has changed.
func (p *Page) Mirror(nodes []port.Node) {
	m := &p.mirror
	m.round++
	m.focused = nil
	for _, n := range nodes {
		if el := m.elements[n.ID]; el != nil {
			el.round, el.last = m.round, nil
		}
	}
	for id, el := range m.elements {
		if el.round != m.round {
			el.Call("remove")
			delete(m.elements, id)
		}
	}
	top := element{Value: p.root}
	for _, n := range nodes {
		el, parent := m.elements[n.ID], m.elements[n.Parent]
		if el == nil {
			el = newMirrored(n)
			m.elements[n.ID] = el
		}
		if parent == nil {
			parent = &top
		}
		el.follow(parent, n.Parent)
		el.show(n, parent.node.Bounds.Min())
		if n.Role == ui.RoleOption {
			parent.attribute("role", "listbox")
		}
		if n.Focused && (m.focused == nil || el.isEditor()) { // each player may have a focus
			m.focused = el
		}
	}
	p.correctField()
}

// follow makes the element the next child of parent. One that is there already is
// not moved, which would cost it the focus.
func (el *element) follow(parent *element, parentID int) {
	before := parent.last
	parent.last = el
	if el.node.ID != 0 && el.node.Parent == parentID && el.after == before && (before == nil || !before.moved) {
		el.moved = false
		return
	}
	el.after, el.moved = before, true
	if before == nil {
		if !parent.Get("firstElementChild").Equal(el.Value) {
			parent.Call("prepend", el.Value)
		}
	} else if !before.Get("nextElementSibling").Equal(el.Value) {
		before.Call("after", el.Value)
	}
}

func place(element js.Value, box geom.Rect) {
	style(element, "left", px(box.X), "top", px(box.Y), "width", px(box.W), "height", px(box.H))
}
