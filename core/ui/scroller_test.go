package ui_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/ui"
)

// list returns a 100x100 scroller over 1,000 units, which begin with the given children.
func list(children ...ui.Element) *ui.Scroller {
	s := ui.NewScroller(ui.Column(children...).SetHeight(ui.Units(1000)))
	s.SetSize(100, 100)
	return s
}

func (r *rig) wheel(x, y, notches float64) bool {
	return r.host.Scroll(point(x, y), geom.V(0, notches))
}

func TestTheWheelScrollsAsFarAsThereIsContent(t *testing.T) {
	r, first := newRig(t), box(10, 10)
	s := list(first)
	r.show(s)
	r.wheel(50, 50, 2)
	placed(t, first, 0, -96, 10, 10)
	r.wheel(50, 50, 100)
	faulttest.Equal(t, s.Position(), 900)
	faulttest.Equal(t, r.wheel(150, 50, -1), false)
	first.Parent().SetHeight(ui.Units(130))
	faulttest.Equal(t, s.Position(), 30)
}

func TestTheOnlyWheelMovesAHorizontalScroller(t *testing.T) {
	r, s := newRig(t), ui.NewHorizontalScroller(box(1000, 50))
	r.show(s)
	placed(t, s, 0, 0, 400, 50)
	r.wheel(50, 20, 1)
	faulttest.Equal(t, s.Position(), 48)
}

func TestAScrollerShrinksBeforeItsNeighboursAndFitsADialog(t *testing.T) {
	r, title, s := newRig(t), ui.NewLabel("title"), ui.NewScroller(box(100, 1000))
	r.Open(ui.Column(title, ui.Column(s), box(100, 30)), nil)
	placed(t, title, 150, 0, 100, 20)
	placed(t, s, 150, 20, 100, 250)
}

func TestAHiddenScrollerKeepsThePositionThatItIsGiven(t *testing.T) {
	r, s := newRig(t), list()
	r.show(s.SetVisible(false))
	s.ScrollTo(200)
	s.SetVisible(true)
	faulttest.Equal(t, s.Position(), 200)
}

func TestAScrollerTakesOverADragAlongItAndCancelsTheClick(t *testing.T) {
	r := newRig(t)
	s := list(r.button("a"))
	r.show(s)
	r.down(1, 20, 30)
	r.up(1, 50, 24)
	r.told("a")
	r.down(1, 20, 30)
	r.up(1, 20, 10)
	r.told("")
	faulttest.Equal(t, s.Position(), 20)
}

func TestASliderKeepsItsDragInAScroller(t *testing.T) {
	r := newRig(t)
	s := list(ui.NewSlider("s", ui.Range{}, 0, nil))
	r.show(s)
	r.down(1, 20, 30)
	r.up(1, 20, -50)
	faulttest.Equal(t, s.Position(), 0)
}

// fling drags up at 600 units a second, rests for some frames, and lets go at 200.
func (r *rig) fling(rest int) {
	r.down(1, 20, 90)
	for i := range 20 {
		r.move(1, 20, 80-10*float64(i))
		r.frames(1)
	}
	r.frames(rest)
	r.up(1, 20, -110)
}

func TestAFlungScrollerGlidesToRest(t *testing.T) {
	r, s := newRig(t), list()
	r.show(s)
	r.fling(0)
	r.frames(120)
	if got := s.Position(); got < 375 || got > 380 { // 600 units a second, for 0.3 seconds
		t.Errorf("it came to rest at %v", got)
	}
	_, before := r.host.Work()
	r.frames(5)
	_, after := r.host.Work()
	faulttest.Equal(t, after, before)
}

func TestADragThatHasStoppedDoesNotGlide(t *testing.T) {
	r, s := newRig(t), list()
	r.show(s)
	r.fling(15)
	r.frames(30)
	faulttest.Equal(t, s.Position(), 200)
}

func TestAPressStopsAGlideAndClicksNothing(t *testing.T) {
	r := newRig(t)
	s := list(r.button("tall").SetHeight(ui.Units(1000)))
	r.show(s)
	r.fling(0)
	r.clickAt(20, 50)
	r.frames(30)
	faulttest.Equal(t, s.Position(), 200)
	r.told("")
	r.clickAt(20, 50)
	r.told("tall")
}

func TestTheBarIsDraggedOrJumpsToAPress(t *testing.T) {
	r := newRig(t)
	s := list(r.button("behind"))
	r.show(s)
	r.down(1, 95, 10) // its thumb is 24 long, with 76 to go
	r.up(1, 300, 29)
	faulttest.Equal(t, s.Position(), 225)
	r.clickAt(95, 50)
	faulttest.Equal(t, s.Position(), 450)
	r.told("")
}

func TestTheInnerScrollerMovesUntilItIsAtItsEnd(t *testing.T) {
	r, inner := newRig(t), list()
	outer := list(inner.SetWidth(ui.Units(80)))
	r.show(outer)
	positions := func(in, out float64) {
		t.Helper()
		faulttest.Equal(t, [2]float64{inner.Position(), outer.Position()}, [2]float64{in, out})
	}
	r.down(1, 20, 50)
	r.up(1, 20, 30)
	r.wheel(20, 20, 1)
	positions(68, 0)
	inner.ScrollTo(900)
	r.down(1, 20, 50)
	r.up(1, 20, 30)
	r.wheel(20, 20, 1)
	positions(900, 68)
}

func TestADragGoesToTheScrollerThatItRunsAlong(t *testing.T) {
	r, inner := newRig(t), ui.NewHorizontalScroller(box(500, 80))
	outer := list(inner)
	r.show(outer)
	r.down(1, 50, 50)
	r.move(1, 30, 45)
	r.up(1, 30, 0)
	r.down(1, 50, 50)
	r.up(1, 45, 20)
	faulttest.Equal(t, [2]float64{inner.Position(), outer.Position()}, [2]float64{20, 30})
}

func TestFocusScrollsItsTargetIntoView(t *testing.T) {
	r := newRig(t)
	far := r.button("far")
	r.show(list(r.button("near"), box(10, 500), far))
	r.tap(key.Tab, key.Tab)
	placed(t, far, 0, 62, 100, 34)
}

func TestArrowsScrollTextThatHasNothingToFocus(t *testing.T) {
	r, s := newRig(t), list()
	r.Open(ui.Column(s, r.button("back")), nil)
	r.tap(key.ArrowDown, key.PadDown, key.ArrowUp, key.ArrowRight)
	faulttest.Equal(t, s.Position(), 48)
	r.focused("back")
}
