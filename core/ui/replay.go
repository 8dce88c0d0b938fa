package ui

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/uihost"
)

// replayable is a widget whose effect on the game a recording can repeat.
type replayable interface {
	// replay reports whether the value makes sense for the widget.
	replay(v uihost.Value) bool
}

// witness tells a recording what the player is about to do to a node. A node goes
// by its role and name, so that a replay does not depend on the layout.
func (n *Node) witness(v uihost.Value) {
	if n.tree == nil || n.tree.env.Witness == nil || n.role == RoleOption || n.disposed {
		return
	}
	act := uihost.Act{Role: n.role.String(), Name: n.Name(), Value: v}
	for _, other := range n.tree.namesakes(act) {
		if other == n {
			break
		}
		act.Namesake++
	}
	n.tree.env.Witness(driver{n.tree}, act)
}

func (t *Tree) namesakes(act uihost.Act) (all []*Node) {
	t.root.walk(func(n *Node) {
		if !n.disposed && n.role.String() == act.Role && n.Name() == act.Name {
			if d, ok := n.widget.(*Dialog); !ok || d.owner == nil {
				all = append(all, n)
			}
		}
	})
	return all
}

func (d driver) Replay(act uihost.Act) bool {
	all := d.namesakes(act)
	if act.Namesake >= len(all) {
		return false
	}
	w, ok := all[act.Namesake].widget.(replayable)
	return ok && w.replay(act.Value)
}

// valueOf holds what any control can.
func valueOf[T comparable](value T) (v uihost.Value) {
	switch x := any(value).(type) {
	case bool:
		if x {
			v.Numbers.X = 1
		}
	case int:
		v.Numbers.X = float64(x)
	case float64:
		v.Numbers.X = x
	case geom.Vec2:
		v.Numbers = x
	case string:
		v.Text = x
	}
	return v
}

func (b *Button) replay(uihost.Value) bool {
	b.act()
	return true
}

func (d *Dialog) replay(uihost.Value) bool {
	if d.onBack == nil {
		return false
	}
	d.onBack()
	return true
}

func (c *Checkbox) replay(v uihost.Value) bool {
	c.change(&c.Node, v.Numbers.X != 0)
	return true
}

func (s *Slider) replay(v uihost.Value) bool {
	s.change(&s.Node, s.limits.fit(v.Numbers.X))
	return true
}

func (s *Select) replay(v uihost.Value) bool {
	if v.Numbers.X < 0 || v.Numbers.X >= float64(len(s.options)) {
		return false
	}
	s.change(&s.Node, int(v.Numbers.X))
	return true
}

func (t *TextInput) replay(v uihost.Value) bool {
	t.change(&t.Node, oneLine(v.Text, t.maxLength))
	t.revert()
	return true
}

func (n *NumberInput) replay(v uihost.Value) bool {
	n.change(&n.Node, n.limits.fit(v.Numbers.X))
	n.revert()
	return true
}

func (b *HoldButton) replay(v uihost.Value) bool {
	b.hold(&b.byPointer, v.Numbers.X != 0)
	return true
}

func (s *Stick) replay(v uihost.Value) bool {
	s.setTilt(v.Numbers)
	return true
}
