package physics_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// prints compares a value by how it is printed.
func prints(t testing.TB, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

func at(t testing.TB, w *physics.World, a, b string) {
	t.Helper()
	prints(t, aX.Read(w.Fields()), a)
	prints(t, bX.Read(w.Fields()), b)
}

func TestInvalidParameterChangesNothing(t *testing.T) {
	w := pair(t, physics.Options{})
	before := w.Checksum()
	for _, bad := range []struct{ name, value, says string }{
		{"a.gain", "10.5", "a number from 0 to 10"}, {"a.gain", "NaN", "a.gain"}, {"a.gain", "", "a.gain"},
		{"a.parts", "1.5", "a whole number from 1 to 8"}, {"a.frozen", "maybe", "true or false"},
		{"a.trouble", "fire", "one of none, error"},
	} {
		fails(t, w.Params().Set(physics.GravityY.To(1), physics.Setting{Name: bad.name, Value: bad.value}), fault.InvalidValue, bad.says)
		fails(t, w.Schedule(physics.Event{Do: physics.DoSet, Name: bad.name, Value: bad.value}), fault.InvalidValue, bad.says)
	}
	fails(t, gain.Set(w.Params(), math.Inf(1)), fault.InvalidValue)
	fails(t, parts.Set(w.Params(), 0), fault.InvalidValue)
	if w.Checksum() != before || physics.GravityY.Get(w.Params()) != 9.81 {
		t.Error("a refused setting changed the world")
	}
}

func TestDomainThatFailsToBuildIsInertAndRemovable(t *testing.T) {
	w := empty(t, toys(t), physics.Options{})
	add(t, w, bead{In: "b", Speed: 10})
	fails(t, w.AddDomain("a", "", bead{In: "a", Speed: 1}, bead{In: "a", Brittle: true}), nil, "a (slide) is inert", "the bead broke")
	fails(t, w.Domains()[0].Err, nil, "the bead broke")
	ok(t, w.Attach("pull"))
	ok(t, w.Step(1))
	at(t, w, "[]", "[10]")
	saved := w.Snapshot()

	ok(t, w.RemoveDomain("a"))
	prints(t, w.Domains(), "[{b slide <nil>}]")
	prints(t, w.Couplings(), "[]")

	// Or it can be mended.
	ok(t, w.Restore(saved))
	fails(t, w.SetAlgorithm("a", "slide"), nil, "the bead broke")
	ok(t, w.Remove(w.Items("a")[1]))
	ok(t, w.SetAlgorithm("a", "slide"))
	ok(t, w.Step(1))
	at(t, w, "[11]", "[20]")
}

func TestFailedCouplingIsUndoneLoggedAndDetached(t *testing.T) {
	for says, fail := range map[string]exchange{
		"snapped":         func(*physics.Bus) error { return errors.New("snapped") },
		"tangled":         func(*physics.Bus) error { panic("tangled") },
		"not a number":    func(b *physics.Bus) error { aX.Edit(b)[0] = math.NaN(); return nil },
		"too large":       func(b *physics.Bus) error { aX.Edit(b)[0] = 1e10; return nil },
		"did not declare": func(b *physics.Bus) error { bX.Edit(b)[0] = 7; return nil },
	} {
		t.Run(says, func(t *testing.T) {
			w := pair(t, physics.Options{}, link("bad", exchange(func(b *physics.Bus) error {
				aX.Edit(b)[0] = 500
				return fail(b)
			})))
			ok(t, w.Step(1))
			ok(t, errors.Join(w.Attach("pull"), w.Attach("bad")))
			fails(t, w.Step(1), nil, `"bad" failed in step 1 and is detached`, says)
			at(t, w, "[12]", "[20]")
			prints(t, w.Couplings(), "[pull]")
			prints(t, samples(w, "failed"), "[{1 bad  failed 1}]")
			ok(t, w.Step(1))
		})
	}
}

func TestRegistrationConflictKeepsTheFirst(t *testing.T) {
	r := toys(t)
	scheduler := physics.SchedulerKind{Name: "s", New: func(int) (physics.Scheduler, error) { return nil, errors.New("the first") }}
	scene := physics.Scene{Name: "s", Summary: "the first", Build: func(*physics.World) error { return nil }}
	ok(t, errors.Join(r.AddScheduler(scheduler), r.AddScene(scene)))
	before := r.Capabilities()

	second := sliding("a", "slide", physics.Portable, 99)
	second.Params = []physics.ParamSpec{physics.Switch("a.slide.extra", true, "")}
	clash := sliding("a", "other", physics.Portable, 99)
	clash.Params = []physics.ParamSpec{second.Params[0], physics.Number(gain, 2, 0, 10, "")}
	scheduler.Summary, scene.Summary = "the second", "the second"
	for _, err := range []error{
		r.AddDomain(physics.Domain{Name: "a"}), r.AddAlgorithm(second), r.AddAlgorithm(clash),
		r.AddCoupling(link("pull", nil)), r.AddScheduler(scheduler), r.AddScene(scene),
	} {
		fails(t, err, fault.Duplicate)
	}
	prints(t, r.Capabilities(), fmt.Sprint(before))
	w := empty(t, r, physics.Options{})
	add(t, w, bead{In: "a", Speed: 1})
	ok(t, w.Step(1))
	at(t, w, "[1]", "[]")
}

func TestTelemetryOverflowDropsTheOldest(t *testing.T) {
	w := pair(t, physics.Options{Telemetry: 3})
	for range 4 {
		ok(t, w.Step(1))
	}
	prints(t, w.Telemetry().Samples(), "[{2 b slide beads 1} {3 a slide beads 1} {3 b slide beads 1}]")
	prints(t, w.Telemetry().Dropped(), "5")
}

func TestSolverThatFailsIsReportedOnceAndTheOthersGoOn(t *testing.T) {
	for how, code := range map[string]error{"nan": physics.BlewUp, "runaway": physics.BlewUp, "panic": fault.Panic, "error": nil} {
		t.Run(how, func(t *testing.T) {
			w := pair(t, physics.Options{})
			ok(t, errors.Join(w.Attach("pull"), trouble.Set(w.Params(), how)))
			fails(t, w.Step(1), code, "a (slide) failed in step 0 and is inert")
			ok(t, w.Step(1))
			at(t, w, "[]", "[20]")
			fails(t, w.Domains()[0].Err, code)
			prints(t, w.Couplings(), "[pull]")

			ok(t, errors.Join(trouble.Set(w.Params(), "none"), w.SetAlgorithm("a", "slide"), w.Step(1)))
			at(t, w, "[21]", "[30]")
		})
	}
}

func TestCouplingIsNotBlamedForABadField(t *testing.T) {
	w := pair(t, physics.Options{})
	ok(t, w.Attach("pull"))
	bX.Edit(w.Fields())[0] = math.NaN()
	fails(t, w.Step(1), physics.BlewUp, "b (slide)")
	at(t, w, "[1]", "[]")
	prints(t, w.Couplings(), "[pull]")
}

func second[T any](_ T, err error) error { return err }

func TestUnknownNameListsTheKnownOnes(t *testing.T) {
	r, w := toys(t), pair(t, physics.Options{})
	for _, c := range []struct {
		err   error
		known string
	}{
		{w.AddDomain("x", ""), "a, b"}, {w.RemoveDomain("x"), "a, b"}, {second(w.Add(bead{In: "x"})), "a, b"},
		{r.AddAlgorithm(sliding("x", "slide", 0, 1)), "a, b"},
		{w.SetAlgorithm("a", "x"), "double, slide"},
		{w.Attach("x"), "pull"}, {w.Detach("x"), "none"},
		{w.Params().Set(physics.Setting{Name: "x"}), "a.frozen, a.gain"},
		{second(w.Fields().Table("x")), "a.item, a.x, b.item, b.x"},
		{second(r.Scene("x")), "none"}, {second(physics.NewWorld(r, physics.Options{Scheduler: "x"})), "none"},
		{w.Schedule(physics.Event{Do: "x"}), "add, add-domain"},
		{w.Schedule(physics.Event{Do: physics.DoAttach, Name: "x"}), "pull"},
	} {
		fails(t, c.err, fault.NotFound, `"x"; known: `+c.known)
	}
}

func TestWorldRefusesALevelThatItCannotKeep(t *testing.T) {
	r := toys(t)
	ok(t, r.AddScheduler(physics.SchedulerKind{Name: "wild", New: func(int) (physics.Scheduler, error) { return nil, nil }}))
	strict := physics.Options{Level: physics.Repeatable}
	w := pair(t, strict)
	fails(t, w.SetAlgorithm("a", "double"), fault.Unsupported, "1 (ordered)", "2 (repeatable)")
	fails(t, w.Attach("pull"), fault.Unsupported, "0 (fast)")
	fails(t, w.Schedule(physics.Event{Do: physics.DoSetAlgorithm, Name: "a", Value: "double"}), fault.Unsupported)
	strict.Scheduler = "wild"
	fails(t, second(physics.NewWorld(r, strict)), fault.Unsupported, "wild")

	loose := pair(t, physics.Options{Level: physics.Ordered})
	ok(t, loose.SetAlgorithm("a", "double"))
	fails(t, w.Restore(loose.Snapshot()), fault.Unsupported)
	prints(t, w.Domains(), "[{a slide <nil>} {b slide <nil>}]")
}

func TestBadCallsChangeNothing(t *testing.T) {
	w := pair(t, physics.Options{})
	before := w.Checksum()
	for _, dt := range []float64{-1, math.NaN(), math.Inf(1)} {
		fails(t, w.Step(dt), fault.InvalidValue)
	}
	ok(t, w.Step(0))
	for _, p := range []physics.Primitive{nil, bead{In: "a", Speed: -1}, bead{In: "a", X: math.NaN()}} {
		fails(t, second(w.Add(p)), fault.InvalidValue)
		fails(t, w.Schedule(physics.Event{Do: physics.DoAdd, Primitive: p}), fault.InvalidValue)
	}
	fails(t, second(w.Add(bead{In: "a", Brittle: true})), nil, "broke")
	fails(t, second(w.Add(bead{In: "a", Tied: 2})), fault.NotFound, "needs the primitive 2")
	fails(t, w.Remove(9), fault.NotFound)
	fails(t, w.AddDomain("a", ""), fault.Duplicate)
	if w.Checksum() != before {
		t.Error("the world changed")
	}
	for _, bad := range []physics.Options{{Level: 4}, {Workers: -1}, {Workers: 2}, {Telemetry: -1}} {
		fails(t, second(physics.NewWorld(toys(t), bad)), fault.InvalidValue)
	}
	w.Close()
	fails(t, w.Step(1), fault.Disposed)
}

func TestWorldCannotBeChangedInTheMiddleOfAStep(t *testing.T) {
	var w *physics.World
	w = pair(t, physics.Options{}, link("meddle", exchange(func(*physics.Bus) error { return w.RemoveDomain("b") })))
	ok(t, w.Attach("meddle"))
	fails(t, w.Step(1), fault.Reentrant)
	at(t, w, "[1]", "[10]")
}

func TestPrimitivesSayWhatIsWrongWithThem(t *testing.T) {
	unit, dart := geom.R(0, 0, 1, 1), physics.Polygon(geom.V(0, 0), geom.V(4, 0), geom.V(1, 1), geom.V(0, 4))
	for says, p := range map[string]physics.Primitive{
		"at least 2 by 2":  physics.Sheet{Area: unit, Columns: 1, Rows: 5},
		"pins particle 4":  physics.Sheet{Area: unit, Columns: 2, Rows: 2, Pins: []int{4}},
		"must differ":      physics.Chain{Links: 3},
		"fit inside":       physics.Tank{Area: unit, Spacing: 2},
		"Block's Area":     physics.Block{},
		"at least 4 by 4":  physics.Region{Area: geom.R(0, 0, 100, 1)},
		"Smoke is -1":      physics.Source{Area: unit, Smoke: -1},
		"make one with":    physics.Obstacle{},
		"convex":           physics.Body{Shape: dart},
		"needs an area":    physics.Body{Shape: physics.Segment(geom.V(0, 0), geom.V(1, 0), 0)},
		"Restitution is 2": physics.Body{Shape: physics.Circle(1), Restitution: 2},
		"needs a Length":   physics.Joint{Kind: physics.Rod, A: 1},
	} {
		fails(t, p.Check(), fault.InvalidValue, says)
	}
	for _, p := range []physics.Primitive{
		physics.Sheet{Area: unit, Columns: math.MaxInt, Rows: math.MaxInt}, physics.Chain{To: geom.V(1, 0), Links: math.MaxInt},
		physics.Tank{Area: unit, Spacing: 1e-300}, physics.Region{Area: unit, Columns: 2049},
	} {
		fails(t, p.Check(), fault.LimitExceeded, "4194304")
	}
}
