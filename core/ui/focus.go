package ui

import (
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
)

type (
	// focusable is a widget that can have the focus.
	focusable interface {
		// command acts on a key, and reports whether it was one of the widget's own.
		command(c command, code key.Code) bool
	}
	// focusAware is a widget that is told when it gains and loses the focus.
	focusAware interface{ focusChanged(focused bool) }
)

// Focused returns the node that has the focus, or nil.
func (t *Tree) Focused() *Node { return t.focus }

// Blur takes the focus from whatever has it.
func (t *Tree) Blur() { t.setFocus(nil) }

// Focus gives the node the focus or, if it cannot have it, the first in it that
// can, and scrolls that into view. It does nothing unless there is one in a tree,
// shown and enabled, with no dialog in front.
func (n *Node) Focus() {
	if all := n.focusables(); len(all) > 0 {
		n.tree.setFocus(all[0])
	}
}

// focusables returns the nodes in n that can have the focus, in the order added.
func (n *Node) focusables() (all []*Node) {
	n.visit(func(each *Node) bool {
		if _, ok := each.widget.(focusable); ok && each.usable() {
			all = append(all, each)
		}
		return true
	})
	return all
}

func (t *Tree) setFocus(n *Node) {
	old := t.focus
	if n == old {
		return
	}
	t.focus, t.painted = nil, false
	t.letGoOfHold()
	if old != nil {
		if w, ok := old.widget.(focusAware); ok {
			w.focusChanged(false)
		}
	}
	if n == nil || t.focus != nil || !n.usable() { // a handler has had its own say
		return
	}
	t.focus = n
	t.claimKeys()
	if w, ok := n.widget.(focusAware); ok {
		w.focusChanged(true)
	}
	n.ScrollIntoView()
}

func (t *Tree) claimKeys() {
	t.env.Claims++
	t.claim = t.env.Claims
}

// scope returns the part of the tree that takes input: the front dialog, or all.
func (t *Tree) scope() *Node {
	for _, d := range slices.Backward(t.dialogs) {
		if !d.box.Hidden {
			return &d.Node
		}
	}
	return t.root
}

// moveFocus follows Tab or an arrow, and reports whether there is anything to focus.
// An arrow that leads to no control scrolls instead.
func (t *Tree) moveFocus(c command) bool {
	all := t.scope().focusables()
	if len(all) == 0 {
		return false
	}
	backwards := c == previous || c == up || c == left
	i := slices.Index(all, t.focus)
	switch {
	case i < 0 && backwards:
		t.setFocus(all[len(all)-1])
	case i < 0:
		t.setFocus(all[0])
	case c == next:
		t.setFocus(all[(i+1)%len(all)])
	case c == previous:
		t.setFocus(all[(i+len(all)-1)%len(all)])
	default:
		t.layOut()
		// What is scrolled out of sight comes before what lies beyond its scroller.
		for n := t.focus.parent; n != nil; n = n.parent {
			if _, scrolls := n.widget.(*Scroller); !scrolls && n != t.scope() {
				continue
			}
			if found := nearest(t.focus, n.focusables(), c.direction()); found != nil {
				t.setFocus(found)
				return true
			}
		}
		t.scrollByKey(c)
	}
	return true
}

// nearest returns the closest of the candidates in a direction. Lying to one side
// counts for more than lying far ahead.
func nearest(from *Node, candidates []*Node, direction geom.Vec2) (best *Node) {
	const sideways, slack = 4, 0.5
	a, least := from.rect(), math.Inf(1)
	gap := func(b geom.Rect, axis geom.Vec2) float64 {
		reach := a.Size().Add(b.Size()).Scale(0.5).Dot(geom.V(math.Abs(axis.X), math.Abs(axis.Y)))
		return math.Abs(b.Center().Sub(a.Center()).Dot(axis)) - reach
	}
	for _, n := range candidates {
		b := n.rect()
		ahead := gap(b, direction)
		if b.Center().Sub(a.Center()).Dot(direction) <= 0 || ahead < -slack {
			continue
		}
		if cost := ahead + geom.Mul(sideways, max(0, gap(b, direction.Perp())+slack)); cost < least-slack {
			best, least = n, cost
		}
	}
	return best
}
