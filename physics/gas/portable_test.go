package gas_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/gas"
)

// gale has every kind of wall and primitive. With 70 columns there are enough
// cells for workers to share.
func gale(t *testing.T, algorithm string, options physics.Options, columns int) rig {
	r := empty(t, options).set(gas.Viscosity.To(0.002))
	check(t, r.AddDomain(physics.Gas, algorithm,
		physics.Region{Area: geom.R(-1, 0, 3, 2.7), Columns: columns, Left: physics.Wall{Velocity: geom.V(1, 0.3)}, Right: open, Top: slippery},
		physics.Source{Area: geom.R(-0.5, 0.2, 0.3, 2.2), Velocity: geom.V(2, -1), Smoke: 1},
		physics.Obstacle{Shape: physics.Box(0.5, 0.2), Position: geom.V(0, 1.2), Angle: 1}))
	return r
}

// The sums are pinned, so that a run on another CPU is held to the same bits.
func TestPortableWhateverTheLayersAndWorkers(t *testing.T) {
	pinned := map[string]uint64{"grid": 0x3bede6c04b30728f, "lattice": 0x09d1aec0a41d972b}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for _, options := range []physics.Options{
			{}, {NoVectors: true, Scheduler: "pool", Workers: 2}, {NoPacking: true, Scheduler: "serial"}, {Scheduler: "pool", Workers: 5},
		} {
			if sum := gale(t, algorithm, options, 70).run(6).Checksum(); sum != pinned[algorithm] {
				t.Errorf("%+v: the checksum is %#x, want %#x", options, sum, pinned[algorithm])
			}
		}
	})
}

func TestSnapshotResumesExactly(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := gale(t, algorithm, physics.Options{}, 20).run(10)
		check(t, r.Step(1e-4))                         // too short to take yet
		physics.GasVelocity.Edit(r.Fields())[50].X = 3 // an edit that has yet to act
		resumed := empty(t, physics.Options{Scheduler: "pool", Workers: 3})
		check(t, resumed.Restore(r.Snapshot()))
		for step := range 10 {
			if r.Checksum() != resumed.Checksum() {
				t.Fatalf("they differ after %d steps", step)
			}
			r.run(1)
			resumed.run(1)
		}
	})
}
