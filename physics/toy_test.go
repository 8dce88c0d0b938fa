package physics_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/physics"
)

// The tests' registry has the domains "a" and "b", whose beads slide along a line.
// The algorithm "slide" keeps level 3, and "double", twice as fast, level 1.

type bead struct {
	In       string
	X, Speed float64
	Brittle  bool       // no solver can build it
	Tied     physics.ID // the bead that it needs
}

func (b bead) Domain() string      { return b.In }
func (b bead) Needs() []physics.ID { return []physics.ID{b.Tied} }

func (b bead) Check() error {
	if b.Speed < 0 {
		return fault.New(fault.InvalidValue, "a bead goes forwards")
	}
	return nil
}

const (
	aX physics.Field[float64] = "a.x"
	bX physics.Field[float64] = "b.x"

	gain    physics.Param[float64] = "a.gain"
	parts   physics.Param[int]     = "a.parts"
	frozen  physics.Param[bool]    = "a.frozen"
	trouble physics.Param[string]  = "a.trouble"
)

type slider struct {
	*physics.Context
	name     string
	rate     float64
	item     []physics.ID
	x, speed []float64
}

func (s *slider) Add(id physics.ID, p physics.Primitive) error {
	b := p.(bead)
	if b.Brittle {
		return errors.New("the bead broke")
	}
	s.item, s.x, s.speed = append(s.item, id), append(s.x, b.X), append(s.speed, b.Speed)
	return nil
}

func (s *slider) Step(dt float64) error {
	rate, n := s.rate, 1
	if s.name == "a" {
		rate, n = rate*gain.Get(s.Params()), parts.Get(s.Params())
		switch trouble.Get(s.Params()) {
		case "error":
			return errors.New("out of string")
		case "panic":
			panic("out of string")
		case "nan":
			rate = math.NaN()
		case "runaway":
			rate = 1e12
		}
	}
	for range n {
		for i := range s.x {
			s.x[i] += float64(rate * s.speed[i] * dt / float64(n))
		}
		s.Substep(dt / float64(n))
	}
	s.Report("beads", float64(len(s.x)))
	return nil
}

func (s *slider) State(state *physics.State) { physics.Keep(state, s.x) }

func sliding(domain, name string, level physics.Level, rate float64) physics.Algorithm {
	return physics.Algorithm{Domain: domain, Name: name, Level: level, New: func(c *physics.Context) (physics.Solver, error) {
		s := &slider{Context: c, name: domain, rate: rate}
		physics.Field[physics.ID](domain+".item").Publish(c, func() []physics.ID { return s.item })
		physics.Field[float64](domain+".x").PublishEditable(c, func() []float64 { return s.x }, nil)
		return s, nil
	}}
}

// exchange is a coupling that may edit a.x and read b.x.
type exchange func(b *physics.Bus) error

func (e exchange) Exchange(b *physics.Bus, _ float64) error { return e(b) }

func link(name string, c physics.Coupling) physics.CouplingKind {
	return physics.CouplingKind{
		Name: name, Reads: []string{string(bX)}, Edits: []string{string(aX)}, Within: "a",
		New: func(*physics.Params) (physics.Coupling, error) { return c, nil },
	}
}

func toys(t testing.TB, couplings ...physics.CouplingKind) *physics.Registry {
	r := new(physics.Registry)
	for _, name := range []string{"a", "b"} {
		x := []string{name + ".x"}
		ok(t, r.AddDomain(physics.Domain{
			Name: name, Primitives: []physics.Primitive{bead{In: name}}, Fields: x, Watch: x, Carry: x,
			Params: []physics.ParamSpec{
				physics.Number(gain, 1, 0, 10, ""), physics.Number(parts, 1, 1, 8, ""), physics.Switch(frozen, false, ""),
				physics.Choice(trouble, "", "none", "error", "panic", "nan", "runaway"),
			},
		}))
		ok(t, r.AddAlgorithm(sliding(name, "slide", physics.Portable, 1)))
		ok(t, r.AddAlgorithm(sliding(name, "double", physics.Ordered, 2)))
	}
	ok(t, r.AddCoupling(link("pull", exchange(func(b *physics.Bus) error {
		aX.Edit(b)[0] += bX.Read(b)[0]
		return nil
	}))))
	for _, c := range couplings {
		ok(t, r.AddCoupling(c))
	}
	return r
}

func empty(t testing.TB, r *physics.Registry, options physics.Options) *physics.World {
	w, err := physics.NewWorld(r, options)
	ok(t, err)
	t.Cleanup(w.Close)
	return w
}

// pair returns a world with a bead of speed 1 in "a", and one of speed 10 in "b".
func pair(t testing.TB, options physics.Options, couplings ...physics.CouplingKind) *physics.World {
	w := empty(t, toys(t, couplings...), options)
	add(t, w, bead{In: "a", Speed: 1})
	add(t, w, bead{In: "b", Speed: 10})
	return w
}

func add(t testing.TB, w *physics.World, p physics.Primitive) physics.ID {
	t.Helper()
	id, err := w.Add(p)
	ok(t, err)
	return id
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fails checks an error's code, unless that is nil, and words in its message.
func fails(t testing.TB, err, code error, words ...string) {
	t.Helper()
	if err == nil || code != nil && !errors.Is(err, code) {
		t.Fatalf("got the error %v, want %v", err, code)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("the error %q lacks %q", err, word)
		}
	}
}
