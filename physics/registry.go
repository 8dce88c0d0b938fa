package physics

import (
	"slices"
	"strings"

	"github.com/troupe2d/troupe/core/fault"
)

// A Domain is a kind of matter, such as cloth. A world holds at most one of each.
type Domain struct {
	Name, Summary string
	Default       string      // the algorithm to use if none is named; otherwise the first added
	Primitives    []Primitive // a zero value of each type that it takes
	Params        []ParamSpec // shared by its algorithms, and named DOMAIN.KEY
	Fields        []string    // what every algorithm must publish; it may publish more
	Watch         []string    // the fields in which a blow-up shows
	// Carry lists the editable fields that pass to a new solver when the
	// algorithm changes. Rows are matched through the field DOMAIN.item if there
	// is one of the same length, and otherwise by place.
	Carry []string
}

// An Algorithm is one way to solve a domain.
type Algorithm struct {
	Domain, Name, Summary string
	Level                 Level
	Params                []ParamSpec // its own, named DOMAIN.ALGORITHM.KEY
	New                   func(*Context) (Solver, error)
}

// A Registry holds what worlds can be made of. The zero value is empty. Adding
// a name that is taken fails with fault.Duplicate, and the first stays.
type Registry struct {
	domains    []Domain
	algorithms []Algorithm
	couplings  []CouplingKind
	schedulers []SchedulerKind
	scenes     []Scene
	params     []ParamSpec
}

// Capabilities lists what a registry holds, in the order it was added.
type Capabilities struct {
	Schema     int // numbers the layout of snapshots, the standard fields and telemetry
	Domains    []Domain
	Algorithms []Algorithm
	Couplings  []CouplingKind
	Schedulers []SchedulerKind
	Scenes     []Scene
	Params     []ParamSpec
	Layers     []string // the optimisations that Options can switch off
}

// Capabilities returns what r holds.
func (r *Registry) Capabilities() Capabilities {
	return Capabilities{
		schemaVersion, slices.Clone(r.domains), slices.Clone(r.algorithms), slices.Clone(r.couplings),
		slices.Clone(r.schedulers), slices.Clone(r.scenes), r.specs(), []string{"packing", "vectors"},
	}
}

// AddDomain adds a domain.
func (r *Registry) AddDomain(d Domain) error {
	for _, p := range d.Primitives {
		if p == nil || p.Domain() != d.Name {
			return fault.New(fault.InvalidValue, "domain %q lists the primitive %T, which is not its own", d.Name, p)
		}
	}
	return register(r, &r.domains, "domain", d, true, d.Params)
}

// AddAlgorithm adds an algorithm to a domain that r already has.
func (r *Registry) AddAlgorithm(a Algorithm) error {
	if _, err := find(r.domains, "domain", a.Domain); err != nil {
		return err
	}
	peers := r.algorithmsOf(a.Domain)
	if err := register(r, &peers, a.Domain+" algorithm", a, a.New != nil, a.Params); err != nil {
		return err
	}
	r.algorithms = append(r.algorithms, a)
	return nil
}

// AddCoupling adds a coupling.
func (r *Registry) AddCoupling(c CouplingKind) error {
	return register(r, &r.couplings, "coupling", c, c.New != nil, c.Params)
}

// AddScheduler adds a scheduler.
func (r *Registry) AddScheduler(s SchedulerKind) error {
	return register(r, &r.schedulers, "scheduler", s, s.New != nil, nil)
}

// AddScene adds a sandbox scene.
func (r *Registry) AddScene(s Scene) error {
	return register(r, &r.scenes, "scene", s, s.Build != nil, s.Params)
}

// Scene returns the scene with a name.
func (r *Registry) Scene(name string) (Scene, error) { return find(r.scenes, "scene", name) }

// Algorithm returns a domain's algorithm, or its default if name is empty.
func (r *Registry) Algorithm(domain, name string) (Algorithm, error) {
	d, err := find(r.domains, "domain", domain)
	if err != nil {
		return Algorithm{}, err
	}
	known := r.algorithmsOf(domain)
	if name == "" && len(known) > 0 {
		if a, err := find(known, "", d.Default); err == nil {
			return a, nil
		}
		return known[0], nil
	}
	return find(known, domain+" algorithm", name)
}

func (r *Registry) algorithmsOf(domain string) []Algorithm {
	return slices.DeleteFunc(slices.Clone(r.algorithms), func(a Algorithm) bool { return a.Domain != domain })
}

func (r *Registry) specs() []ParamSpec { return append(worldParams(), r.params...) }

type named interface{ key() string }

func (d Domain) key() string        { return d.Name }
func (a Algorithm) key() string     { return a.Name }
func (c CouplingKind) key() string  { return c.Name }
func (s SchedulerKind) key() string { return s.Name }
func (s Scene) key() string         { return s.Name }
func (s ParamSpec) key() string     { return s.Name }
func (f FieldInfo) key() string     { return f.Name }

func register[T named](r *Registry, list *[]T, what string, entry T, whole bool, params []ParamSpec) error {
	name := entry.key()
	if name == "" || strings.ContainsAny(name, " .,=") {
		return fault.New(fault.InvalidValue, "%s name %q must not be empty or hold a space, dot, comma or equals sign", what, name)
	}
	if !whole {
		return fault.New(fault.InvalidValue, "%s %q has no function to make it", what, name)
	}
	if _, err := find(*list, what, name); err == nil {
		return fault.New(fault.Duplicate, "there is already a %s named %q", what, name)
	}
	specs := r.specs()
	first := len(specs)
	for _, p := range params {
		if old, err := find(specs, "", p.Name); err == nil {
			if old.equal(p) {
				continue
			}
			return fault.New(fault.Duplicate, "%s %q declares the parameter %q, which is taken", what, name, p.Name)
		}
		if _, err := p.parse(p.Default); err != nil {
			return fault.Wrap(fault.InvalidValue, err, "%s %q has a bad default", what, name)
		}
		specs = append(specs, p)
	}
	// Clipped, so that a copy of a registry grows apart from the original.
	r.params = append(slices.Clip(r.params), specs[first:]...)
	r.algorithms = slices.Clip(r.algorithms)
	*list = append(slices.Clip(*list), entry)
	return nil
}

// find returns the entry with a name, or an error that lists the known names.
func find[T named](list []T, what, name string) (found T, err error) {
	for _, entry := range list {
		if entry.key() == name {
			return entry, nil
		}
	}
	known := make([]string, len(list))
	for i, entry := range list {
		known[i] = entry.key()
	}
	slices.Sort(known)
	if len(known) == 0 {
		known = []string{"none"}
	}
	return found, fault.New(fault.NotFound, "no %s is named %q; known: %s", what, name, strings.Join(known, ", "))
}
