package physics

import (
	"cmp"
	"slices"
	"time"

	"github.com/troupe2d/troupe/core/fault"
)

// BlewUp is the code of a solver or coupling whose numbers ran away.
const BlewUp fault.Code = "blew up"

// domain is a Domain in a world.
type domain struct {
	Domain
	algorithm Algorithm
	items     []item // by ID
	solver    Solver
	context   *Context
	err       error // why it is inert

	substeps int           // in this step
	coupled  time.Duration // spent in couplings during them
}

func (d *domain) key() string { return d.Name }

// A Status says how a world's domain is doing.
type Status struct {
	Domain, Algorithm string
	Err               error // why it is inert, or nil
}

// Domains returns the world's domains, by name.
func (w *World) Domains() (list []Status) {
	for _, d := range w.domains {
		list = append(list, Status{d.Name, d.algorithm.Name, d.err})
	}
	return list
}

// AddDomain adds a domain with an algorithm, or its default if that is empty,
// and some primitives. If they are valid but the solver cannot build them, the
// domain is added inert: it does nothing and has no fields until it is removed,
// or rebuilt by SetAlgorithm.
func (w *World) AddDomain(name, algorithm string, primitives ...Primitive) error {
	if err := w.ready(); err != nil {
		return err
	}
	if w.domain(name) != nil {
		return fault.New(fault.Duplicate, "the world already has the domain %q", name)
	}
	d, err := w.newDomain(name, algorithm)
	if err != nil {
		return err
	}
	for i, p := range primitives {
		it, err := d.accept(w.lastID+ID(i)+1, p)
		if err != nil {
			return err
		}
		d.items = append(d.items, it)
	}
	w.lastID += ID(len(primitives))
	w.insert(d)
	if err := w.build(d, w.params); err != nil {
		d.err = fault.Wrap(codeOf(err), err, "%s (%s) is inert", name, d.algorithm.Name)
	}
	return d.err
}

// RemoveDomain removes a domain with its primitives, and detaches its couplings.
func (w *World) RemoveDomain(name string) error {
	d, err := w.present(name)
	if err != nil {
		return err
	}
	w.domains = slices.DeleteFunc(w.domains, func(other *domain) bool { return other == d })
	w.couplings = slices.DeleteFunc(w.couplings, func(c *coupling) bool { return slices.Contains(c.domains, name) })
	return nil
}

// SetAlgorithm rebuilds a domain with an algorithm, and carries over positions,
// velocities and whatever else [Domain.Carry] lists. Tears heal. An inert domain
// starts afresh from its primitives. If it fails, the old solver stays.
func (w *World) SetAlgorithm(name, algorithm string) error {
	old, err := w.present(name)
	if err != nil {
		return err
	}
	return w.rebuild(old, algorithm, old.items)
}

func (w *World) rebuild(old *domain, algorithm string, items []item) error {
	d, err := w.newDomain(old.Name, algorithm)
	if err != nil {
		return err
	}
	w.flush()
	d.items = items
	if err := w.build(d, w.params); err != nil {
		return err
	}
	if old.err == nil {
		if err := fault.Catch(func() { d.carry(old) }); err != nil {
			return err
		}
	}
	w.domains[slices.Index(w.domains, old)] = d
	return nil
}

func (d *domain) carry(old *domain) {
	items := func(d *domain) []ID {
		if a, ok := d.context.field(d.Name + ".item").(*array[ID]); ok {
			return a.read()
		}
		return nil
	}
	for _, name := range d.Carry {
		if f := d.context.field(name); f != nil {
			f.carry(old.context.field(name), items(old), items(d))
		}
	}
	d.context.flush()
}

func (w *World) domain(name string) *domain {
	for _, d := range w.domains {
		if d.Name == name {
			return d
		}
	}
	return nil
}

// present returns a domain that is about to be changed.
func (w *World) present(name string) (*domain, error) {
	if err := w.ready(); err != nil {
		return nil, err
	}
	return find(w.domains, "domain of this world", name)
}

func (w *World) insert(d *domain) {
	w.domains = append(w.domains, d)
	slices.SortFunc(w.domains, func(a, b *domain) int { return cmp.Compare(a.Name, b.Name) })
}

func (w *World) newDomain(name, algorithm string) (*domain, error) {
	a, err := w.registry.Algorithm(name, algorithm)
	if err != nil {
		return nil, err
	}
	kind, _ := find(w.registry.domains, "domain", name)
	return &domain{Domain: kind, algorithm: a}, w.admit(name+" algorithm", a.Name, a.Level)
}

// build gives d a solver that holds its items.
func (w *World) build(d *domain, params *Params) error {
	d.context = &Context{world: w, domain: d, params: params}
	return guard(func() (err error) {
		if d.solver, err = d.algorithm.New(d.context); err != nil {
			return err
		}
		for _, name := range slices.Concat(d.Fields, d.Watch) {
			if d.context.field(name) == nil {
				return fault.New(fault.Dependency, "the algorithm %q does not publish the field %q", d.algorithm.Name, name)
			}
		}
		for _, it := range d.items {
			if err := d.solver.Add(it.ID, it.primitive); err != nil {
				return err
			}
		}
		return nil
	})
}

// check looks for a blow-up.
func (d *domain) check() error {
	limit := BlowUpLimit.Get(d.context.params)
	if watcher, ok := d.solver.(Watcher); ok {
		if !watcher.Within(limit) {
			return fault.New(BlewUp, "a position or velocity is past %v or not a number", limit)
		}
		return nil
	}
	for _, name := range d.Watch {
		if !d.context.field(name).within(limit) {
			return fault.New(BlewUp, "%s is past %v or not a number", name, limit)
		}
	}
	return nil
}

// disable makes d inert, and has Step say why.
func (w *World) disable(d *domain, cause error) {
	if d.err == nil {
		d.err = fault.Wrap(codeOf(cause), cause, "%s (%s) failed in step %d and is inert", d.Name, d.algorithm.Name, w.steps)
		w.failures = append(w.failures, d.err)
		w.report(d.Name, "failed", 1)
	}
}
