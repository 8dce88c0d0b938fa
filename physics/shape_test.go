package physics_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// Area and inertia come from formulas and Distance from edges, so each checks the other.
func TestMassMatchesASumOverTheShapesInside(t *testing.T) {
	const cell = 0.01
	for _, shape := range []physics.Shape{
		physics.Circle(0.8), physics.Box(1.6, 0.6), physics.Segment(geom.V(-0.5, 0.1), geom.V(0.4, 0.3), 0.3),
		{Points: physics.Polygon(geom.V(0, -0.6), geom.V(-0.5, 0.4), geom.V(0.6, 0.3)).Points, Radius: 0.2},
	} {
		var area, moment float64
		for i := range 200 * 200 {
			p := geom.V(float64(i%200)-99.5, float64(i/200)-99.5).Scale(cell)
			if distance, _ := shape.Distance(p); distance < 0 {
				area, moment = area+cell*cell, moment+geom.Mul(cell*cell, p.Dot(p))
			}
		}
		m := physics.Body{Shape: shape, Density: 2}.Mass()
		if math.Abs(2*area*m.Inverse-1) > 0.005 || math.Abs(2*moment*m.InverseInertia-1) > 0.005 {
			t.Errorf("%v has %+v, where its area is %v and its moment %v", shape, m, area, moment)
		}
	}
}

func TestDistanceLeadsOutOfAShape(t *testing.T) {
	for _, c := range []struct {
		p, normal geom.Vec2
		distance  float64
	}{{geom.V(1.5, 0), geom.V(1, 0), -0.5}, {geom.V(0, 3), geom.V(0, 1), 2}, {geom.V(-5, -5), geom.V(-0.6, -0.8), 5}} {
		if distance, normal := physics.Box(4, 2).Distance(c.p); distance != c.distance || normal.Dist(c.normal) > 1e-12 {
			t.Errorf("at %v: got %v along %v, want %v along %v", c.p, distance, normal, c.distance, c.normal)
		}
	}
}

func TestFrameSamplesBetweenCellCentres(t *testing.T) {
	f := physics.Frame{Origin: geom.V(10, 20), Cell: 2, Columns: 2, Rows: 2}
	centres := []geom.Vec2{f.Center(0), f.Center(1), f.Center(2), f.Center(3)}
	if got := f.Sample(centres, geom.V(11.5, 22)); got != geom.V(11.5, 22) {
		t.Errorf("inside: got %v", got)
	}
	if got := f.Sample(centres, geom.V(-100, 100)); got != geom.V(11, 23) {
		t.Errorf("outside: got %v", got)
	}
}
