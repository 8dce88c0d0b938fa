package ui_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/task"
	"github.com/troupe2d/troupe/core/ui"
)

func TestOnlyControlsAndBackgroundsStopThePointer(t *testing.T) {
	r := newRig(t)
	r.show(ui.NewLabel("label"), ui.NewProgress("p", 1).SetSize(20, 20), box(20, 20).SetBackground(red), ui.Panel(), r.button("off").SetEnabled(false))
	for y, want := range map[float64]bool{10: false, 30: false, 50: true, 70: true, 100: true, 200: false} {
		faulttest.Equal(t, r.clickAt(10, y), want)
	}
	r.told("")
}

func TestAButtonActsWhenItsPressEndsOnIt(t *testing.T) {
	r := newRig(t)
	r.show(r.button("a"), r.button("b"))
	r.down(1, 5, 5)
	r.up(1, 5, 40)
	r.down(1, 5, 5)
	r.host.Cancel(1)
	r.told("")
	r.down(1, 5, 5)
	r.move(1, 300, 200)
	r.up(1, 6, 6)
	r.told("a")
}

func TestAControlFollowsOneFingerAtATime(t *testing.T) {
	r := newRig(t)
	r.show(r.button("a"), r.button("b"))
	r.down(1, 5, 5)
	faulttest.Equal(t, r.down(2, 6, 6), true)
	r.down(3, 5, 40)
	r.up(2, 6, 6)
	r.up(3, 5, 40)
	r.up(1, 5, 5)
	r.told("b a")
}

func TestAPressIsVoidOnceItsControlHasBeenHiddenOrDisabled(t *testing.T) {
	r := newRig(t)
	column := r.show(r.button("a"))
	for _, set := range []func(bool) *ui.Node{column.SetVisible, column.SetEnabled} {
		r.down(1, 5, 5)
		set(false)
		set(true)
		r.up(1, 5, 5)
	}
	r.told("")
}

func TestATaskButtonIsBusyUntilItsTaskEnds(t *testing.T) {
	r := newRig(t)
	saved, finish := task.NewFuture[int]()
	button := ui.NewTaskButton("save", func(self *task.Task) error {
		r.Trace.Add("start")
		return saved.Wait(self)
	})
	r.show(button)
	r.click("save")
	r.click("save")
	button.Focus()
	r.tap(key.Enter)
	r.told("start")
	faulttest.Equal(t, button.Busy(), true)
	finish(0, fault.NotFound)
	r.env.Tasks.Resume()
	faulttest.Equal(t, button.Busy(), false)
	faulttest.Is(t, r.failures[0], fault.NotFound)
	r.click("save")
	r.told("start")
}

func TestDisposingATaskButtonUnwindsItsTask(t *testing.T) {
	r := newRig(t)
	never, _ := task.NewFuture[int]()
	column := r.show(ui.NewTaskButton("save", func(self *task.Task) error {
		defer r.Trace.Add("unwound")
		return never.Wait(self)
	}))
	r.click("save")
	r.told("")
	column.Clear()
	r.told("unwound")
}

func TestACheckboxTellsOnlyThePlayersChanges(t *testing.T) {
	r := newRig(t)
	c := ui.NewCheckbox("sound", false, note[bool](r))
	r.show(c)
	r.click("sound")
	c.SetValue(false)
	r.tap(key.Tab, key.Space, key.PadSouth)
	r.told("true true false")
}

func TestASliderFollowsADragAnywhereInSteps(t *testing.T) {
	r := newRig(t)
	r.show(ui.NewSlider("s", ui.Range{Step: 0.1}, 0, note[float64](r)).SetWidth(ui.Units(118))) // its track runs from 9 to 109
	r.down(1, 39, 10)
	r.move(1, 41, 10)
	r.move(1, 79, 250)
	r.up(1, 900, 250)
	r.told("0.3 0.7 1")
}

func TestASliderStepsByKeysThroughAShortLastStep(t *testing.T) {
	r := newRig(t)
	r.show(ui.NewSlider("s", ui.Range{Max: 10, Step: 3}, 4, note[float64](r)), ui.NewSlider("free", ui.Range{}, 0, note[float64](r)))
	r.tap(key.Tab, key.ArrowRight, key.End, key.ArrowRight, key.ArrowLeft, key.PadLeft, key.Home, key.ArrowLeft)
	r.told("6 10 9 6 0")
	r.tap(key.ArrowDown, key.ArrowRight, key.ArrowRight, key.ArrowRight)
	r.told("0.05 0.1 0.15")
}

func TestProgressStaysWithinItsBar(t *testing.T) {
	faulttest.Equal(t, ui.NewProgress("p", 7).Value(), 1)
	faulttest.Equal(t, ui.NewProgress("p", -1).Value(), 0)
}

func (r *rig) level() *ui.Select {
	return ui.NewSelect("level", []string{"easy", "fair", "hard"}, 1, note[int](r))
}

func TestASelectPicksFromItsListByPointerOrKeys(t *testing.T) {
	r := newRig(t)
	s := r.level()
	r.show(s)
	r.click("level")
	r.click("hard")
	faulttest.Equal(t, s.Selected(), "hard")
	r.tap(key.Tab, key.Enter)
	r.focused("hard")
	r.tap(key.ArrowUp, key.Escape, key.PadSouth, key.PadUp, key.PadUp, key.PadSouth)
	r.told("2 0")
	r.focused("level")
	faulttest.Panics(t, fault.OutOfBounds, func() { s.SetValue(3) })
}

func TestAPressOutsideASelectsListOnlyClosesIt(t *testing.T) {
	r := newRig(t)
	r.Tree.Add(ui.Row(r.level(), ui.Spacer(), r.button("far")).SetAlign(ui.Start))
	r.click("level")
	r.click("far")
	r.told("")
	faulttest.Equal(t, r.Find("hard"), nil)
}

func TestASelectsListStaysInTheWindow(t *testing.T) {
	r := newRig(t)
	options := make([]string, 40)
	options[39] = "last"
	r.Tree.Add(ui.NewSelect("long", options, 39, nil).SetAnchor(ui.End, ui.End))
	r.click("long")
	above := geom.R(0, 0, 400, 300-34)
	for _, n := range []*ui.Node{r.Find("scroller"), r.Find("last")} {
		if b := n.Bounds(); b.Empty() || b.Intersect(above) != b {
			t.Errorf("%v is at %v", n, b)
		}
	}
}

func TestASelectsListClosesWhenTheSelectGoes(t *testing.T) {
	r := newRig(t)
	column := r.show(r.level())
	for _, remove := range []func(){func() { column.SetVisible(false) }, func() { column.SetEnabled(false) }, func() { column.Clear() }} {
		column.SetVisible(true).SetEnabled(true)
		r.click("level")
		faulttest.Equal(t, r.host.Modal(), true)
		remove()
		faulttest.Equal(t, r.host.Modal(), false)
	}
}

func TestAHoldButtonIsHeldWhileAPointerOrAKeyIs(t *testing.T) {
	r := newRig(t)
	b := ui.NewHoldButton("fire", note[bool](r))
	r.show(b, r.button("next"))
	b.Focus()
	r.down(1, 5, 5)
	r.host.Press(key.Space)
	r.up(1, 300, 200)
	r.told("true")
	r.tap(key.Tab)
	r.told("false")
	r.down(1, 5, 5)
	b.Dispose()
	r.told("true false")
}

func TestAStickHasADeadZoneAndIsAtMostOneLong(t *testing.T) {
	r := newRig(t)
	stick := ui.NewStick("move", func(geom.Vec2) { r.Trace.Add("moved") })
	r.show(stick)
	r.down(1, 63, 60)
	r.told("")
	r.move(1, 360, 460)
	if got := stick.Value(); got.Dist(geom.V(0.6, 0.8)) > 1e-9 {
		t.Errorf("the value is %v", got)
	}
	r.host.Cancel(1)
	faulttest.Equal(t, stick.Value(), geom.Vec2{})
	r.told("moved moved")
}

func TestAVirtualControlGivesWayToUIUnlessItLiesInIt(t *testing.T) {
	r := newRig(t)
	r.show(r.button("under"))
	r.show(ui.NewHoldButton("over", note[bool](r)), ui.Panel(ui.NewHoldButton("inside", note[bool](r))))
	r.click("over")
	r.click("inside")
	r.told("under true false")
}
