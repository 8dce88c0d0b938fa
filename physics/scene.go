package physics

import (
	"cmp"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
)

// A Scene is a named experiment, which the sandbox runs and tests can share.
type Scene struct {
	Name, Summary string
	Domain        string      // the domain whose algorithm is under test
	Params        []ParamSpec // its own, such as a size that Build reads
	Settings      []Setting   // the defaults that it changes
	View          geom.Rect   // what a picture of it shows
	Delta         float64     // the seconds in a step; 0 means 1/60
	Steps         int         // how long it runs, or with Done at most; 0 means 300

	// Build fills a world in which the settings are made and Domain is added, empty.
	Build func(w *World) error
	// Done, if set, makes for each run a function that is asked after every step
	// whether the run is over. It is not used when a number of steps is given.
	Done func() func(w *World) bool
	// Measure, if set, returns the figures that tables show for a run.
	Measure func(w *World) []Figure
	// Table, if set, exports a field in place of [Bus.Table], in the scene's own frame.
	Table func(w *World, field string) (Table, error)
}

// A Figure is a named result.
type Figure struct {
	Name  string
	Value float64
}

// StepSeconds returns Delta, or its default.
func (s Scene) StepSeconds() float64 { return cmp.Or(s.Delta, 1.0/60) }

// StepCount returns Steps, or its default.
func (s Scene) StepCount() int { return cmp.Or(s.Steps, 300) }

// Start returns a new world with the scene in it. An empty algorithm means the
// domain's default. The settings win over any that the scene makes.
func (s Scene) Start(r *Registry, options Options, algorithm string, settings ...Setting) (*World, error) {
	w, err := NewWorld(r, options)
	if err != nil {
		return nil, err
	}
	for _, stage := range []func() error{
		func() error { return w.params.Set(slices.Concat(s.Settings, settings)...) },
		func() error { return w.AddDomain(s.Domain, algorithm) },
		func() error { return s.Build(w) },
		func() error { return w.params.Set(settings...) },
	} {
		if err := guard(stage); err != nil {
			w.Close()
			return nil, err
		}
	}
	return w, nil
}
