package ui

import (
	"cmp"
	"strconv"
)

// Role is what a node is to someone who cannot see it.
type Role uint8

// The roles.
const (
	RoleGroup Role = iota + 1
	RoleLabel
	RoleImage
	RoleButton
	RoleCheckbox
	RoleSlider
	RoleProgress
	RoleSelect
	RoleOption
	RoleTextInput
	RoleNumberInput
	RoleScroller
	RoleDialog
	RoleStick
)

var roleNames = [...]string{
	"node", "group", "label", "image", "button", "checkbox", "slider", "progress bar", "select", "option",
	"text input", "number input", "scroller", "dialog", "stick",
}

func (r Role) String() string {
	if int(r) >= len(roleNames) {
		return "Role(" + strconv.Itoa(int(r)) + ")"
	}
	return roleNames[r]
}

// Role returns what kind of node this is.
func (n *Node) Role() Role { return n.role }

// Name returns what the node is called: the name given to it or, failing that,
// the text that it shows, or else its role.
func (n *Node) Name() string { return cmp.Or(n.givenName(), n.role.String()) }

func (n *Node) givenName() string {
	if w, ok := n.widget.(interface{ Text() string }); ok && n.name == "" {
		return w.Text()
	}
	return n.name
}

// SetName sets what the node is called.
func (n *Node) SetName(name string) *Node { return restyle(n, &n.name, name) }

// Control returns the control that the node is part of, such as a *Slider, or nil
// for a plain box.
func (n *Node) Control() Element { return n.widget }

func (n *Node) String() string { return n.role.String() + " " + strconv.Quote(n.Name()) }
