package physics

import (
	"cmp"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
)

// Add adds a primitive, and its domain with the default algorithm if the world
// lacks it. An inert domain takes it too, for when it is rebuilt.
func (w *World) Add(p Primitive) (ID, error) {
	if err := cmp.Or(w.ready(), must(p != nil, "the primitive is nil")); err != nil {
		return 0, err
	}
	d := w.domain(p.Domain())
	isNew := d == nil
	if isNew {
		var err error
		if d, err = w.newDomain(p.Domain(), ""); err == nil {
			err = w.build(d, w.params)
		}
		if err != nil {
			return 0, err
		}
	}
	it, err := d.accept(w.lastID+1, p)
	if err == nil && d.err == nil {
		err = w.change(d, func() error { return d.solver.Add(it.ID, it.primitive) })
	}
	if err != nil {
		return 0, err
	}
	if isNew {
		w.insert(d)
	}
	w.lastID++
	d.items = append(d.items, it)
	return it.ID, nil
}

// Remove removes a primitive, after those that need it.
func (w *World) Remove(id ID) error {
	if err := w.ready(); err != nil {
		return err
	}
	d, at := w.locate(id)
	if d == nil {
		return fault.New(fault.NotFound, "the world has no primitive with the ID %d", id)
	}
	gone := []ID{id}
	for i := at + 1; i < len(d.items); i++ {
		if slices.ContainsFunc(d.items[i].needs, func(need ID) bool { return slices.Contains(gone, need) }) {
			gone = append(gone, d.items[i].ID)
		}
	}
	remover, inPlace := d.solver.(Remover)
	if !inPlace && d.err == nil {
		left := slices.DeleteFunc(slices.Clone(d.items), func(it item) bool { return slices.Contains(gone, it.ID) })
		return w.rebuild(d, d.algorithm.Name, left)
	}
	for _, id := range slices.Backward(gone) {
		if d.err == nil {
			if err := w.change(d, func() error { return remover.Remove(id) }); err != nil {
				return err
			}
		}
		at, _ := d.index(id)
		d.items = slices.Delete(d.items, at, at+1)
	}
	return nil
}

// Primitive returns a primitive as it was added. Do not change its slices.
func (w *World) Primitive(id ID) (Primitive, bool) {
	if d, at := w.locate(id); d != nil {
		return d.items[at].primitive, true
	}
	return nil, false
}

// Items returns the IDs of a domain's primitives, in order.
func (w *World) Items(domain string) (ids []ID) {
	if d := w.domain(domain); d != nil {
		for _, it := range d.items {
			ids = append(ids, it.ID)
		}
	}
	return ids
}

// change calls a solver between steps. An error is a refusal; a panic may have
// left it in any state.
func (w *World) change(d *domain, fn func() error) (err error) {
	if panicked := fault.Catch(func() { d.context.flush(); err = fn() }); panicked != nil {
		w.disable(d, panicked)
		return d.err
	}
	return err
}

func (w *World) locate(id ID) (*domain, int) {
	for _, d := range w.domains {
		if at, ok := d.index(id); ok {
			return d, at
		}
	}
	return nil, 0
}

func (d *domain) index(id ID) (int, bool) {
	return slices.BinarySearchFunc(d.items, id, func(it item, id ID) int { return cmp.Compare(it.ID, id) })
}

// accept checks and copies a primitive that is to follow d's items.
func (d *domain) accept(id ID, p Primitive) (item, error) {
	if id >= maxID {
		return item{}, fault.New(fault.LimitExceeded, "the world has used up its %d IDs", maxID)
	}
	stored, err := encode(id, p)
	if err != nil {
		return item{}, err
	}
	return d.acceptStored(stored)
}

func (d *domain) acceptStored(stored Item) (item, error) {
	it, err := d.decode(stored)
	for _, need := range it.needs {
		if _, ok := d.index(need); !ok && need != 0 {
			return item{}, fault.New(fault.NotFound, "a %s needs the primitive %d, which %s does not have", it.Type, need, d.Name)
		}
	}
	return it, err
}
