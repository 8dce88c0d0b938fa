package main

import (
	"strings"
	"testing"
)

func TestPlantedMultiplyAddFailsWithAColdOrWarmCache(t *testing.T) {
	t.Setenv("GOFLAGS", "-trimpath")
	r := simulation("fuses arithmetic", repo{
		"sim/a.go": `package sim
			import "example.com/game/free"
			func Add(a, b, c float64) float64 { return a*b + c } // want: fused multiply-add
			func Sub(a, b, c float32) float32 { return c - a*b } // want: fused multiply-add
			func Half(a, c float64) float64 {
				h := a / 2
				return h + c // want: fused multiply-add
			}
			func Inlined(a, b, c float64) float64 { // want: inlined into this function from free/a.go:2
				return free.Add(a, b, c)
			}`,
		"free/a.go": "package free\nfunc Add(a, b, c float64) float64 { return a*b + c }",
	})
	root := r.write(t)
	r.expect(t, depcheck("-fusion", root))
	r.expect(t, depcheck("-fusion", root))
}

func TestRoundedProductsAndIntegersPass(t *testing.T) {
	simulation("fuses arithmetic", repo{"sim/a.go": `package sim
		func Add(a, b, c float64) float64 { return float64(a*b) + c }
		func Sub(a, b, c float32) float32 { return c - float32(a*b) }
		func Index(y, w, x int) int { return y*w + x }`,
	}).check(t, "-fusion")
}

func TestGenericFusionIsFoundWhereverItIsInstantiated(t *testing.T) {
	simulation("fuses arithmetic", repo{
		"sim/a.go": `package sim
			func lerp[T ~float64](a, b, c T) T { return a*b + c } // want: fused multiply-add
			func Outer[T ~float64](a, b, c T) T { return lerp(a, b, c) }
			type Pair[T ~float32] struct{ X, Y T }
			func (p *Pair[T]) Step(dt T) { p.X += p.Y * dt } // want: fused multiply-add`,
		"sim/a_test.go": `package sim_test
			import "example.com/game/sim"
			func Use(p *sim.Pair[float32], a, b float32) { p.Step(a*b + a) }`,
		"app/go.mod": "module example.com/app\ngo 1.24\nrequire example.com/game v0.0.0\nreplace example.com/game => ../",
		"app/a.go": `package app
			import "example.com/game/sim"
			func Use(a, b, c float64) float64 { return sim.Outer(a, b, c) }`,
	}).check(t, "-fusion")
}

func TestFusionCompilesTheTagsGiven(t *testing.T) {
	r := simulation("fuses arithmetic", repo{
		"sim/a.go": "//go:build extra\n\npackage sim\nfunc F(a, b, c float64) float64 { return a*b + c } // want: fused",
	})
	root := r.write(t)
	r.expect(t, depcheck("-fusion", "-tags", "extra", root))
	if got := depcheck("-fusion", root); got.code != 1 || !strings.Contains(got.stderr, "cannot compile sim") {
		t.Errorf("without the tag: got %+v, want a failure, since nothing was checked", got)
	}
}

func TestFusionFailsOnCodeThatDoesNotCompile(t *testing.T) {
	for cause, files := range map[string]repo{
		"undefined: missing": {"sim/a.go": "package sim\nvar A = missing"},
		"undefined: below": {
			"sim/a.go":  "package sim\nimport _ \"example.com/game/free\"",
			"free/a.go": "package free\nvar A = below",
		},
	} {
		got := depcheck("-fusion", simulation("fuses arithmetic", files).write(t))
		if got.code != 1 || !strings.Contains(got.stderr, cause) {
			t.Errorf("got %+v, want exit 1 and %q", got, cause)
		}
	}
}

func TestImporterThatNeedsCgoIsSkippedWithANote(t *testing.T) {
	got := depcheck("-fusion", simulation("fuses arithmetic", repo{
		"sim/a.go":  "package sim\nfunc Twice[T ~float64](a T) T { return a * 2 }",
		"host/a.go": "package host\nimport \"C\"\nimport \"example.com/game/sim\"\nvar A = sim.Twice(1.0)",
	}).write(t))
	if got.code != 0 || !strings.Contains(got.stderr, "skips") {
		t.Errorf("got %+v, want a pass with a note", got)
	}
}
