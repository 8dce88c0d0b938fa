package couple_test

import (
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth"
	"github.com/troupe2d/troupe/physics/couple"
)

func TestSunkenClothTakesOnTheFlowAtTheDragRate(t *testing.T) {
	each(t, physics.Fluid, func(t *testing.T, chosen algorithms) {
		r := build(t, chosen,
			physics.Chain{From: geom.V(1, 0.4), To: geom.V(1, 0.6), Links: 4, Mass: 1e-5},
			physics.Tank{Area: geom.R(0, 0, 3, 1), Spacing: 0.05}, physics.Block{Area: geom.R(0.5, 0.1, 1, 0.8), Velocity: geom.V(1, 0)},
		).set(physics.GravityY.To(0), cloth.Damping.To(0), physics.Setting{Name: couple.Drag + ".rate", Value: "10"}).attach(couple.Drag)
		speed := func() float64 { return physics.ClothVelocity.Read(r.Fields())[2].X }
		r.run(6)
		reached := speed()
		within(t, "its speed after a tenth of a second", reached, 1-1/math.E, 0.03)
		r.detach(couple.Drag).run(6)
		within(t, "its speed once detached", speed(), reached, 0.01)
	})
}

func TestClothOutOfReachIsLeftAlone(t *testing.T) {
	end := func(couplings ...string) geom.Vec3 {
		return build(t, nil,
			physics.Chain{From: geom.V(0.1, 0.1), To: geom.V(0.4, 0.1), Links: 4, Pins: []int{0}},
			physics.Tank{Area: geom.R(0, 0, 1, 1), Spacing: 0.05}, physics.Block{Area: geom.R(0, 0.8, 1, 0.2)},
			physics.Body{Shape: physics.Circle(0.1), Position: geom.V(3, 0)}, physics.Region{Area: geom.R(2, 0, 1, 1), Columns: 8, Top: physics.Wall{Velocity: geom.V(1, 0)}},
		).attach(couplings...).run(20).cloth()[4]
	}
	if got, want := end(couple.Drag, couple.Pressure, couple.Contact, couple.Wind), end(); got != want {
		t.Errorf("the chain's end is at %v, want %v", got, want)
	}
}

func TestHammockHoldsWaterUntilDetached(t *testing.T) {
	spilt := func(p geom.Vec2) bool { return p.Y > 0.9 }
	test := func(t *testing.T, chosen algorithms) {
		r, _ := start(t, "hammock", chosen)
		if share := r.run(120).share(spilt); share > 0.01 || r.body().Position.Y > 0.75 {
			t.Errorf("%v of the water is spilt, and the ball is at %v", share, r.body().Position)
		}
		if share := r.detach(couple.Pressure).run(60).share(spilt); share < 0.9 {
			t.Errorf("only %v of the water is spilt once detached", share)
		}
	}
	each(t, physics.Cloth, test)
	t.Run("fluid=mpm", func(t *testing.T) { test(t, algorithms{physics.Fluid: "mpm"}) })
}

// The weight of the water is read from how far a springy sling is stretched.
func TestSlingBearsTheWeightOfItsWater(t *testing.T) {
	const links, length, compliance, mass, water = 20, 1.3, 0.005, 0.04, 0.4 * 0.2
	each(t, physics.Fluid, func(t *testing.T, chosen algorithms) {
		chosen[physics.Cloth] = "xpbd"
		r := build(t, chosen,
			physics.Chain{From: geom.V(0.2, 0.3), To: geom.V(1, 0.3), Links: links, Length: length, Mass: mass, Pins: []int{0, links}},
		).set(cloth.Compliance.To(compliance), cloth.Damping.To(3)).run(120)
		lift := func() (sum float64) {
			for _, ends := range [][2]int{{0, 1}, {links, links - 1}} {
				pin, next := r.cloth()[ends[0]], r.cloth()[ends[1]]
				link := geom.V(next.X-pin.X, next.Y-pin.Y)
				sum += (link.Len() - length/links) / compliance * link.Unit().Y
			}
			return sum
		}
		dry := r.mean(30, lift)
		r.add(physics.Tank{Area: geom.R(0, 0, 1.2, 1.2), Spacing: 0.025}, physics.Block{Area: geom.R(0.4, 0.35, 0.4, 0.2)}).attach(couple.Pressure)
		within(t, "the added load", r.run(120).mean(60, lift)-dry, water*g, 0.05)
	})
}

func TestBoxRestsOnAChainUntilDetached(t *testing.T) {
	test := func(t *testing.T, chosen algorithms) {
		r := build(t, chosen,
			physics.Chain{From: geom.V(0, 0), To: geom.V(2, 0), Links: 20, Length: 2.2, Pins: []int{0, 20}},
			physics.Body{Shape: physics.Box(0.4, 0.3), Position: geom.V(1, -0.3)},
		).attach(couple.Contact).run(240)
		if y, lowest := r.body().Position.Y, r.cloth()[10].Y; y < 0.1 || y > lowest-0.14 {
			t.Errorf("the box is at %v, and the chain's middle at %v", y, lowest)
		}
		if y := r.detach(couple.Contact).run(60).body().Position.Y; y < 4 {
			t.Errorf("the box is at %v once detached", y)
		}
	}
	each(t, physics.Cloth, test)
	each(t, physics.Rigid, test)
}

func TestChainDrapesOverAPost(t *testing.T) {
	each(t, physics.Cloth, func(t *testing.T, chosen algorithms) {
		r := build(t, chosen,
			physics.Chain{From: geom.V(-1, -0.4), To: geom.V(1, -0.4), Links: 20},
			physics.Body{Kind: physics.Static, Shape: physics.Circle(0.3)},
		).attach(couple.Contact).run(180)
		for i, p := range r.cloth() {
			if math.Hypot(p.X, p.Y) < 0.3 {
				t.Errorf("particle %d is inside, at %v", i, p)
			}
		}
		if top, end := r.cloth()[10], r.cloth()[0]; math.Abs(top.Y+0.325) > 0.02 || end.Y < 0.3 {
			t.Errorf("the middle is at %v and an end at %v", top, end)
		}
	})
}

func breeze(speed float64) physics.Region {
	side := physics.Wall{Kind: physics.Slippery}
	return physics.Region{Area: geom.R(0, 0, 4, 3), Columns: 16, Left: physics.Wall{Velocity: geom.V(speed, 0)}, Right: physics.Wall{Kind: physics.Open}, Top: side, Bottom: side}
}

// A chain leans until its weight and the wind balance, across its length.
func TestWindHoldsAChainOutAtTheAngleOfItsDrag(t *testing.T) {
	const speed = 0.5
	across := (1 - math.Exp(-20*dt)) / dt
	each(t, physics.Gas, func(t *testing.T, chosen algorithms) {
		r := build(t, chosen, physics.Chain{From: geom.V(1, 1), To: geom.V(1, 2), Links: 8, Pins: []int{0}}, breeze(speed)).attach(couple.Wind)
		end := r.run(600).cloth()[8]
		within(t, "the slope", (end.X-1)/(end.Y-1), across*speed/g, 0.03)
		if x := r.detach(couple.Wind).set(cloth.Damping.To(5)).run(240).cloth()[8].X; math.Abs(x-1) > 0.01 {
			t.Errorf("its end is at %v once detached", x)
		}
	})
}

func TestFlagFliesAndFlutters(t *testing.T) {
	each(t, physics.Cloth, func(t *testing.T, chosen algorithms) {
		flag := physics.Sheet{Area: geom.R(1, 1, 1.2, 0.6), Columns: 9, Rows: 5, Pins: []int{0, 9, 18, 27, 36}}
		r := build(t, chosen, flag, breeze(5)).attach(couple.Wind).run(90)
		near, far := 0.0, 0.0
		span := r.mean(60, func() float64 {
			tip := r.cloth()[26]
			near, far = min(near, tip.Z), max(far, tip.Z)
			return tip.X - 1
		})
		if span < 0.9 || far-near < 0.03 {
			t.Errorf("it flies %v out, and its tip swings from %v to %v", span, near, far)
		}
	})
}
