package cloth_test

import (
	"errors"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth"
)

// tangle is a sheet of a size that fills no vector evenly, with a net and a
// chain, all about to tear.
func tangle(t *testing.T, algorithm string, options physics.Options, columns, rows int) rig {
	r := empty(t, options)
	check(t, errors.Join(
		r.Params().Set(cloth.Substeps.To(2), cloth.Tear.To(0.3), cloth.ChainBending.To(100), cloth.Compliance.To(1e-4)),
		r.AddDomain(physics.Cloth, algorithm,
			physics.Sheet{Area: geom.R(0, 0, float64(columns), float64(rows)), Columns: columns, Rows: rows, Tilt: 0.4, Pins: []int{0, 3, columns - 1}},
			physics.Sheet{Area: geom.R(0, 0, 2, 1), Columns: 2, Rows: 9, Net: true, Pins: []int{1}},
			physics.Chain{To: geom.V(4, 0), Links: 34, Pins: []int{0}})))
	velocities := physics.ClothVelocity.Edit(r.Fields())
	for i := range velocities {
		velocities[i] = geom.Vec3{X: float64(i*7%31 - 15), Y: float64(i*11%37 - 18), Z: float64(i*13%41 - 20)}
	}
	return r
}

// The sums are pinned, so that a run with -tags purego or on another CPU is
// held to the same bits. The sheet is wide enough for workers to share it.
func TestPortableWhateverThePackingVectorsAndWorkers(t *testing.T) {
	pinned := map[string]uint64{"pbd": 0x4ac09ecbc91691a7, "xpbd": 0x1b43e9b99914ab5e, "fem": 0x8df0b8522197572b}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for _, options := range []physics.Options{
			{}, {NoVectors: true, Scheduler: "pool", Workers: 2}, {NoPacking: true}, {Scheduler: "pool", Workers: 5},
		} {
			r := tangle(t, algorithm, options, 517, 27)
			whole := len(r.edges())
			if sum := r.run(3).Checksum(); sum != pinned[algorithm] {
				t.Errorf("%+v: the checksum is %#x, want %#x", options, sum, pinned[algorithm])
			}
			if len(r.edges()) == whole {
				t.Error("nothing tore")
			}
		}
	})
}

func TestEveryWidthPacksToTheSameBits(t *testing.T) {
	for columns := 4; columns <= 38; columns++ {
		packed, plain := tangle(t, "xpbd", physics.Options{}, columns, 4), tangle(t, "xpbd", physics.Options{NoPacking: true}, columns, 4)
		if packed.run(4).Checksum() != plain.run(4).Checksum() {
			t.Errorf("they differ at %d columns", columns)
		}
	}
}

func TestSnapshotResumesExactlyInAnotherLayout(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := tangle(t, algorithm, physics.Options{}, 11, 10).run(10)
		// Edits that have yet to act are in it too.
		physics.ClothForce.Edit(r.Fields())[20].X = 3
		physics.ClothPosition.Edit(r.Fields())[0].Y -= 0.5
		physics.ClothInverseMass.Edit(r.Fields())[30] = 0
		resumed := empty(t, physics.Options{NoPacking: true})
		check(t, resumed.Restore(r.Snapshot()))
		for step := range 20 {
			if r.Checksum() != resumed.Checksum() {
				t.Fatalf("they differ after %d steps", step)
			}
			r.run(1)
			resumed.run(1)
		}
	})
}
