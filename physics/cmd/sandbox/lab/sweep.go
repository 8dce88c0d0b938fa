package lab

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// A sweep is many trials and their table.
type sweep struct {
	setup
	shard, shards int
	csv, plot     string
}

func (w *sweep) flags(command string) *flag.FlagSet {
	f := w.setup.flags(command)
	w.shard, w.shards = 1, 1
	f.Func("shard", "make only part `I/N` of the runs, from 1/N to N/N", func(text string) error {
		i, n, _ := strings.Cut(text, "/")
		w.shard, _ = strconv.Atoi(i)
		w.shards, _ = strconv.Atoi(n)
		if w.shard < 1 || w.shard > w.shards {
			return errors.New("write I/N, with I from 1 to N")
		}
		return nil
	})
	f.StringVar(&w.csv, "csv", "", "write the table to `FILE`")
	f.StringVar(&w.plot, "plot", "", "plot the table in `FILE` (.png, .svg or .pdf)")
	return f
}

func (s *sandbox) matrix(args []string) error {
	var w sweep
	rest, err := s.parse(w.flags("matrix"), "matrix SCENE [-algorithm A,B] [-set KEY=V1,V2]... [flags]", args)
	if err != nil {
		return err
	}
	return s.sweep(&w, rest, false)
}

func (s *sandbox) scan(args []string) error {
	var w sweep
	flags := w.flags("scan")
	name := flags.String("param", "", "the `KEY` of the parameter to scan")
	from := flags.Float64("from", 0, "its first value")
	to := flags.Float64("to", 0, "its last value")
	points := flags.Int("points", 9, "how many values")
	log := flags.Bool("log", false, "space them by ratio")
	rest, err := s.parse(flags, "scan SCENE -param KEY -from X -to Y [flags]", args)
	switch {
	case err != nil:
		return err
	case *name == "" || *from == *to || !geom.Finite(*to-*from):
		return usage("scan needs -param, and two different numbers as -from and -to")
	case *points < 2 || *points > maxRuns:
		return usage("-points is %d, and must be from 2 to %d", *points, maxRuns)
	case *log && min(*from, *to) <= 0:
		return usage("-log needs -from and -to above 0")
	}
	whole := slices.ContainsFunc(s.registry.Capabilities().Params, func(p physics.ParamSpec) bool {
		return p.Name == *name && p.Type == physics.IntParam
	})
	values := make([]string, *points)
	for i := range values {
		t := float64(i) / float64(*points-1)
		x := geom.Lerp(*from, *to, t)
		if *log { // geom's, so that shards on different CPUs agree
			x = *from * geom.Pow(*to / *from, t)
		}
		if whole {
			x = math.Round(x)
		}
		values[i] = strconv.FormatFloat(x, 'g', 10, 64)
	}
	w.vary(axis{*name, slices.Compact(values)})
	return s.sweep(&w, rest, *log)
}

// A result is what became of a trial.
type result struct {
	trial
	number, steps    int
	status, checksum string
	figures          []physics.Figure
}

func (s *sandbox) sweep(w *sweep, args []string, log bool) error {
	if err := w.choose(s.registry, args); err != nil {
		return err
	}
	w.everyAlgorithm(s.registry)
	trials, err := w.trials(s.registry)
	if err != nil {
		return err
	}
	if err := errors.Join(checkPlot(w.plot), checkOutputs(w.csv, w.plot)); err != nil {
		return err
	}
	// Shards name the same columns, even one whose runs all fail or that has none.
	var figures []string
	if first, err := trials[0].start(s.registry); err == nil {
		for _, f := range first.figures() {
			figures = append(figures, f.Name)
		}
		first.world.Close()
	} else if errors.As(err, new(usageError)) {
		return err
	}
	var results []result
	for i, t := range trials {
		if i%w.shards == w.shard-1 {
			results = append(results, result{trial: t, number: i + 1, status: "ok"})
		}
	}
	advance, finish := s.progress(&w.setup, "run", len(results))
	for i := range results {
		if err := results[i].fill(s.registry); err != nil {
			fmt.Fprintf(s.log, "run %d: %v\n", results[i].number, err)
		}
		advance()
	}
	finish()
	t := w.table(results, figures)
	return errors.Join(t.print(s.out), writeFile(w.csv, t.writeCSV), w.chart(results, log).save(w.plot))
}

// fill makes the run. A failure is a result like any other, and its cause is returned.
func (res *result) fill(registry *physics.Registry) error {
	r, err := res.start(registry)
	if err != nil {
		res.status = "failed"
		return err
	}
	defer r.world.Close()
	for err == nil && !r.over() {
		err = r.step()
	}
	res.steps, res.checksum = r.world.Steps(), r.checksum()
	switch {
	case errors.Is(err, physics.BlewUp):
		res.status = "blew up"
	case err != nil:
		res.status = "failed"
	default:
		res.figures = append(r.figures(), physics.Figure{Name: "ms_per_step", Value: r.millisecondsPerStep()})
		if err = r.unfinished(); err != nil {
			res.status = "unsettled"
		}
	}
	return err
}

func (w *sweep) table(results []result, figures []string) table {
	for _, res := range results {
		for _, f := range res.figures {
			if !slices.Contains(figures, f.Name) && f.Name != "ms_per_step" {
				figures = append(figures, f.Name)
			}
		}
	}
	figures = append(figures, "ms_per_step")
	header := []string{"run", "algorithm", "dt"}
	for _, a := range w.axes {
		header = append(header, a.name)
	}
	t := table{slices.Concat(header, []string{"steps", "status"}, figures, []string{"checksum"})}
	for _, res := range results {
		row := []string{strconv.Itoa(res.number), res.algorithm, short(res.dt)}
		for _, setting := range res.settings {
			row = append(row, setting.Value)
		}
		row = append(row, strconv.Itoa(res.steps), res.status)
		for _, name := range figures {
			cell := ""
			if i := slices.IndexFunc(res.figures, func(f physics.Figure) bool { return f.Name == name }); i >= 0 {
				cell = short(res.figures[i].Value)
			}
			row = append(row, cell)
		}
		if res.checksum != "" { // or a spreadsheet would take some for numbers, and round them
			res.checksum = "0x" + res.checksum
		}
		t = append(t, append(row, res.checksum))
	}
	return t
}

// chart plots each figure against the last parameter that takes several numbers,
// or else against the step or the run's number.
func (w *sweep) chart(results []result, log bool) *chart {
	c, across := &chart{title: w.scene.Name, x: "run", log: log}, -1
	if len(w.deltas) > 1 {
		c.x = "dt"
	}
	for i, a := range w.axes {
		if _, err := strconv.ParseFloat(a.values[0], 64); err == nil && len(a.values) > 1 {
			c.x, across = a.name, i
		}
	}
	for _, res := range results {
		x, line := float64(res.number), res.algorithm
		if c.x == "dt" {
			x = res.dt
		} else if len(w.deltas) > 1 {
			line += " dt=" + short(res.dt)
		}
		for i, setting := range res.settings {
			if i == across {
				x, _ = strconv.ParseFloat(setting.Value, 64)
			} else if len(w.axes[i].values) > 1 {
				line += " " + setting.Name + "=" + setting.Value
			}
		}
		for _, f := range res.figures {
			c.add(f.Name, line, x, f.Value)
		}
	}
	return c
}
