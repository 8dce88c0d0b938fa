package cloth_test

import (
	"errors"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth"
	"github.com/troupe2d/troupe/physics/cloth/fem"
	"github.com/troupe2d/troupe/physics/cloth/pbd"
	"github.com/troupe2d/troupe/physics/cloth/xpbd"
	"github.com/troupe2d/troupe/physics/schedule"
)

const g, dt = 9.81, 1.0 / 60

func eachAlgorithm(t *testing.T, test func(t *testing.T, algorithm string)) {
	for _, algorithm := range []string{"pbd", "xpbd", "fem"} {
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
	check(t, errors.Join(schedule.Register(r), cloth.Register(r), pbd.Register(r), xpbd.Register(r), fem.Register(r)))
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

func hang(t *testing.T, algorithm string, p physics.Primitive, settings ...physics.Setting) rig {
	t.Helper()
	r := empty(t, physics.Options{})
	check(t, errors.Join(r.Params().Set(settings...), r.AddDomain(physics.Cloth, algorithm, p)))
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

func (r rig) run(steps int) rig {
	r.t.Helper()
	for range steps {
		check(r.t, r.Step(dt))
	}
	return r
}

func (r rig) points() []geom.Vec3 { return physics.ClothPosition.Read(r.Fields()) }
func (r rig) last() geom.Vec3     { return r.points()[len(r.points())-1] }
func (r rig) edges() [][2]int32   { return physics.ClothEdges.Read(r.Fields()) }

func distance(a, b geom.Vec3) float64 { return math.Hypot(math.Hypot(a.X-b.X, a.Y-b.Y), a.Z-b.Z) }

// first returns the particles from 0 up to n, to pin.
func first(n int) (pins []int) {
	for i := range n {
		pins = append(pins, i)
	}
	return pins
}

// within logs a figure, for the table in the docs, and holds it to a share of want.
func within(t *testing.T, what string, got, want, share float64) {
	t.Helper()
	off := math.Abs(got/want - 1)
	t.Logf("%s: %.5g for %.5g, off by %.3f%%", what, got, want, 100*off)
	if off > share || math.IsNaN(off) {
		t.Errorf("%s is more than %v%% out", what, 100*share)
	}
}
