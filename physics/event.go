package physics

import (
	"slices"

	"github.com/troupe2d/troupe/core/fault"
)

// An Action is what an event does.
type Action string

// The actions, and what each takes from its [Event].
const (
	DoSet          Action = "set"           // the parameter Name to Value
	DoOverride     Action = "override"      // the same, for that one step
	DoAdd          Action = "add"           // Primitive
	DoRemove       Action = "remove"        // the primitive ID
	DoAddDomain    Action = "add-domain"    // Name, with the algorithm Value
	DoRemoveDomain Action = "remove-domain" // Name
	DoSetAlgorithm Action = "set-algorithm" // of the domain Name to Value
	DoAttach       Action = "attach"        // the coupling Name
	DoDetach       Action = "detach"        // the coupling Name
)

// An Event is a change to make at the start of a step.
type Event struct {
	Step        int // when World.Steps is this, or at once if it is past
	Do          Action
	Name, Value string
	ID          ID
	Primitive   Primitive
}

// A StoredEvent is an event as a snapshot holds it. To add a primitive, Name is
// its domain.
type StoredEvent struct {
	Step        int
	Do          Action
	Name, Value string
	Item        Item
}

// Schedule queues an event, after others of the same step. Names, values and
// primitives are checked now. If it fails when its time comes, Step says so.
func (w *World) Schedule(e Event) (err error) {
	stored := StoredEvent{max(e.Step, w.steps), e.Do, e.Name, e.Value, Item{ID: e.ID}}
	if e.Do == DoAdd {
		if stored.Item, err = encode(0, e.Primitive); err != nil {
			return err
		}
		stored.Name = e.Primitive.Domain()
	}
	if _, err := w.action(stored); err != nil {
		return err
	}
	at := len(w.events)
	for at > 0 && w.events[at-1].Step > stored.Step {
		at--
	}
	w.events = slices.Insert(w.events, at, stored)
	return nil
}

// action checks an event against the registry, and returns what carries it out.
func (w *World) action(e StoredEvent) (func() error, error) {
	setting := Setting{e.Name, e.Value}
	switch e.Do {
	case DoSet, DoOverride:
		return func() error { return w.params.Set(setting) }, w.params.fresh().Set(setting)
	case DoAdd:
		d, err := find(w.registry.domains, "domain", e.Name)
		if err != nil {
			return nil, err
		}
		it, err := d.decode(e.Item)
		return func() error { _, err := w.Add(it.primitive); return err }, err
	case DoRemove:
		return func() error { return w.Remove(e.Item.ID) }, nil
	case DoAddDomain:
		_, err := w.newDomain(e.Name, e.Value)
		return func() error { return w.AddDomain(e.Name, e.Value) }, err
	case DoSetAlgorithm:
		_, err := w.newDomain(e.Name, e.Value)
		return func() error { return w.SetAlgorithm(e.Name, e.Value) }, err
	case DoRemoveDomain:
		_, err := find(w.registry.domains, "domain", e.Name)
		return func() error { return w.RemoveDomain(e.Name) }, err
	case DoAttach:
		_, err := find(w.registry.couplings, "coupling", e.Name)
		return func() error { return w.Attach(e.Name) }, err
	case DoDetach:
		_, err := find(w.registry.couplings, "coupling", e.Name)
		return func() error { return w.Detach(e.Name) }, err
	}
	return nil, fault.New(fault.NotFound, "no action is named %q; known: add, add-domain, attach, detach, override, remove, remove-domain, set, set-algorithm", e.Do)
}

// runEvents carries out what is due, and returns the settings that undo its
// overrides.
func (w *World) runEvents() (undo []Setting) {
	for len(w.events) > 0 && w.events[0].Step <= w.steps {
		e := w.events[0]
		w.events = w.events[1:]
		switch e.Do {
		case DoOverride:
			old, _ := w.params.Text(e.Name)
			undo = slices.Insert(undo, 0, Setting{e.Name, old})
		case DoSet: // it outlasts an override of the same step
			undo = slices.DeleteFunc(undo, func(s Setting) bool { return s.Name == e.Name })
		}
		do, err := w.action(e)
		if err == nil {
			err = do()
		}
		if err != nil {
			w.failures = append(w.failures, fault.Wrap(codeOf(err), err, "the event %q of step %d failed", e.Do, e.Step))
		}
	}
	return undo
}
