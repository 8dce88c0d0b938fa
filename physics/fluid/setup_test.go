package fluid_test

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
	"github.com/troupe2d/troupe/physics/fluid"
	"github.com/troupe2d/troupe/physics/fluid/mpm"
	"github.com/troupe2d/troupe/physics/fluid/sph"
	"github.com/troupe2d/troupe/physics/schedule"
)

const g, dt = 9.81, 1.0 / 60

func eachAlgorithm(t *testing.T, test func(t *testing.T, algorithm string)) {
	for _, algorithm := range []string{"sph", "mpm"} {
		t.Run(algorithm, func(t *testing.T) { test(t, algorithm) })
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func registry(t *testing.T) *physics.Registry {
	r := new(physics.Registry)
	check(t, errors.Join(schedule.Register(r), fluid.Register(r), sph.Register(r), mpm.Register(r)))
	return r
}

// A rig is a world whose failures end the test.
type rig struct {
	*physics.World
	t *testing.T
}

func empty(t *testing.T, options physics.Options) rig {
	options.Level = physics.Portable
	w, err := physics.NewWorld(registry(t), options)
	check(t, err)
	t.Cleanup(w.Close)
	return rig{w, t}
}

func fill(t *testing.T, algorithm string, primitives ...physics.Primitive) rig {
	t.Helper()
	r := empty(t, physics.Options{})
	check(t, r.AddDomain(physics.Fluid, algorithm, primitives...))
	return r
}

func start(t *testing.T, name, algorithm string, settings ...physics.Setting) (rig, physics.Scene) {
	scene, err := registry(t).Scene(name)
	check(t, err)
	w, err := scene.Start(registry(t), physics.Options{}, algorithm, settings...)
	check(t, err)
	t.Cleanup(w.Close)
	return rig{w, t}, scene
}

func (r rig) add(p physics.Primitive) physics.ID {
	r.t.Helper()
	id, err := r.Add(p)
	check(r.t, err)
	return id
}

func (r rig) set(settings ...physics.Setting) rig {
	r.t.Helper()
	check(r.t, r.Params().Set(settings...))
	return r
}

func (r rig) run(steps int) rig {
	r.t.Helper()
	for range steps {
		check(r.t, r.Step(dt))
	}
	return r
}

func (r rig) velocities() []geom.Vec2 { return physics.FluidVelocity.Read(r.Fields()) }

func (r rig) topSpeed() (top float64) {
	for _, v := range r.velocities() {
		top = max(top, v.Len())
	}
	return top
}

// within logs a figure, for the table in the docs, and holds it to a share of want.
func within(t *testing.T, what string, got, want, share float64) {
	t.Helper()
	off := math.Abs(got/want - 1)
	t.Logf("%s: %.4g for %.4g, off by %.1f%%", what, got, want, 100*off)
	if off > share || math.IsNaN(off) {
		t.Errorf("%s is more than %v%% out", what, 100*share)
	}
}

// published reads a table of two columns from the corpus.
func published(t *testing.T, name string) (points []geom.Vec2) {
	root := cmp.Or(os.Getenv("TROUPE_CORPUS"), "../../../shared/corpus")
	if _, err := os.Stat(root); err != nil {
		t.Skipf("there is no corpus in %s: set TROUPE_CORPUS", root)
	}
	file, err := os.Open(filepath.Join(root, "physics", name))
	check(t, err)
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
		check(t, errors.Join(errX, errY))
		points = append(points, geom.V(x, y))
	}
	return points
}

// interpolate returns the height at x of the line through points, which run left to right.
func interpolate(points []geom.Vec2, x float64) float64 {
	for i, b := range points[1:] {
		if a := points[i]; a.X <= x && x <= b.X {
			return a.Y + (b.Y-a.Y)*(x-a.X)/(b.X-a.X)
		}
	}
	return math.NaN()
}

func (r rig) points() []geom.Vec2 { return physics.FluidPosition.Read(r.Fields()) }

func mean(points []geom.Vec2) (sum geom.Vec2) {
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Scale(1 / float64(len(points)))
}

// depth is that of the fluid lying level in a tank, and so measures its volume.
func (r rig) depth() float64 {
	return 2 * (physics.FluidTank.Read(r.Fields())[0].Area.Max().Y - mean(r.points()).Y)
}
