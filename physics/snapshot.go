package physics

import (
	"cmp"
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics/internal/plain"
)

// A Snapshot is a whole world as plain data, which any encoder can store.
type Snapshot struct {
	Schema    int
	Steps     int
	Time      float64
	LastID    ID
	Settings  []Setting // those that differ from the defaults
	Domains   []DomainSnapshot
	Couplings []CouplingSnapshot
	Events    []StoredEvent
}

// A DomainSnapshot is a domain's description and its solver's state.
type DomainSnapshot struct {
	Name, Algorithm string
	Failure         string // why it is inert, if it is
	Items           []Item
	State           []byte
}

// A CouplingSnapshot is an attached coupling.
type CouplingSnapshot struct {
	Name  string
	State []byte
}

// Snapshot copies the world.
func (w *World) Snapshot() Snapshot {
	w.flush()
	s := Snapshot{Schema: schemaVersion, Steps: w.steps, Time: w.time, LastID: w.lastID, Settings: w.params.changed(), Events: slices.Clone(w.events)}
	for _, d := range w.domains {
		saved := DomainSnapshot{Name: d.Name, Algorithm: d.algorithm.Name, Items: make([]Item, len(d.items))}
		for i := range d.items {
			saved.Items[i] = d.items[i].Item
		}
		if d.err != nil {
			saved.Failure = d.err.Error()
		} else {
			saved.State = w.state.save(d.solver)
		}
		s.Domains = append(s.Domains, saved)
	}
	for _, c := range w.couplings {
		saved := CouplingSnapshot{Name: c.Name}
		if stateful, ok := c.impl.(Stateful); ok {
			saved.State = w.state.save(stateful)
		}
		s.Couplings = append(s.Couplings, saved)
	}
	return s
}

// Restore replaces everything in the world with a snapshot, of this world or
// another, or returns an error and changes nothing.
func (w *World) Restore(s Snapshot) error {
	if err := w.ready(); err != nil {
		return err
	}
	if s.Schema != schemaVersion {
		return fault.New(fault.Unsupported, "the physics snapshot has schema %d, and this version reads %d", s.Schema, schemaVersion)
	}
	// Solvers keep the store that they are given, so it is changed in place.
	before := w.params.values
	w.params.values = slices.Clone(w.params.initial)
	if err := w.restore(s); err != nil {
		w.params.values = before
		return fault.Wrap(fault.BadData, err, "cannot restore the physics snapshot")
	}
	return nil
}

func (w *World) restore(s Snapshot) error {
	if err := cmp.Or(
		must(s.Steps >= 0 && s.Time >= 0 && geom.Finite(s.Time), "it is at step %d and time %v", s.Steps, s.Time),
		must(s.LastID < maxID, "its last ID is %d", s.LastID),
		must(slices.IsSortedFunc(s.Events, func(a, b StoredEvent) int { return cmp.Compare(a.Step, b.Step) }), "its events are out of order"),
		w.params.Set(s.Settings...),
	); err != nil {
		return err
	}
	var domains []*domain
	for i, saved := range s.Domains {
		if i > 0 && saved.Name <= s.Domains[i-1].Name {
			return must(false, "its domains are out of order")
		}
		d, err := w.restoreDomain(saved, s.LastID)
		if err != nil {
			return fault.Wrap(codeOf(err), err, "domain %q", saved.Name)
		}
		for _, other := range domains {
			for _, it := range d.items {
				if _, taken := other.index(it.ID); taken {
					return must(false, "the ID %d is in both %s and %s", it.ID, other.Name, d.Name)
				}
			}
		}
		domains = append(domains, d)
	}
	var couplings []*coupling
	for _, saved := range s.Couplings {
		c, err := w.newCoupling(saved.Name, domains, couplings, w.params)
		if err != nil {
			return err
		}
		if stateful, ok := c.impl.(Stateful); ok {
			if err := w.state.load(stateful, saved.State); err != nil {
				return fault.Wrap(codeOf(err), err, "coupling %q", saved.Name)
			}
		}
		couplings = append(couplings, c)
	}
	for _, e := range s.Events {
		if _, err := w.action(e); err != nil {
			return err
		}
	}
	w.domains, w.couplings, w.events = domains, couplings, slices.Clone(s.Events)
	w.steps, w.time, w.lastID, w.failures = s.Steps, s.Time, s.LastID, nil
	return nil
}

func (w *World) restoreDomain(saved DomainSnapshot, last ID) (*domain, error) {
	d, err := w.newDomain(saved.Name, saved.Algorithm)
	if err != nil {
		return nil, err
	}
	live, previous := w.domain(saved.Name), ID(0)
	for _, stored := range saved.Items {
		if stored.ID <= previous || stored.ID > last {
			return nil, must(false, "the ID %d is out of order", stored.ID)
		}
		previous = stored.ID
		if live != nil { // a rewind has mostly the same items, and need not parse them
			if at, ok := live.index(stored.ID); ok && live.items[at].Item == stored && live.items[at].needs == nil {
				d.items = append(d.items, live.items[at])
				continue
			}
		}
		it, err := d.acceptStored(stored)
		if err != nil {
			return nil, err
		}
		d.items = append(d.items, it)
	}
	if saved.Failure != "" {
		d.err = fault.New(fault.InvalidState, "%s", saved.Failure)
		return d, nil
	}
	if err := w.build(d, w.params); err != nil {
		return nil, err
	}
	return d, w.state.load(d.solver, saved.State)
}

// Checksum returns a number that covers all that a snapshot holds.
func (w *World) Checksum() uint64 {
	w.flush()
	s := &w.state
	s.mode, s.sum = hashing, 0
	add := func(word uint64, texts ...string) {
		s.sum = plain.Mix(s.sum, word)
		for _, text := range texts {
			s.sum = plain.MixText(s.sum, text)
		}
	}
	add(uint64(w.steps))
	add(math.Float64bits(w.time))
	add(uint64(w.lastID))
	for i, x := range w.params.values {
		if w.params.differs(i) {
			add(math.Float64bits(x), w.params.specs[i].Name)
		}
	}
	for _, d := range w.domains {
		add(uint64(len(d.items)), d.Name, d.algorithm.Name)
		for i := range d.items {
			add(d.items[i].digest)
		}
		if d.err == nil {
			add(1)
			d.solver.State(s)
		}
	}
	for _, c := range w.couplings {
		add(0, c.Name)
		if stateful, ok := c.impl.(Stateful); ok {
			stateful.State(s)
		}
	}
	for _, e := range w.events {
		add(uint64(e.Step), string(e.Do), e.Name, e.Value)
		add(uint64(e.Item.ID), e.Item.Type, e.Item.JSON)
	}
	return s.sum
}
