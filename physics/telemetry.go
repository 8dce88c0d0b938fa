package physics

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics/internal/plain"
)

// A Sample is one figure of one step. The world reports "ms" for itself and for
// each domain and coupling, "bytes" for the fields that a coupling used, and
// "failed". Solvers add their own.
type Sample struct {
	Step      int
	Source    string // "world", a domain or a coupling
	Algorithm string // if the source is a domain
	Name      string
	Value     float64
}

// Telemetry holds a world's latest samples. When it is full the oldest go.
type Telemetry struct {
	ring    []Sample
	dropped int
}

// Samples returns what is held, oldest first.
func (t *Telemetry) Samples() []Sample {
	oldest := t.dropped % max(len(t.ring), 1)
	return slices.Concat(t.ring[oldest:], t.ring[:oldest])
}

// Dropped returns how many samples have been pushed out.
func (t *Telemetry) Dropped() int { return t.dropped }

// WriteCSV writes the samples under a header.
func (t *Telemetry) WriteCSV(to io.Writer) error {
	rows := [][]string{{"step", "source", "algorithm", "name", "value"}}
	for _, s := range t.Samples() {
		value := strconv.FormatFloat(s.Value, 'g', -1, 64)
		rows = append(rows, []string{strconv.Itoa(s.Step), plain.Cell(s.Source), plain.Cell(s.Algorithm), plain.Cell(s.Name), plain.Cell(value)})
	}
	return csv.NewWriter(to).WriteAll(rows)
}

// WriteJSON writes an object with "schema", "dropped" and "samples". A value
// that is not finite is null.
func (t *Telemetry) WriteJSON(to io.Writer) error {
	type sample struct {
		Step      int      `json:"step"`
		Source    string   `json:"source"`
		Algorithm string   `json:"algorithm,omitempty"`
		Name      string   `json:"name"`
		Value     *float64 `json:"value"`
	}
	samples := []sample{}
	for _, s := range t.Samples() {
		out := sample{s.Step, s.Source, s.Algorithm, s.Name, nil}
		if geom.Finite(s.Value) {
			out.Value = &s.Value
		}
		samples = append(samples, out)
	}
	return json.NewEncoder(to).Encode(struct {
		Schema  int      `json:"schema"`
		Dropped int      `json:"dropped"`
		Samples []sample `json:"samples"`
	}{schemaVersion, t.dropped, samples})
}

func (w *World) report(source, name string, value float64) {
	s, t := Sample{Step: w.steps, Source: source, Name: name, Value: value}, &w.telemetry
	if d := w.domain(source); d != nil {
		s.Algorithm = d.algorithm.Name
	}
	if len(t.ring) < cap(t.ring) {
		t.ring = append(t.ring, s)
		return
	}
	t.ring[t.dropped%len(t.ring)] = s
	t.dropped++
}

func (w *World) reportTime(source string, spent time.Duration) {
	if w.options.Clock != nil {
		w.report(source, "ms", float64(spent)/float64(time.Millisecond))
	}
}

func (w *World) now() time.Duration {
	if w.options.Clock == nil {
		return 0
	}
	return w.options.Clock()
}
