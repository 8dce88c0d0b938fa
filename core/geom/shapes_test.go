package geom_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/faulttest"
)

func nearVec(t *testing.T, got, want geom.Vec2) {
	t.Helper()
	if !(got.Dist(want) < 1e-12) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestVectorArithmetic(t *testing.T) {
	v := geom.V(3, 4)
	faulttest.Equal(t, [3]float64{v.Len(), v.Dot(geom.V(2, 1)), v.Cross(geom.V(2, 1))}, [3]float64{5, 10, -5})
	faulttest.Equal(t, v.Unit(), geom.V(0.6, 0.8))
	faulttest.Equal(t, geom.Vec2{}.Unit(), geom.Vec2{})
	faulttest.Equal(t, v.Limit(5), v)
	faulttest.Equal(t, v.Limit(2.5), geom.V(1.5, 2))
	faulttest.Equal(t, geom.V(1e17, 0).Lerp(v, 1), v)
	faulttest.Equal(t, geom.ScreenPoint{X: 2, Y: 4}.Pixels(1.5), geom.PixelPoint{X: 3, Y: 6})
	faulttest.Equal(t, geom.PixelPoint{X: 3, Y: 6}.Screen(1.5), geom.ScreenPoint{X: 2, Y: 4})
}

func TestPositiveAnglesTurnRightToDown(t *testing.T) {
	nearVec(t, geom.V(2, 0).Rotate(math.Pi/2), geom.V(0, 2))
	faulttest.Equal(t, geom.V(0, 2).Angle(), math.Pi/2)
}

func TestPlaceScalesThenRotatesThenMoves(t *testing.T) {
	place := geom.Place(geom.V(10, 20), math.Pi/2, geom.V(2, 3))
	nearVec(t, place.Point(geom.V(1, 1)), geom.V(7, 22))
	nearVec(t, place.Mul(geom.Place(geom.V(1, 0), 0, geom.V(1, 1))).Point(geom.V(0, 1)), geom.V(7, 22))
	box := place.Bounds(geom.R(0, 0, 1, 1))
	nearVec(t, box.Min(), geom.V(7, 20))
	nearVec(t, box.Size(), geom.V(3, 2))
	inverse, _ := place.Invert()
	nearVec(t, inverse.Point(geom.V(7, 22)), geom.V(1, 1))
	_, invertible := geom.Place(geom.V(1, 1), 1, geom.V(0, 1)).Invert()
	faulttest.Equal(t, invertible, false)
}

func TestRectHoldsItsLeftAndTopEdgesOnly(t *testing.T) {
	r := geom.R(0, 0, 4, 2)
	faulttest.Equal(t, [3]bool{r.Contains(geom.V(0, 0)), r.Contains(geom.V(4, 1)), r.Contains(geom.V(1, 2))}, [3]bool{true, false, false})
	faulttest.Equal(t, r.Overlaps(geom.R(4, 0, 1, 1)), false)
	faulttest.Equal(t, r.Intersect(geom.R(3, 1, 5, 5)), geom.R(3, 1, 1, 1))
	faulttest.Equal(t, r.Inset(-1), geom.R(-1, -1, 6, 4))
	faulttest.Equal(t, r.Clamp(geom.V(9, -9)), geom.V(4, 0))
}
