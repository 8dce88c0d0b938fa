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
	"github.com/troupe2d/troupe/physics/internal/worldtest"
	"github.com/troupe2d/troupe/physics/schedule"
)

const g, dt = 9.81, 1.0 / 60

var (
	parts = worldtest.Parts{schedule.Register, cloth.Register, pbd.Register, xpbd.Register, fem.Register}

	eachAlgorithm = parts.EachAlgorithm
	check         = worldtest.Check
)

// A rig is a world whose failures end the test.
type rig struct {
	*physics.World
	t *testing.T
}

func empty(t *testing.T, options physics.Options) rig {
	options.Level = physics.Portable
	return rig{parts.Empty(t, options), t}
}

func hang(t *testing.T, algorithm string, p physics.Primitive, settings ...physics.Setting) rig {
	t.Helper()
	r := empty(t, physics.Options{})
	check(t, errors.Join(r.Params().Set(settings...), r.AddDomain(physics.Cloth, algorithm, p)))
	return r
}

func start(t *testing.T, name, algorithm string, settings ...physics.Setting) (rig, physics.Scene) {
	w, scene := parts.Start(t, name, algorithm, settings...)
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
