package cloth_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth"
)

func TestAccuracyOfTheCatenary(t *testing.T) {
	// Three metres of chain span two where 2a sinh(1/a) = 3.
	low, a := 0.1, 10.0
	for range 60 {
		if middle := (low + a) / 2; 2*middle*math.Sinh(1/middle) > 3 {
			low = middle
		} else {
			a = middle
		}
	}
	depth := func(x float64) float64 { return a * (math.Cosh(1/a) - math.Cosh(x/a)) }
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		r, scene := start(t, "chain", algorithm)
		points, worst := r.run(scene.StepCount()).points(), 0.0
		for i, p := range points {
			x := a * math.Asinh((3*float64(i)/float64(len(points)-1)-1.5)/a)
			worst = max(worst, distance(p, geom.Vec3{X: x, Y: depth(x)})/depth(0))
		}
		t.Logf("the furthest particle is off the curve by %.3f%% of the sag", 100*worst)
		if worst > 0.01 {
			t.Error("that is over 1%")
		}
	})
}

func TestAccuracyOfComplianceOverIterations(t *testing.T) {
	// Link i from the bottom bears i unit masses.
	const links, compliance = 10, 1e-3
	const hooke = compliance * g * links * (links + 1) / 2
	rope := physics.Chain{To: geom.V(0, links), Links: links, Mass: links + 1, Pins: []int{0}}
	stretch := func(t *testing.T, algorithm string, iterations int) float64 {
		r := hang(t, algorithm, rope, cloth.Compliance.To(compliance), cloth.Iterations.To(iterations), cloth.Damping.To(9))
		return r.run(180).last().Y - links
	}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for _, iterations := range []int{1, 4, 16} {
			want, share := hooke, 0.01
			if algorithm == "pbd" { // every pass takes its share again
				want, share = hooke/float64(iterations), 0.05
			}
			within(t, fmt.Sprintf("stretch at %d iterations", iterations), stretch(t, algorithm, iterations), want, share)
		}
	})
}

func TestAccuracyOfASheetUnderTension(t *testing.T) {
	const side, compliance, pull = 9, 1e-3, 20
	sheet := physics.Sheet{Area: geom.R(0, 0, side-1, side-1), Columns: side, Rows: side, Mass: side * side, Pins: first(side)}
	// An edge of a membrane is half as wide as the strips between.
	for algorithm, edge := range map[string]float64{"xpbd": 1, "fem": 0.5} {
		for _, iterations := range []int{1, 4} {
			r := hang(t, algorithm, sheet, cloth.Compliance.To(compliance), cloth.Iterations.To(iterations), cloth.Damping.To(10),
				cloth.Shear.To(0), physics.GravityY.To(0), physics.Setting{Name: "cloth.fem.poisson", Value: "0"})
			for range 120 {
				hem := physics.ClothForce.Edit(r.Fields())[side*(side-1):]
				for i := range hem {
					hem[i].Y = pull
				}
				hem[0].Y, hem[side-1].Y = edge*pull, edge*pull
				r.run(1)
			}
			within(t, fmt.Sprintf("%s at %d iterations", algorithm, iterations), r.last().Y-(side-1), compliance*pull*(side-1), 0.01)
		}
	}
}

func TestAccuracyOfACantilever(t *testing.T) {
	// Five particles stick out level from two pins. The bend d from the tip bears
	// the moment of d weights, and swings the tip by d times its angle.
	const stiffness = 1e4
	droop := 0.0
	for d := 1.0; d <= 5; d++ {
		droop += g / stiffness * d * (d + 1) / 2 * d
	}
	ledge := physics.Sheet{Area: geom.R(0, 0, 6, 2), Columns: 7, Rows: 3, Pins: []int{0, 1, 7, 8, 14, 15}, Tilt: math.Pi / 2}
	shelf := physics.Sheet{Area: geom.R(0, 0, 2, 6), Columns: 3, Rows: 7, Pins: first(6), Tilt: math.Pi / 2}
	rod := physics.Chain{To: geom.V(6, 0), Links: 6, Pins: first(2)}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		for i, p := range []physics.Primitive{ledge, shelf, rod} {
			bending := cloth.Bending
			if i == 2 {
				bending = cloth.ChainBending
			}
			r := hang(t, algorithm, p, bending.To(stiffness), cloth.Substeps.To(30), cloth.Iterations.To(1), cloth.Damping.To(14)).run(120)
			within(t, "the droop of "+[]string{"rows", "columns", "a chain"}[i], r.last().Y, droop, 0.02)
			if y := hang(t, algorithm, p, bending.To(0), cloth.Damping.To(3)).run(240).last().Y; y < 4.9 {
				t.Errorf("with no bending, it droops by only %v", y)
			}
		}
	})
}

func TestAccuracyOfPoissonsRatio(t *testing.T) {
	const columns, rows = 5, 17
	sheet := physics.Sheet{Area: geom.R(0, 0, columns-1, rows-1), Columns: columns, Rows: rows, Pins: first(columns)}
	for column := range columns {
		sheet.Pins = append(sheet.Pins, (rows-1)*columns+column)
	}
	r := hang(t, "fem", sheet, cloth.Compliance.To(0.01), cloth.Bending.To(0), cloth.Damping.To(20), physics.GravityY.To(0))
	points := physics.ClothPosition.Edit(r.Fields())
	for i := range points {
		points[i].Y *= 1.02
	}
	middle := r.run(60).points()[rows/2*columns:]
	along, across := middle[2*columns+2].Y-middle[2].Y-2, columns-1-(middle[columns-1].X-middle[0].X)
	within(t, "narrowing over stretch", across/(columns-1)/(along/2), 0.3, 0.03)
}

func TestAccuracyOfTheLoadThatTears(t *testing.T) {
	// The top link bears five unit masses. Damping keeps it from overshooting.
	const links, compliance = 5, 2e-3
	const strain = compliance * g * links
	rope := physics.Chain{To: geom.V(0, links), Links: links, Mass: links + 1, Pins: []int{0}}
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		left := func(limit float64) [][2]int32 {
			return hang(t, algorithm, rope, cloth.Compliance.To(compliance), cloth.Iterations.To(1), cloth.Damping.To(14), cloth.Tear.To(limit)).run(120).edges()
		}
		if edges := left(1.02 * strain); len(edges) != links {
			t.Errorf("2%% under the limit, only %v are left", edges)
		}
		if edges := left(0.98 * strain); len(edges) != links-1 || edges[0] != [2]int32{1, 2} {
			t.Errorf("2%% over the limit, %v are left; want all but the top link", edges)
		}
	})
}

func TestAccuracyOfFreeFall(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm string) {
		const far = 1e6 // where a float32 could not tell its particles apart
		r := hang(t, algorithm, physics.Sheet{Area: geom.R(far, far, 0.1, 0.1), Columns: 4, Rows: 4}, cloth.Damping.To(0))
		within(t, "the fall in two seconds", r.run(120).points()[0].Y-far, g*2*2/2, 0.002)
		within(t, "the diagonal", distance(r.points()[0], r.last()), 0.1*math.Sqrt2, 0.001)
	})
}
