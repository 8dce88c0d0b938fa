// Package key names what a player can press: keys, mouse buttons, the wheel and
// a gamepad's buttons and sticks.
//
// A key is named for its physical place, by its W3C "code" name, so W is the
// key above S on every layout.
package key

import (
	"iter"
	"slices"
	"strconv"

	"github.com/troupe2d/troupe/core/fault"
)

// Code is a key, a mouse button, a gamepad's button, or a direction of the wheel or a stick.
type Code uint8

// All yields every code but None.
func All() iter.Seq[Code] {
	return func(yield func(Code) bool) {
		for c := None + 1; c < count && yield(c); c++ {
		}
	}
}

// Valid reports whether c is one of the codes, other than None.
func (c Code) Valid() bool { return c > None && c < count }

// Keyboard reports whether c is on the keyboard.
func (c Code) Keyboard() bool { return c > None && c < MouseLeft }

// Pad reports whether c is on a gamepad.
func (c Code) Pad() bool { return c >= PadSouth && c < count }

// String returns the code's name, such as "KeyW", "ArrowUp" or "MouseLeft".
func (c Code) String() string {
	if !c.Valid() {
		return "Code(" + strconv.Itoa(int(c)) + ")"
	}
	return names[c]
}

// MarshalText returns the code's name, which is empty for None.
func (c Code) MarshalText() ([]byte, error) {
	if c >= count {
		return nil, fault.New(fault.InvalidValue, "%v is not a key", c)
	}
	return []byte(names[c]), nil
}

// UnmarshalText sets c from a name that MarshalText gives.
func (c *Code) UnmarshalText(name []byte) error {
	i := slices.Index(names[:], string(name))
	if i < 0 {
		return fault.New(fault.BadData, `unknown key %.40q: want a name such as "KeyW", "ArrowUp" or "MouseLeft"`, name)
	}
	*c = Code(i)
	return nil
}
