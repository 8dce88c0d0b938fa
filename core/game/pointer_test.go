package game_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/pointer"
	"github.com/troupe2d/troupe/core/port"
)

// cockpit has a button at (0, 0), a virtual button at (0, 100) and a stick at
// (0, 200), and the world elsewhere.
type cockpit struct {
	*uiRig
	shoot, jump input.ButtonReader
	move        input.AxisReader[geom.Vec2]
}

func (c *cockpit) build(s *game.Stage) {
	jump, move := input.Button("jump"), input.Axis2D("move")
	controls := s.Controls(jump.Bind(key.Space), move.Bind(input.WASD))
	c.shoot, c.jump, c.move = c.action(s, "shoot", key.MouseLeft), jump.Reader(controls), move.Reader(controls)
	s.UI().Add(c.button("menu", 0, 0), pinned(&pointer.Button("jump", jump, controls).Node, 0, 100), pinned(&pointer.Stick("move", move, controls).Node, 0, 200))
	c.watchWorld(s)
}

func inCockpit(t *testing.T, script func(*cockpit)) {
	t.Helper()
	c := &cockpit{uiRig: newUIRig(t)}
	c.stage(c.build, func() { script(c) })
}

func (c *cockpit) holds(shoot, jump bool, move geom.Vec2) {
	c.t.Helper()
	equal(c.t, "shoot and jump", [2]bool{c.shoot.Held(), c.jump.Held()}, [2]bool{shoot, jump})
	equal(c.t, "move", c.move.Value(), move)
}

// grab puts a finger on the virtual button, the stick and the world.
func (c *cockpit) grab() {
	c.do(fingerAt(port.TouchDown, 1, 5, 105), fingerAt(port.TouchDown, 2, 99, 225), fingerAt(port.TouchDown, 3, 300, 5))
	c.holds(true, true, geom.V(1, 0))
	c.wantDiary("down 1 at 300", "shoot")
}

func TestTheDownFixesWhoGetsAGesture(t *testing.T) {
	inCockpit(t, func(c *cockpit) {
		c.do(mouseAt(300, 5), goesDown(key.MouseLeft), mouseAt(5, 5), comesUp(key.MouseLeft))
		c.wantDiary("down 1 at 300", "move 1 at 5", "up 1 at 5", "shoot")
		c.do(goesDown(key.MouseLeft), mouseAt(300, 5), comesUp(key.MouseLeft))
		c.wantDiary()
		c.click(5, 5)
		c.wantDiary("menu")
	})
}

func TestOtherButtonsAndTheWheelReachOnlyTheWorld(t *testing.T) {
	r := newUIRig(t)
	r.stage(func(s *game.Stage) {
		r.action(s, "aim", key.MouseRight)
		r.action(s, "zoom", key.WheelDown)
		s.UI().Add(r.button("menu", 0, 0))
	}, func() {
		for _, x := range []float64{5, 300} {
			r.do(mouseAt(x, 5), goesDown(key.MouseRight), comesUp(key.MouseRight), port.Event{Kind: port.Wheel, Scroll: geom.V(0, 1)})
		}
		r.wantDiary("aim", "zoom")
	})
}

func TestEachFingerHasItsOwnReceiver(t *testing.T) {
	inCockpit(t, func(c *cockpit) {
		c.grab()
		c.do(fingerAt(port.TouchDown, 4, 5, 5), fingerAt(port.TouchDown, 5, 500, 5), fingerAt(port.TouchMove, 2, 50, 5), fingerAt(port.TouchUp, 4, 5, 5))
		c.holds(true, true, geom.V(0, -1))
		c.wantDiary("menu", "down 2 at 500")
		equal(t, "the pointer, which follows the first finger", c.Pointer().X, 300)
		c.do(fingerAt(port.TouchUp, 1, 700, 5), fingerAt(port.TouchCancel, 2, 0, 0), fingerAt(port.TouchCancel, 3, 300, 5), fingerAt(port.TouchUp, 5, 510, 5))
		c.holds(false, false, geom.Vec2{})
		c.wantDiary("cancel 1 at 300", "up 2 at 510")
	})
}

func TestAVirtualButtonAndAKeyHoldAnActionTogether(t *testing.T) {
	inCockpit(t, func(c *cockpit) {
		c.do(fingerAt(port.TouchDown, 1, 5, 105), goesDown(key.Space), fingerAt(port.TouchUp, 1, 5, 105))
		c.holds(false, true, geom.Vec2{})
	})
}

func TestAFingerAndTheMouseHoldTheLeftButtonTogether(t *testing.T) {
	inCockpit(t, func(c *cockpit) {
		c.do(fingerAt(port.TouchDown, 1, 300, 5), mouseAt(400, 5), goesDown(key.MouseLeft), comesUp(key.MouseLeft))
		c.holds(true, false, geom.Vec2{})
	})
}

func TestAPauseOrLostFocusCancelsGesturesUntilTheyEnd(t *testing.T) {
	for _, interrupt := range []func(*cockpit){
		func(c *cockpit) { c.do(port.Event{Kind: port.FocusLost}, port.Event{Kind: port.FocusGained}) },
		func(c *cockpit) {
			c.SetPaused(true)
			c.frames(1)
			c.SetPaused(false)
		},
	} {
		inCockpit(t, func(c *cockpit) {
			c.grab()
			interrupt(c)
			c.do(fingerAt(port.TouchMove, 2, 5, 225), fingerAt(port.TouchMove, 3, 310, 5))
			c.holds(false, false, geom.Vec2{})
			c.do(fingerAt(port.TouchUp, 3, 310, 5))
			c.wantDiary("cancel 1 at 300")
		})
	}
}

func TestTheUIWorksInAPause(t *testing.T) {
	inCockpit(t, func(c *cockpit) {
		c.SetPaused(true)
		c.click(5, 5)
		c.wantDiary("menu")
	})
}

func TestRemovingAVirtualControlReleasesItsAction(t *testing.T) {
	inCockpit(t, func(c *cockpit) {
		c.grab()
		c.Current().UI().Find("move").SetVisible(false)
		c.Current().UI().Find("jump").Dispose()
		c.do(fingerAt(port.TouchMove, 2, 5, 225))
		c.holds(true, false, geom.Vec2{})
		equal(t, "the release is seen", c.jump.Released(), true)
	})
}

func TestGesturesDoNotCarryIntoTheNextScene(t *testing.T) {
	inCockpit(t, func(c *cockpit) {
		c.grab()
		c.do(fingerAt(port.TouchDown, 4, 5, 5))
		c.Go("a")
		c.do(fingerAt(port.TouchMove, 2, 5, 225), fingerAt(port.TouchUp, 3, 310, 5), fingerAt(port.TouchUp, 4, 5, 5))
		c.holds(false, false, geom.Vec2{})
		c.wantDiary("prepare a", "close a")
	})
}

func TestAGestureKeepsTheViewWhereItBegan(t *testing.T) {
	r := newUIRig(t)
	r.stage(func(s *game.Stage) {
		graphics.NewView(s.Scene).SetViewport(graphics.Viewport{Units: geom.R(400, 0, 400, 225)})
		r.watchWorld(s)
	}, func() {
		r.do(mouseAt(410, 5), goesDown(key.MouseLeft), mouseAt(390, 5))
		r.wantDiary("down 1 at 20", "move 1 at -20")
	})
}
