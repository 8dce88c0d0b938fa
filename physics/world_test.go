package physics_test

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/physics"
)

func samples(w *physics.World, name string) []physics.Sample {
	return slices.DeleteFunc(w.Telemetry().Samples(), func(s physics.Sample) bool { return s.Name != name })
}

func TestChangingAlgorithmCarriesTheStateOver(t *testing.T) {
	w := pair(t, physics.Options{})
	ok(t, errors.Join(w.Step(1), w.SetAlgorithm("b", "double"), w.Step(0.5)))
	at(t, w, "[1.5]", "[20]")
	prints(t, []any{w.Domains(), w.Steps(), w.Time()}, "[[{a slide <nil>} {b double <nil>}] 2 1.5]")
}

func TestRemovingAPrimitiveTakesWhatNeedsItAndKeepsTheRest(t *testing.T) {
	w := pair(t, physics.Options{})
	tied := add(t, w, bead{In: "a", Tied: 1})
	free := add(t, w, bead{In: "a", Speed: 3})
	add(t, w, bead{In: "a", Tied: tied})
	ok(t, errors.Join(w.Step(1), w.Remove(1)))
	at(t, w, "[3]", "[10]")
	prints(t, w.Items("a"), "[4]")
	p, _ := w.Primitive(free)
	prints(t, p, "{a 0 3 false 0}")
	prints(t, add(t, w, bead{In: "a"}), "6")
}

func TestRegistriesAndWorldsShareNothing(t *testing.T) {
	r := toys(t)
	one, other, w := *r, *r, empty(t, r, physics.Options{})
	ok(t, errors.Join(one.AddAlgorithm(sliding("a", "one", 0, 1)), other.AddAlgorithm(sliding("a", "other", 0, 1)), r.AddAlgorithm(sliding("a", "late", 0, 1))))
	fails(t, second(one.Algorithm("a", "other")), fault.NotFound, "known: double, one, slide")
	fails(t, w.AddDomain("a", "late"), fault.NotFound, "known: double, slide")
	ok(t, gain.Set(w.Params(), 3))
	prints(t, gain.Get(empty(t, r, physics.Options{}).Params()), "1")
}

func TestCapabilitiesListWhatWasAdded(t *testing.T) {
	c := toys(t).Capabilities()
	prints(t, []any{c.Schema, len(c.Domains), c.Algorithms[1].Name, c.Algorithms[1].Level, c.Couplings[0].Name, c.Layers}, "[1 2 double 1 (ordered) pull [packing vectors]]")
}

func TestParametersAreTypedAndListed(t *testing.T) {
	p := empty(t, toys(t), physics.Options{}).Params()
	ok(t, p.Set(physics.Setting{Name: "a.gain", Value: " 2.5 "}, parts.To(4), frozen.To(true), trouble.To("nan")))
	prints(t, []any{gain.Get(p), parts.Get(p), frozen.Get(p), trouble.Get(p)}, "[2.5 4 true nan]")
	var list []string
	for _, spec := range p.List()[:4] {
		text, err := p.Text(spec.Name)
		ok(t, err)
		list = append(list, spec.Name, string(spec.Type), spec.Default, text)
	}
	prints(t, list, "[a.frozen bool false true a.gain float 1 2.5 a.parts int 1 4 a.trouble choice none nan]")
	fails(t, fault.Catch(func() { physics.Param[int]("a.gain").Get(p) }), fault.InvalidValue, "float, not int")
}

func TestFieldsAreTypedAndOnlySomeEditable(t *testing.T) {
	w := pair(t, physics.Options{})
	aX.Edit(w.Fields())[0] = 5
	ok(t, w.Step(1))
	table, err := w.Fields().Table("a.x")
	ok(t, err)
	prints(t, table, "{[x] [[6]]}")
	prints(t, w.Fields().List(), "[{a.item false} {a.x true} {b.item false} {b.x true}]")
	fails(t, fault.Catch(func() { physics.Field[physics.ID]("a.item").Edit(w.Fields()) }), fault.InvalidState)
	fails(t, fault.Catch(func() { physics.Field[int]("a.x").Read(w.Fields()) }), fault.InvalidValue)
}

func TestAlgorithmMustPublishItsDomainsFields(t *testing.T) {
	r := toys(t)
	ok(t, r.AddAlgorithm(physics.Algorithm{Domain: "a", Name: "mute", New: func(*physics.Context) (physics.Solver, error) { return &slider{}, nil }}))
	fails(t, empty(t, r, physics.Options{}).AddDomain("a", "mute"), fault.Dependency, `"a.x"`)
}

type follower struct{ seen []float64 }

func (f *follower) Exchange(*physics.Bus, float64) error { f.seen = append(f.seen, -1); return nil }

func (f *follower) Substep(b *physics.Bus, h float64) error {
	f.seen = append(f.seen, h, aX.Read(b)[0])
	return nil
}

func TestCouplingActsBeforeTheStepAndAfterEachSubstep(t *testing.T) {
	f := new(follower)
	w := pair(t, physics.Options{}, link("follow", f))
	ok(t, errors.Join(parts.Set(w.Params(), 2), w.Attach("follow"), w.Step(1), w.Detach("follow"), w.Step(1)))
	prints(t, f.seen, "[-1 0.5 0.5 0.5 1]")

	ok(t, w.Attach("follow"))
	fails(t, w.Attach("follow"), fault.Duplicate)
	ok(t, w.RemoveDomain("b"))
	fails(t, w.Attach("follow"), fault.Dependency, `"b.x"`)
}

func TestEventsRunAtTheirStepInOrder(t *testing.T) {
	w := empty(t, toys(t), physics.Options{})
	for _, e := range []physics.Event{
		{Step: 4, Do: physics.DoRemoveDomain, Name: "b"},
		{Step: 0, Do: physics.DoAddDomain, Name: "b", Value: "double"},
		{Step: -3, Do: physics.DoAdd, Primitive: bead{In: "b", Speed: 5}},
		{Step: 1, Do: physics.DoAdd, Primitive: bead{In: "a", Speed: 1}},
		{Step: 2, Do: physics.DoAttach, Name: "pull"},
		{Step: 3, Do: physics.DoDetach, Name: "pull"},
		{Step: 3, Do: physics.DoSetAlgorithm, Name: "b", Value: "slide"},
		{Step: 5, Do: physics.DoRemove, ID: 2},
		{Step: 6, Do: physics.DoRemove, ID: 2},
	} {
		ok(t, w.Schedule(e))
	}
	for _, want := range [][2]string{{"[]", "[10]"}, {"[1]", "[20]"}, {"[22]", "[30]"}, {"[23]", "[35]"}, {"[24]", "[]"}, {"[]", "[]"}} {
		ok(t, w.Step(1))
		at(t, w, want[0], want[1])
	}
	fails(t, w.Step(1), fault.NotFound, `"remove" of step 6`)
}

func TestOverrideLastsOneStepAndSetStays(t *testing.T) {
	w := pair(t, physics.Options{})
	for _, e := range []physics.Event{
		{Step: 0, Do: physics.DoOverride, Value: "3"}, {Step: 0, Do: physics.DoOverride, Value: "5"},
		{Step: 2, Do: physics.DoOverride, Value: "9"}, {Step: 2, Do: physics.DoSet, Value: "2"},
	} {
		e.Name = string(gain)
		ok(t, w.Schedule(e))
	}
	for _, want := range []string{"[5]", "[6]", "[8]", "[10]"} {
		ok(t, w.Step(1))
		prints(t, aX.Read(w.Fields()), want)
	}
}

func TestTelemetryTimesEachDomainAndCoupling(t *testing.T) {
	var now time.Duration
	w := pair(t, physics.Options{Clock: func() time.Duration { return now }}, link("slow", exchange(func(b *physics.Bus) error {
		bX.Read(b)
		now += 3 * time.Millisecond
		return nil
	})))
	ok(t, errors.Join(w.Attach("slow"), w.Step(1)))
	prints(t, samples(w, "ms"), "[{0 a slide ms 0} {0 b slide ms 0} {0 slow  ms 3} {0 world  ms 3}]")
	prints(t, samples(w, "bytes"), "[{0 slow  bytes 8}]")
}

func TestTelemetryExportsKeepTextAsText(t *testing.T) {
	r, odd := toys(t), sliding("a", "odd", 0, 1)
	plain := odd.New
	odd.New = func(c *physics.Context) (physics.Solver, error) {
		c.Report(`=SUM(1,"2")`, -2)
		c.Report("residual", math.NaN())
		return plain(c)
	}
	ok(t, r.AddAlgorithm(odd))
	w := empty(t, r, physics.Options{})
	ok(t, w.AddDomain("a", "odd"))
	var csv, json bytes.Buffer
	ok(t, errors.Join(w.Telemetry().WriteCSV(&csv), w.Telemetry().WriteJSON(&json)))
	prints(t, &csv, "step,source,algorithm,name,value\n0,a,odd,\"'=SUM(1,\"\"2\"\")\",-2\n0,a,odd,residual,NaN\n")
	prints(t, &json, `{"schema":1,"dropped":0,"samples":[{"step":0,"source":"a","algorithm":"odd","name":"=SUM(1,\"2\")","value":-2},`+
		`{"step":0,"source":"a","algorithm":"odd","name":"residual","value":null}]}`+"\n")
}

func TestSceneSettingsYieldToTheCallers(t *testing.T) {
	scene := physics.Scene{
		Domain: "a", Settings: []physics.Setting{gain.To(2), parts.To(2)},
		Build: func(w *physics.World) error { return second(w.Add(bead{In: "a", Speed: gain.Get(w.Params())})) },
	}
	w, err := scene.Start(toys(t), physics.Options{}, "double", gain.To(3))
	ok(t, err)
	ok(t, w.Step(1))
	prints(t, []any{aX.Read(w.Fields()), parts.Get(w.Params())}, "[[18] 2]")
}
