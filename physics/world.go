package physics

import (
	"cmp"
	"errors"
	"reflect"
	"time"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics/internal/plain"
)

// Options say how a world runs. None is in its snapshots or its checksum.
type Options struct {
	Level     Level  // the determinism to insist on; algorithms, couplings and schedulers below it are refused
	Scheduler string // by default loops run on the caller's goroutine
	Workers   int    // for the scheduler; 0 lets it choose
	NoPacking bool   // switches packed layouts off
	NoVectors bool   // switches vector kernels off
	Telemetry int    // how many samples to keep; 0 means 1,024
	// Clock returns the time since any fixed moment. Without one, telemetry has
	// no timings.
	Clock func() time.Duration
}

// A World steps its domains together.
type World struct {
	registry  Registry
	options   Options
	scheduler Scheduler
	params    *Params
	bus       Bus
	telemetry Telemetry
	state     State

	domains   []*domain // by name
	couplings []*coupling
	events    []StoredEvent // by step
	steps     int
	time      float64
	lastID    ID

	stepping, closed bool
	failures         []error // for Step to return
}

// NewWorld returns an empty world that draws on what r holds now.
func NewWorld(r *Registry, options Options) (*World, error) {
	if err := cmp.Or(
		must(r != nil, "a world needs a registry"),
		must(options.Level >= Fast && options.Level <= Portable, "the determinism level is %v, and must be from 0 to 3", options.Level),
		must(options.Workers >= 0 && options.Workers <= 1024, "there are %d workers, and must be from 0 to 1024", options.Workers),
		must(options.Workers <= 1 || options.Scheduler != "", "%d workers need a scheduler, such as \"pool\"", options.Workers),
		must(options.Telemetry >= 0 && options.Telemetry <= 1<<24, "telemetry keeps %d samples, and must keep from 0 to %d", options.Telemetry, 1<<24),
	); err != nil {
		return nil, err
	}
	w := &World{registry: *r, options: options, scheduler: inline{}, params: newParams(r.specs())}
	w.bus.world = w
	w.telemetry.ring = make([]Sample, 0, cmp.Or(options.Telemetry, 1024))
	w.state.layouts = map[reflect.Type]*plain.Layout{}
	if options.Scheduler == "" {
		return w, nil
	}
	kind, err := find(r.schedulers, "scheduler", options.Scheduler)
	if err == nil {
		err = w.admit("scheduler", kind.Name, kind.Level)
	}
	if err == nil {
		w.scheduler, err = kind.New(options.Workers)
	}
	if err != nil {
		return nil, err
	}
	return w, nil
}

// Close empties the world and stops its workers. Later calls do nothing.
func (w *World) Close() {
	if !w.closed {
		w.closed, w.domains, w.couplings = true, nil, nil
		w.scheduler.Close()
	}
}

// Params returns the world's parameters.
func (w *World) Params() *Params { return w.params }

// Fields returns the world's field bus.
func (w *World) Fields() *Bus { return &w.bus }

// Telemetry returns the world's recent figures.
func (w *World) Telemetry() *Telemetry { return &w.telemetry }

// Steps returns how many steps the world has taken.
func (w *World) Steps() int { return w.steps }

// Time returns how many seconds they came to.
func (w *World) Time() float64 { return w.time }

// Step advances by dt seconds. It returns the failures of this step, joined;
// the rest of the world has stepped all the same. A dt of 0 does nothing.
func (w *World) Step(dt float64) error {
	if err := w.ready(); err != nil {
		return err
	}
	if !geom.Finite(dt) || dt < 0 {
		return must(false, "a step of %v seconds must be finite and not negative", dt)
	}
	if dt == 0 {
		return nil
	}
	start := w.now()
	undo := w.runEvents()
	w.stepping = true
	w.flush()
	w.exchange(dt)
	for _, d := range w.domains {
		w.solve(d, dt)
	}
	w.flush()
	w.stepping = false
	if undo != nil {
		w.failures = append(w.failures, w.params.Set(undo...))
	}
	w.reportCouplings()
	w.reportTime("world", w.now()-start)
	w.steps++
	w.time += dt
	err := errors.Join(w.failures...)
	w.failures = nil
	return err
}

func (w *World) solve(d *domain, dt float64) {
	if d.err != nil {
		return
	}
	start := w.now()
	d.substeps, d.coupled = 0, 0
	err := guard(func() error {
		d.context.flush()
		if err := d.solver.Step(dt); err != nil || d.err != nil {
			return err
		}
		if d.substeps == 0 {
			w.substep(d, dt)
		}
		d.context.flush()
		return d.check()
	})
	if err != nil {
		w.disable(d, err)
	}
	w.reportTime(d.Name, w.now()-start-d.coupled)
}

// flush hands every edit to its solver.
func (w *World) flush() {
	for _, d := range w.domains {
		if d.err == nil {
			if err := fault.Catch(d.context.flush); err != nil {
				w.disable(d, err)
			}
		}
	}
}

func (w *World) ready() error {
	switch {
	case w.closed:
		return fault.New(fault.Disposed, "the world is closed")
	case w.stepping:
		return fault.New(fault.Reentrant, "the world is in the middle of a step; schedule an event instead")
	}
	return nil
}

// admit refuses what cannot keep the world's level of determinism.
func (w *World) admit(what, name string, level Level) error {
	if level >= w.options.Level {
		return nil
	}
	return fault.New(fault.Unsupported, "the %s %q keeps determinism level %v, and the world needs %v", what, name, level, w.options.Level)
}

// guard returns fn's error or its panic.
func guard(fn func() error) (err error) {
	if panicked := fault.Catch(func() { err = fn() }); panicked != nil {
		return panicked
	}
	return err
}

// codeOf returns the code of err, for an error that wraps it.
func codeOf(err error) fault.Code {
	if coded, ok := errors.AsType[*fault.Error](err); ok {
		return coded.Code
	}
	return fault.InvalidState
}
