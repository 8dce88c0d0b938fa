package rigid_test

import (
	"errors"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

func TestEditsActOnTheNextStep(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := build(t, algorithm, floor(), physics.Body{Shape: physics.Box(1, 1), Position: geom.V(0, -2), Density: 2}).gravity(0, 0)
		physics.RigidForce.Edit(r.Fields())[1].X = 6
		physics.RigidTorque.Edit(r.Fields())[1] = 1
		within(t, "the speed", r.run(3).velocity(2).X, 3*dt, 1e-9)
		within(t, "the spin", r.spin(2), 3*dt, 1e-9)

		poses := physics.RigidPose.Edit(r.Fields())
		poses[0].Position, poses[1] = geom.V(500, 10.5), physics.Pose{Position: geom.V(500, 9)}
		within(t, "its height on the moved floor", r.gravity(0, g).run(60).at(2).Y, 9.5, 0.001)
		check(t, r.Remove(1))
		within(t, "its speed with no floor", r.run(60).velocity(2).Y, g, 0.001)
	})
}

func TestSwitchingAlgorithmCarriesOn(t *testing.T) {
	r, scene := start(t, "stack", "xpbd")
	for _, algorithm := range []string{"impulse", "xpbd"} {
		check(t, r.run(30).SetAlgorithm(physics.Rigid, algorithm))
	}
	below(t, "the drift", scene.Measure(r.run(30).World)[0].Value, 0.05)
}

func TestBlowUpIsReportedOnce(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for _, speed := range []float64{math.NaN(), math.Inf(1), 1e20} {
			r := heap(t, algorithm, physics.Options{}, 8, 1).run(20)
			physics.RigidVelocity.Edit(r.Fields())[5].Y = -speed
			if err := r.Step(dt); !errors.Is(err, physics.BlewUp) {
				t.Errorf("a speed of %v gave %v", speed, err)
			}
			if r.run(1).Domains()[0].Err == nil {
				t.Error("the domain is not inert")
			}
		}
	})
}

func TestUnevenStepsDoNotShakeAHeap(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := heap(t, algorithm, physics.Options{}, 14, 1).run(120)
		r.add(physics.Joint{Kind: physics.Rod, A: r.add(physics.Body{Shape: physics.Circle(0.1), Position: geom.V(9, 1)}), AnchorB: geom.V(9, 0), Length: 1})
		for _, delta := range []float64{0.05, dt, 1e-3, dt, 1e-6, dt, 1e-30, dt} {
			check(t, r.Step(delta))
			for _, v := range physics.RigidVelocity.Read(r.Fields()) {
				if v.Len() > 0.5 {
					t.Fatalf("after a step of %v, something moves at %v", delta, v)
				}
			}
		}
	})
}

func TestSnapshotResumesExactlyOrClosely(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r := heap(t, algorithm, physics.Options{}, 14, 1)
		r.add(physics.Joint{Kind: physics.Spring, A: 4, B: 5, Length: 0.5, Stiffness: 5})
		check(t, r.run(20).Remove(6))
		physics.RigidForce.Edit(r.run(20).Fields())[4].X = 2
		resumed := empty(t, physics.Options{})
		check(t, resumed.Restore(r.Snapshot()))
		if r.Checksum() != resumed.Checksum() {
			t.Fatal("they differ at once")
		}
		if r.run(30).Checksum() != resumed.run(30).Checksum() && algorithm == "xpbd" {
			t.Error("they differ")
		}
		worst := 0.0
		for _, id := range physics.RigidItem.Read(r.Fields()) {
			worst = max(worst, r.at(id).Dist(resumed.at(id)))
		}
		below(t, "the greatest difference after half a second", worst, 0.02)
	})
}

// The sum is pinned, so that another CPU is held to the same bits. The heap has
// enough pairs for workers to share them.
func TestPortableWhateverTheWorkers(t *testing.T) {
	const pinned uint64 = 0x85ab2f3cdfbe0dcb
	for _, options := range []physics.Options{{}, {Scheduler: "pool", Workers: 3}} {
		r := heap(t, "xpbd", options, 210, 1)
		r.add(physics.Joint{Kind: physics.Weld, A: 4, B: 5, AnchorA: geom.V(0.5, 0)})
		if sum := r.gravity(0, 200).run(25).Checksum(); sum != pinned {
			t.Errorf("%+v: the checksum is %#x, want %#x", options, sum, pinned)
		}
		if n := len(physics.RigidContacts.Read(r.Fields())); n <= 256 {
			t.Errorf("only %d pairs touch", n)
		}
	}
}

func TestImpulseRepeatsItself(t *testing.T) {
	one, other := heap(t, "impulse", physics.Options{}, 21, 1), heap(t, "impulse", physics.Options{}, 21, 1)
	if one.run(60).Checksum() != other.run(60).Checksum() {
		t.Error("two runs differ")
	}
}

// The library behind impulse allocates as it steps.
func TestSteadyStepAllocatesNothing(t *testing.T) {
	r := heap(t, "xpbd", physics.Options{}, 14, 1)
	r.add(physics.Joint{Kind: physics.Rope, A: 4, B: 5, Length: 1})
	r.run(120)
	if n := testing.AllocsPerRun(10, func() { r.run(1) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
