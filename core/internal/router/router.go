// Package router decides who gets each piece of a host's input: the UI, a virtual
// control, or the world and the game's actions.
package router

import (
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/internal/plumb"
	"github.com/troupe2d/troupe/core/internal/uihost"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/scene"
)

// Router routes one game's input.
type Router struct {
	Env     *plumb.Env
	Devices *input.Devices

	scene    *scene.Scene
	trees    []uihost.Tree // front to back
	down     [256]bool
	gestures []*gesture
	mouse    geom.ScreenPoint
	hasMouse bool // false until it moves, and again after a touch
	typing   bool
	paused   bool
}

// Use sets the scene that plays, which may be nil, and the trees from front to
// back. Gestures that were meant for another scene go nowhere from then on.
func (r *Router) Use(s *scene.Scene, trees ...uihost.Tree) {
	if s != r.scene {
		for _, g := range r.gestures {
			g.world.View = nil
		}
	}
	r.scene, r.trees = s, append(r.trees[:0], trees...)
}

// Held reports whether a key is physically down, whoever took it.
func (r *Router) Held(code key.Code) bool { return r.down[code] }

// Take routes an event of the keyboard or a pointer, and ignores any other.
func (r *Router) Take(e port.Event) {
	if !geom.Vec2(e.Position).Finite() || !e.Scroll.Finite() {
		return
	}
	r.notice()
	switch e.Kind {
	case port.Press:
		if !e.Repeat && e.Code.Valid() && !r.down[e.Code] {
			r.press(e.Code)
		}
	case port.Release:
		r.release(e.Code)
	case port.PointerMove:
		r.moveMouse(e.Position)
	case port.Wheel:
		if !slices.ContainsFunc(r.trees, func(t uihost.Tree) bool { return t.Scroll(r.mouse, e.Scroll) }) {
			r.Devices.Scroll(e.Scroll)
		}
	case port.TouchDown, port.TouchMove, port.TouchUp, port.TouchCancel:
		r.touch(e)
	case port.Text, port.Compose:
		if t := r.typist(); t != nil && e.Kind == port.Text {
			t.Type(e.Text)
		} else if t != nil {
			t.Compose(e.Text, e.Caret)
		}
	}
}

// Settle follows up a frame's events, or whatever else has changed the UI.
func (r *Router) Settle() {
	r.notice()
	covered := !r.hasMouse || slices.ContainsFunc(r.gestures, func(g *gesture) bool { return g.tree == nil })
	for _, t := range r.trees {
		covered = t.Hover(r.mouse, covered) || covered
	}
}

// notice acts on a pause or an editor's focus having come or gone.
func (r *Router) notice() {
	if r.paused != r.Env.Paused {
		r.paused = r.Env.Paused
		r.cancel(func(g *gesture) bool { return g.tree == nil || g.virtual })
	}
	typing := r.typist() != nil
	if typing && !r.typing {
		for code := range key.All() {
			if code.Keyboard() {
				r.Devices.Release(code)
			}
		}
	}
	r.typing = typing
}

// LetGo ends all that is held, as when the window loses the focus.
func (r *Router) LetGo() {
	r.cancel(func(*gesture) bool { return true })
	r.down, r.gestures, r.hasMouse = [256]bool{}, nil, false
	for _, t := range r.trees {
		t.LetGo()
	}
	r.Devices.ReleaseAll()
}

func isMouseButton(code key.Code) bool { return code >= key.MouseLeft && code <= key.MouseForward }

func (r *Router) press(code key.Code) {
	r.down[code] = true
	if isMouseButton(code) {
		r.hasMouse = true
		r.begin(&gesture{id: uihost.Mouse, button: code}, r.mouse)
	} else if !r.offerKey(code) {
		r.Devices.Press(code)
	}
}

// offerKey gives a key to the tree in charge or, if none is, to each from the back.
func (r *Router) offerKey(code key.Code) bool {
	if t := r.inCharge(); t != nil {
		return t.Press(code)
	}
	for _, t := range slices.Backward(r.trees) {
		if t.Press(code) {
			return true
		}
	}
	return false
}

// inCharge returns the front tree that has a dialog or the focus.
func (r *Router) inCharge() uihost.Tree {
	for _, t := range r.trees {
		if t.Modal() || t.HasFocus() {
			return t
		}
	}
	return nil
}

func (r *Router) typist() uihost.Tree {
	if t := r.inCharge(); t != nil {
		if _, ok := t.Typing(); ok {
			return t
		}
	}
	return nil
}

// Typing returns the caret of the editor that takes the keys, if there is one.
func (r *Router) Typing() (caret geom.Rect, ok bool) {
	if t := r.inCharge(); t != nil {
		return t.Typing()
	}
	return geom.Rect{}, false
}

func (r *Router) release(code key.Code) {
	r.down[code] = false
	if isMouseButton(code) {
		r.end(r.find(uihost.Mouse, code), r.mouse, false)
		return
	}
	for _, t := range r.trees {
		t.Release(code)
	}
	r.Devices.Release(code)
}
