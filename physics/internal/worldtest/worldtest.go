// Package worldtest has what the domains' tests share.
package worldtest

import (
	"cmp"
	"encoding/csv"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// Check ends the test if there is an error.
func Check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Parts are the functions that fill a registry.
type Parts []func(*physics.Registry) error

func (p Parts) registry(t *testing.T) *physics.Registry {
	r := new(physics.Registry)
	for _, register := range p {
		Check(t, register(r))
	}
	return r
}

// EachAlgorithm runs a subtest for each algorithm among the parts.
func (p Parts) EachAlgorithm(t *testing.T, test func(t *testing.T, algorithm string)) {
	for _, algorithm := range p.registry(t).Capabilities().Algorithms {
		t.Run(algorithm.Name, func(t *testing.T) { test(t, algorithm.Name) })
	}
}

// Empty returns a world that ends with the test.
func (p Parts) Empty(t *testing.T, options physics.Options) *physics.World {
	w, err := physics.NewWorld(p.registry(t), options)
	Check(t, err)
	t.Cleanup(w.Close)
	return w
}

// Start returns a scene's world, which ends with the test.
func (p Parts) Start(t *testing.T, name, algorithm string, settings ...physics.Setting) (*physics.World, physics.Scene) {
	r := p.registry(t)
	scene, err := r.Scene(name)
	Check(t, err)
	w, err := scene.Start(r, physics.Options{}, algorithm, settings...)
	Check(t, err)
	t.Cleanup(w.Close)
	return w, scene
}

// Within logs a figure, for the table in the docs, and holds it to a share of want.
func Within(t *testing.T, what string, got, want, share float64) {
	t.Helper()
	off := math.Abs(got/want - 1)
	t.Logf("%s: %.4g for %.4g, off by %.1f%%", what, got, want, 100*off)
	if off > share || math.IsNaN(off) {
		t.Errorf("%s is more than %v%% out", what, 100*share)
	}
}

// Published reads a table of two columns from the corpus.
func Published(t *testing.T, name string) (points []geom.Vec2) {
	root := cmp.Or(os.Getenv("TROUPE_CORPUS"), "../../../shared/corpus")
	if _, err := os.Stat(root); err != nil {
		t.Skipf("there is no corpus in %s: set TROUPE_CORPUS", root)
	}
	file, err := os.Open(filepath.Join(root, "physics", name))
	Check(t, err)
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comment = '#'
	rows, err := reader.ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatalf("%s has %d rows: %v", name, len(rows), err)
	}
	for _, row := range rows[1:] {
		x, errX := strconv.ParseFloat(row[0], 64)
		y, errY := strconv.ParseFloat(row[1], 64)
		Check(t, errors.Join(errX, errY))
		points = append(points, geom.V(x, y))
	}
	return points
}

// Interpolate returns the height at x of the line through points, which run left to right.
func Interpolate(points []geom.Vec2, x float64) float64 {
	for i, b := range points[1:] {
		if a := points[i]; a.X <= x && x <= b.X {
			return a.Y + (b.Y-a.Y)*(x-a.X)/(b.X-a.X)
		}
	}
	return math.NaN()
}
