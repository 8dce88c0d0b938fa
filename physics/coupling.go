package physics

import (
	"math"
	"slices"
	"time"

	"github.com/troupe2d/troupe/core/fault"
)

// A Coupling lets domains act on each other through their fields. One that
// carries anything from step to step is also [Stateful].
type Coupling interface {
	// Exchange is called before the domains take a step of dt seconds.
	Exchange(b *Bus, dt float64) error
}

// A Substepper is a Coupling that also acts after each substep of the domain
// that [CouplingKind.Within] names. Domains later by name have yet to step.
type Substepper interface {
	Substep(b *Bus, h float64) error
}

// A CouplingKind is a coupling as a registry holds it.
type CouplingKind struct {
	Name, Summary string
	Level         Level
	Params        []ParamSpec // named NAME.KEY
	Reads, Edits  []string    // the only fields that it may use; it may read what it edits
	Within        string      // for a Substepper, the domain whose substeps it follows
	New           func(*Params) (Coupling, error)
}

// coupling is a CouplingKind in a world.
type coupling struct {
	CouplingKind
	impl    Coupling
	domains []string
	bus     Bus
	spent   time.Duration
	failed  bool
}

// Attach starts a coupling, after those already attached. The world must have
// its domains. It rests while one of them is inert.
func (w *World) Attach(name string) error {
	if err := w.ready(); err != nil {
		return err
	}
	c, err := w.newCoupling(name, w.domains, w.couplings, w.params)
	if err == nil {
		w.couplings = append(w.couplings, c)
	}
	return err
}

// Detach stops a coupling.
func (w *World) Detach(name string) error {
	if err := w.ready(); err != nil {
		return err
	}
	c, err := find(w.couplings, "attached coupling", name)
	w.couplings = slices.DeleteFunc(w.couplings, func(other *coupling) bool { return other == c })
	return err
}

// Couplings returns the names of the attached couplings, in order.
func (w *World) Couplings() (names []string) {
	for _, c := range w.couplings {
		names = append(names, c.Name)
	}
	return names
}

func (w *World) newCoupling(name string, domains []*domain, attached []*coupling, params *Params) (*coupling, error) {
	kind, err := find(w.registry.couplings, "coupling", name)
	if err != nil {
		return nil, err
	}
	if _, err := find(attached, "", name); err == nil {
		return nil, fault.New(fault.Duplicate, "the coupling %q is already attached", name)
	}
	if err := w.admit("coupling", name, kind.Level); err != nil {
		return nil, err
	}
	c := &coupling{CouplingKind: kind}
	c.bus = Bus{world: w, coupling: &c.CouplingKind}
	for _, field := range slices.Concat(kind.Reads, kind.Edits) {
		d, err := find(domains, "", domainOf(field))
		if err != nil || d.err == nil && d.context.field(field) == nil {
			return nil, fault.New(fault.Dependency, "the coupling %q needs the field %q; add its domain first", name, field)
		}
		if !slices.Contains(c.domains, d.Name) {
			c.domains = append(c.domains, d.Name)
		}
	}
	return c, guard(func() (err error) {
		c.impl, err = kind.New(params)
		return err
	})
}

func (w *World) exchange(dt float64) {
	for _, c := range w.couplings {
		c.spent, c.bus.volume = 0, 0
		w.couple(c, func() error { return c.impl.Exchange(&c.bus, dt) })
	}
}

func (w *World) substep(d *domain, h float64) {
	d.substeps++
	start, used := time.Duration(0), false
	for _, c := range w.couplings {
		inner, ok := c.impl.(Substepper)
		if !ok || c.Within != d.Name || d.err != nil {
			continue
		}
		if !used {
			start, used = w.now(), true
			d.context.flush()
			if err := d.check(); err != nil { // before it can spread
				w.disable(d, err)
			}
		}
		w.couple(c, func() error { return inner.Substep(&c.bus, h) })
	}
	if used {
		d.context.flush()
		d.coupled += w.now() - start
	}
}

// couple makes one call of a coupling, and undoes its edits if it fails.
func (w *World) couple(c *coupling, call func() error) {
	if c.failed || slices.ContainsFunc(c.domains, func(name string) bool { return w.domain(name).err != nil }) {
		return
	}
	start := w.now()
	c.bus.edited = c.bus.edited[:0]
	err := guard(call)
	for _, f := range c.bus.edited {
		limit := math.MaxFloat64
		if name := f.info().Name; slices.Contains(w.domain(domainOf(name)).Watch, name) {
			limit = BlowUpLimit.Get(w.params)
		}
		if err == nil && !f.within(limit) {
			err = fault.New(BlewUp, "it left %s too large or not a number", f.info().Name)
		}
	}
	c.spent += w.now() - start
	if err == nil {
		return
	}
	for _, f := range c.bus.edited {
		f.undo()
	}
	for _, name := range c.domains { // the fault may lie in what it was given
		d := w.domain(name)
		if cause := guard(func() error { d.context.flush(); return d.check() }); cause != nil {
			w.disable(d, cause)
			return
		}
	}
	c.failed = true
	w.failures = append(w.failures, fault.Wrap(codeOf(err), err, "the coupling %q failed in step %d and is detached", c.Name, w.steps))
	w.report(c.Name, "failed", 1)
}

// reportCouplings ends a step for the couplings.
func (w *World) reportCouplings() {
	for _, c := range w.couplings {
		w.reportTime(c.Name, c.spent)
		w.report(c.Name, "bytes", float64(c.bus.volume))
	}
	w.couplings = slices.DeleteFunc(w.couplings, func(c *coupling) bool { return c.failed })
}
