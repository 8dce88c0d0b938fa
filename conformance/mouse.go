package conformance

import (
	"fmt"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
)

func mouse() []Scenario {
	return []Scenario{
		rule("every-mouse-button", func(t *trial) { everyButton(t, false) }),
		rule("pointer-keeps-fractions", pointerKeepsFractions),
		rule("click-follows-its-move", clickFollowsItsMove),
		rule("drag-out-of-the-window", dragOutOfTheWindow),
		rule("wheel-sign", wheelSign),
		rule("wheel-units", wheelUnits),
	}
}

// pointAt moves the pointer, and waits for the game to have it there.
func (t *trial) pointAt(x, y float64) {
	t.do(moveTo(x, y))
	t.eventually(func() error {
		if got := geom.Vec2(t.game.Pointer()); got.Sub(geom.V(x, y)).Len() > 1e-3 {
			return fmt.Errorf("the pointer is at %v, want %v", got, geom.V(x, y))
		}
		return nil
	})
}

func pointerKeepsFractions(t *trial) {
	t.ratio = 2
	t.play(empty)
	t.pointAt(10.5, 20.5)
	t.pointAt(0.5, 0)
	t.pointAt(159.5, 119.5)
}

// clicks returns where the pointer was at each press of the left button.
func (t *trial) clicks() (places []geom.ScreenPoint) {
	var pointer geom.ScreenPoint
	for _, e := range t.host.events {
		if e.Kind == port.PointerMove {
			pointer = e.Position
		} else if e.Kind == port.Press && e.Code == key.MouseLeft {
			places = append(places, pointer)
		}
	}
	return places
}

func clickFollowsItsMove(t *trial) {
	c := t.console()
	c.send(moveTo(30, 40), down(key.MouseLeft), up(key.MouseLeft))
	c.send(moveTo(120, 90), down(key.MouseLeft), up(key.MouseLeft))
	c.send(moveTo(0, 0), down(key.MouseLeft), up(key.MouseLeft))
	inOrder(t, "the clicks", t.clicks(), geom.ScreenPoint{X: 30, Y: 40}, geom.ScreenPoint{X: 120, Y: 90}, geom.ScreenPoint{})
}

func dragOutOfTheWindow(t *trial) {
	t.ratio = 1.5
	c := t.console()
	t.pointAt(80, 60)
	c.send(down(key.MouseLeft))
	t.pointAt(200, 150)
	t.pointAt(-20, -10)
	c.holding("outside the window", key.MouseLeft)
	c.send(up(key.MouseLeft))
	c.holding("after a release outside")
	c.pressed("in the drag", key.MouseLeft)
	c.released("in the drag", key.MouseLeft)
}

// turn scrolls, and returns what the host's events add up to.
func (c *console) turn(x, y float64) (sum geom.Vec2) {
	from := len(c.host.events)
	c.send(scrollBy(x, y))
	for _, e := range c.host.events[from:] {
		if e.Kind == port.Wheel {
			sum = sum.Add(e.Scroll)
		}
	}
	return sum
}

func wheelSign(t *trial) {
	c := t.console()
	t.pointAt(80, 60)
	for _, turn := range [...]struct {
		x, y float64
		want key.Code
	}{{0, 1, key.WheelDown}, {1, 0, key.WheelRight}, {0, -1, key.WheelUp}, {-1, 0, key.WheelLeft}} {
		c.turn(turn.x, turn.y)
		c.pressed("by the wheel", turn.want)
	}
}

// A notch is 1 whatever the display's ratio.
func wheelUnits(t *trial) {
	t.ratio = 2
	c := t.console()
	t.pointAt(80, 60)
	near(t, "three notches down", c.turn(0, 3), geom.V(0, 3))
	c.pressed("by three notches", slices.Repeat([]key.Code{key.WheelDown}, 3)...)
	near(t, "two notches right", c.turn(2, 0), geom.V(2, 0))
	c.holding("after the wheel")
}
