package input

import (
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/key"
)

// SetKey rebinds one key of the named action and keeps the rest. Index counts as
// in [Controller.Keys], so 2 is "up" in the first set of an Axis2D. An index just
// past the end adds a key to a button, or a set to an axis; key.None takes a key away.
func (c *Controller) SetKey(action string, index int, code key.Code) {
	s := c.find(action)
	if s == nil {
		panic(c.unknown(action))
	}
	width := max(1, 2*int(s.spec.kind))
	if limit := (max(len(s.keys), len(s.defaults)) + 1) * width; index < 0 || index >= limit {
		panic(fault.New(fault.InvalidValue, "action %q has no key %d: want 0 to %d", action, index, limit-1))
	}
	// A player's file may have left the action fewer keys than the game expects.
	keys := append(slices.Clone(s.keys), make([]keyset, max(0, index/width+1-len(s.keys)))...)
	set := &keys[index/width]
	if s.spec.kind == button {
		set[1] = code
	} else {
		set[index%width] = code
	}
	checked(*set)
	if s.spec.kind == button {
		keys = slices.DeleteFunc(keys, func(set keyset) bool { return set == keyset{} })
	} else if code == key.None { // other empty sets stay, so that indices do
		keys = keys[:len(s.keys)]
	}
	c.Rebind(Binding{s.spec, keys})
}
