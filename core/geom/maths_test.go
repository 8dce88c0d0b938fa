package geom_test

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/random"
)

// inputs makes the same numbers on every CPU.
type inputs struct{ *random.Stream }

func newInputs() inputs { return inputs{random.New(1).Stream("inputs")} }

// wide returns a positive number whose exponent is spread over [-twos, twos].
func (in inputs) wide(twos int) float64 { return math.Ldexp(in.Range(0.5, 1), in.IntN(2*twos+1)-twos) }

func (in inputs) signed(twos int) float64 { return math.Copysign(in.wide(twos), in.Range(-1, 1)) }

func near(t *testing.T, name string, x, y, got, want, relative, absolute float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= relative*math.Abs(want)+absolute) {
		t.Fatalf("%s(%v, %v) = %v, want %v", name, x, y, got, want)
	}
}

func TestFunctionsAgreeWithPackageMath(t *testing.T) {
	const fewULP = 1e-15
	in := newInputs()
	for range 20000 {
		x := in.signed(23)
		// Near a zero it is package math's reduction that errs, by this much.
		slack := 1e-30 * math.Abs(x)
		near(t, "Sin", x, 0, geom.Sin(x), math.Sin(x), fewULP, slack)
		near(t, "Cos", x, 0, geom.Cos(x), math.Cos(x), fewULP, slack)
		x = in.Range(1e7, 1e9)
		near(t, "Sin", x, 0, geom.Sin(x), math.Sin(x), 0, 1e-7)
		x, y := in.signed(6), in.signed(6)
		near(t, "Atan2", y, x, geom.Atan2(y, x), math.Atan2(y, x), fewULP, 0)
		x, y = in.signed(1000), in.signed(1000)
		near(t, "Hypot", x, y, geom.Hypot(x, y), math.Hypot(x, y), fewULP, 0)
		for _, x := range []float64{in.Range(-745, 709), in.signed(5)} {
			near(t, "Exp", x, 0, geom.Exp(x), math.Exp(x), fewULP, 1e-323)
		}
		for _, x := range []float64{in.wide(1020), in.Range(0.5, 2)} {
			near(t, "Log", x, 0, geom.Log(x), math.Log(x), fewULP, 0)
		}
		x, y = in.wide(9), in.Range(-100, 100)
		near(t, "Pow", x, y, geom.Pow(x, y), math.Pow(x, y), 1e-12, 0)
		x, y = -x, math.Floor(y)
		near(t, "Pow", x, y, geom.Pow(x, y), math.Pow(x, y), 1e-12, 0)
	}
}

func TestSpecialValuesAreThoseOfPackageMath(t *testing.T) {
	same := func(name string, x, y, got, want float64) {
		t.Helper()
		if math.IsNaN(got) && math.IsNaN(want) {
			return
		}
		if math.Signbit(got) != math.Signbit(want) || geom.Finite(got) != geom.Finite(want) {
			t.Fatalf("%s(%v, %v) = %v, want %v", name, x, y, got, want)
		}
		near(t, name, x, y, got, want, 1e-12, 0)
	}
	specials := []float64{math.NaN()}
	for _, x := range []float64{0, 0.5, 1, 2, 3, 2.5, 65, 800, math.Inf(1)} {
		specials = append(specials, x, -x)
	}
	for _, x := range specials {
		same("Sin", x, 0, geom.Sin(x), math.Sin(x))
		same("Cos", x, 0, geom.Cos(x), math.Cos(x))
		same("Exp", x, 0, geom.Exp(x), math.Exp(x))
		same("Log", x, 0, geom.Log(x), math.Log(x))
		for _, y := range specials {
			same("Atan2", x, y, geom.Atan2(x, y), math.Atan2(x, y))
			same("Hypot", x, y, geom.Hypot(x, y), math.Hypot(x, y))
			same("Pow", x, y, geom.Pow(x, y), math.Pow(x, y))
		}
	}
	same("Log", 5e-324, 0, geom.Log(5e-324), -1074*math.Ln2)
	faulttest.Equal(t, [4]float64{geom.Pow(2, 10), geom.Pow(-3, 3), geom.Pow(2, -2), geom.Exp(0)}, [4]float64{1024, -27, 0.25, 1})
}

// A change to this digest changes every game's checksums and breaks its replays.
func TestOutputsAreTheSameBitsOnEveryCPU(t *testing.T) {
	hash, in := fnv.New64a(), newInputs()
	for range 5000 {
		x, y, angle := in.signed(8), in.signed(8), in.signed(30)
		v, w := geom.V(x, y), geom.V(in.signed(8), in.signed(8))
		place := geom.Place(v, angle, w)
		inverse, _ := place.Invert()
		faulttest.OK(t, binary.Write(hash, binary.LittleEndian, struct {
			Numbers [11]float64
			Vectors [6]geom.Vec2
			Map     geom.Affine
			Box     geom.Rect
		}{
			[...]float64{
				geom.Sin(angle), geom.Cos(angle), geom.Atan2(y, x), geom.Exp(x), geom.Log(math.Abs(x)),
				geom.Pow(math.Abs(x), y/4), geom.Hypot(x, angle), geom.Mul(x, y) + angle, v.Dot(w), v.Cross(w), v.Dist(w),
			},
			[...]geom.Vec2{v.Rotate(angle), v.Unit(), v.Limit(3), v.Lerp(w, x), v.Mul(w).Add(w), inverse.Point(w)},
			place.Mul(place), place.Bounds(geom.Around(w, v)),
		}))
	}
	faulttest.Equal(t, fmt.Sprintf("%016x", hash.Sum64()), "6598e1de4cdbd9bb")
}
