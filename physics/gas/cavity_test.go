package gas_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// profile runs the cavity as the sandbox does, and returns u against y on the
// centre line, from the exported table.
func profile(t *testing.T, algorithm string, reynolds int) (line []geom.Vec2) {
	r, scene := start(t, "cavity", algorithm, physics.Setting{Name: "gas.reynolds", Value: fmt.Sprint(reynolds)})
	for done := scene.Done(); !done(r.run(1).World); {
		if r.Steps() == scene.StepCount() {
			t.Fatal("the flow never became steady")
		}
	}
	table, err := scene.Table(r.World, string(physics.GasVelocity))
	check(t, err)
	if !slices.Equal(table.Columns, []string{"x", "y", "u", "v"}) {
		t.Fatalf("the columns are %v", table.Columns)
	}
	for _, row := range table.Rows {
		x, y, u, v := row[0], row[1], row[2], row[3]
		if math.Abs(x-0.5) < 1e-9 {
			line = append(line, geom.V(y, u))
		}
		if math.Abs(y-0.5) < 1e-9 && math.Abs(x-0.5) > 0.25 && (v > 0) != (x < 0.5) {
			t.Errorf("v is %v at x = %v, but the gas rises on the left and sinks on the right", v, x)
		}
	}
	return line
}

func follows(t *testing.T, line, want []geom.Vec2, tolerance float64) {
	t.Helper()
	worst := 0.0
	for _, p := range want {
		worst = max(worst, math.Abs(interpolate(line, p.X)-p.Y))
	}
	t.Logf("the worst of %d points is off by %.4f", len(want), worst)
	if len(want) == 0 || worst > tolerance || math.IsNaN(worst) {
		t.Errorf("the profile is more than %v out", tolerance)
	}
}

func TestCavityAtReynolds100(t *testing.T) {
	want := published(t, "cavity-re100.csv")
	eachAlgorithm(t, func(t *testing.T, algorithm string) { follows(t, profile(t, algorithm, 100), want, 0.02) })
}

func TestCavityAtReynolds1000(t *testing.T) {
	want := published(t, "cavity-re1000.csv")
	eachAlgorithm(t, func(t *testing.T, algorithm string) { follows(t, profile(t, algorithm, 1000), want, 0.03) })
}

// The figures are from table I of Ghia, Ghia and Shin, J. Comput. Phys. 48 (1982).
func TestCavityAtReynolds400(t *testing.T) {
	y := []float64{0.0547, 0.0625, 0.0703, 0.1016, 0.1719, 0.2813, 0.4531, 0.5, 0.6172, 0.7344, 0.8516, 0.9531, 0.9609, 0.9688, 0.9766}
	u := []float64{-0.08186, -0.09266, -0.10338, -0.14612, -0.24299, -0.32726, -0.17119, -0.11477, 0.02135, 0.16256, 0.29093, 0.55892, 0.61756, 0.68439, 0.75837}
	var want []geom.Vec2
	for i := range y {
		want = append(want, geom.V(y[i], u[i]))
	}
	eachAlgorithm(t, func(t *testing.T, algorithm string) { follows(t, profile(t, algorithm, 400), want, 0.03) })
}

// The two share no numerical method, so each checks the other.
func TestAlgorithmsAgreeOnACavityThatHasNoTable(t *testing.T) {
	follows(t, profile(t, "grid", 700), profile(t, "lattice", 700), 0.02)
}
