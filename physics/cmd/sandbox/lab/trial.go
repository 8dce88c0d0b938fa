package lab

import (
	"errors"
	"fmt"
	"time"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/physics"
)

// A trial is one run of a scene.
type trial struct {
	*setup
	algorithm string
	dt        float64
	settings  []physics.Setting
}

// A running trial has a world.
type running struct {
	trial
	world   *physics.World
	done    func(*physics.World) bool
	limit   int
	settled bool // done has said so
	spent   time.Duration
}

func (t trial) start(r *physics.Registry) (*running, error) {
	w, err := t.scene.Start(r, t.options, t.algorithm, t.settings...)
	if errors.Is(err, fault.Unsupported) {
		return nil, usageError{err}
	} else if err != nil {
		return nil, fmt.Errorf("cannot build %s: %w", t.scene.Name, err)
	}
	for _, other := range t.others {
		if err := w.SetAlgorithm(other.Name, other.Value); err != nil {
			w.Close()
			return nil, usageError{err}
		}
	}
	run := &running{trial: t, world: w, limit: t.steps}
	if t.steps < 0 {
		// The scene lasts as long whatever the step.
		run.limit = int(min(float64(t.scene.StepCount())*t.scene.StepSeconds()/t.dt, 1e9) + 0.5)
		if t.scene.Done != nil {
			run.done = t.scene.Done()
		}
	}
	return run, nil
}

func (r *running) over() bool { return r.settled || r.world.Steps() >= r.limit }

func (r *running) step() error {
	start := time.Now()
	err := r.world.Step(r.dt)
	r.spent += time.Since(start)
	r.settled = err == nil && r.done != nil && r.done(r.world)
	return err
}

// unfinished is the error of a scene that should have ended by itself.
func (r *running) unfinished() error {
	if r.done == nil || r.settled {
		return nil
	}
	return fmt.Errorf("%s had not settled after %d steps; choose a number with -steps", r.scene.Name, r.limit)
}

func (r *running) millisecondsPerStep() float64 {
	return r.spent.Seconds() * 1000 / float64(max(r.world.Steps(), 1))
}

func (r *running) figures() []physics.Figure {
	if r.scene.Measure == nil {
		return nil
	}
	return r.scene.Measure(r.world)
}

func (r *running) field(name string) (physics.Table, error) {
	table, err := r.world.Fields().Table(name)
	if err != nil {
		return table, usageError{err}
	}
	if r.scene.Table != nil {
		return r.scene.Table(r.world, name)
	}
	return table, nil
}

func (r *running) checksum() string { return fmt.Sprintf("%016x", r.world.Checksum()) }
