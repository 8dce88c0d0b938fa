package lab

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// maxRuns is the most runs that a sweep may have.
const maxRuns = 100_000

// setup is what the flags say, before it is spread into trials.
type setup struct {
	scene      physics.Scene
	options    physics.Options
	algorithms []string
	deltas     []float64
	axes       []axis
	others     []physics.Setting // a domain and its algorithm
	steps      int               // -1 leaves it to the scene
	quiet      bool
}

// An axis is a parameter and the values to try.
type axis struct {
	name   string
	values []string
}

func (u *setup) flags(command string) *flag.FlagSet {
	f, several := flag.NewFlagSet(command, flag.ContinueOnError), ""
	if command != "run" {
		several = "; several with commas between"
	}
	u.steps = -1
	f.Func("algorithm", "the `NAME` of the algorithm for the scene's domain"+several, func(text string) error {
		u.algorithms = append(u.algorithms, split(text)...)
		return nil
	})
	f.Func("with", "`DOMAIN=ALGORITHM` for another of the scene's domains; may be repeated", func(text string) error {
		domain, algorithm, ok := strings.Cut(text, "=")
		if !ok {
			return errors.New("write DOMAIN=ALGORITHM")
		}
		u.others = append(u.others, physics.Setting{Name: domain, Value: algorithm})
		return nil
	})
	f.Func("set", "a parameter, as `KEY=VALUE`"+several+"; may be repeated", func(text string) error {
		name, values, ok := strings.Cut(text, "=")
		if !ok {
			return errors.New("write KEY=VALUE")
		}
		u.vary(axis{strings.TrimSpace(name), split(values)})
		return nil
	})
	f.Func("dt", "the `SECONDS` in a step"+several+" (default: the scene's)", func(text string) error {
		for _, part := range split(text) {
			dt, err := strconv.ParseFloat(part, 64)
			if err != nil || !geom.Finite(dt) || dt <= 0 {
				return errors.New("it must be a number above 0")
			}
			u.deltas = append(u.deltas, dt)
		}
		return nil
	})
	f.Func("steps", "take exactly `N` steps (default: until the scene ends)", func(text string) (err error) {
		if u.steps, err = strconv.Atoi(text); err != nil || u.steps < 0 {
			return errors.New("it must be a whole number, 0 or more")
		}
		return nil
	})
	f.IntVar(&u.options.Workers, "workers", 1, "`N` workers; 0 means one for each CPU")
	f.StringVar(&u.options.Scheduler, "scheduler", "", "the scheduler's `NAME` (default: pool, unless there is one worker)")
	f.IntVar((*int)(&u.options.Level), "level", 0, "refuse anything below determinism level `N`, from 0 to 3")
	f.BoolVar(&u.options.NoPacking, "no-packing", false, "switch packed layouts off")
	f.BoolVar(&u.options.NoVectors, "no-vectors", false, "switch vector kernels off")
	f.BoolVar(&u.quiet, "quiet", false, "show no progress")
	return f
}

func split(list string) []string {
	parts := strings.Split(list, ",")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return parts
}

// vary adds an axis, in place of any earlier one for that parameter.
func (u *setup) vary(a axis) {
	u.axes = append(slices.DeleteFunc(u.axes, func(old axis) bool { return old.name == a.name }), a)
}

// choose finds the scene, and completes the options.
func (u *setup) choose(r *physics.Registry, args []string) (err error) {
	if len(args) > 1 {
		return usage("name one scene; %q is one too many", args[1])
	}
	if len(args) == 0 {
		var names []string
		for _, scene := range r.Capabilities().Scenes {
			names = append(names, scene.Name)
		}
		return usage("name a scene; known: %s", strings.Join(names, ", "))
	}
	if u.scene, err = r.Scene(args[0]); err != nil {
		return usageError{err}
	}
	if u.options.Scheduler == "" && u.options.Workers != 1 {
		u.options.Scheduler = "pool"
	}
	start := time.Now()
	u.options.Clock = func() time.Duration { return time.Since(start) }
	return nil
}

// everyAlgorithm chooses all of the domain's algorithms, unless some were named.
func (u *setup) everyAlgorithm(r *physics.Registry) {
	if len(u.algorithms) == 0 {
		for _, a := range r.Capabilities().Algorithms {
			if a.Domain == u.scene.Domain && a.Level >= u.options.Level {
				u.algorithms = append(u.algorithms, a.Name)
			}
		}
	}
}

// trials returns every combination, once each name and value has been checked.
func (u *setup) trials(r *physics.Registry) ([]trial, error) {
	if len(u.algorithms) == 0 {
		u.algorithms = []string{""}
	}
	if len(u.deltas) == 0 {
		u.deltas = []float64{u.scene.StepSeconds()}
	}
	if err := u.check(r); err != nil {
		return nil, usageError{err}
	}
	var trials []trial
	for _, algorithm := range u.algorithms {
		for _, dt := range u.deltas {
			trials = append(trials, trial{setup: u, algorithm: algorithm, dt: dt})
		}
	}
	for _, a := range u.axes {
		if len(trials)*len(a.values) > maxRuns {
			return nil, usage("that makes more than the limit of %d runs", maxRuns)
		}
		var spread []trial
		for _, t := range trials {
			for _, value := range a.values {
				next := t
				next.settings = append(slices.Clip(t.settings), physics.Setting{Name: a.name, Value: value})
				spread = append(spread, next)
			}
		}
		trials = spread
	}
	return trials, nil
}

func (u *setup) check(r *physics.Registry) error {
	w, err := physics.NewWorld(r, u.options)
	if err != nil {
		return err
	}
	defer w.Close()
	try := func(domain, algorithm string) error {
		return w.Schedule(physics.Event{Do: physics.DoAddDomain, Name: domain, Value: algorithm})
	}
	for i, name := range u.algorithms {
		if err := try(u.scene.Domain, name); err != nil {
			return err
		}
		a, _ := r.Algorithm(u.scene.Domain, name)
		u.algorithms[i] = a.Name
	}
	for _, other := range u.others {
		if other.Name == u.scene.Domain {
			return fmt.Errorf("%s is the scene's own domain; choose its algorithm with -algorithm", other.Name)
		}
		if err := try(other.Name, other.Value); err != nil {
			return err
		}
	}
	for _, a := range u.axes {
		for _, value := range a.values {
			if err := w.Params().Set(physics.Setting{Name: a.name, Value: value}); err != nil {
				return err
			}
		}
	}
	return nil
}
