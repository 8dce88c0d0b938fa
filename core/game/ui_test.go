package game_test

import (
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/task"
	"github.com/troupe2d/troupe/core/ui"
)

func TestAStagedTreeIsUnseenAndUntouchedUntilItsSceneCommits(t *testing.T) {
	r := newUIRig(t)
	r.add("b", func(s *game.Stage) { s.UI().Add(r.button("new", 0, 0)).Find("new").Focus() })
	r.Overlay().Add(ui.NewLabel("clock"))
	r.stage(func(s *game.Stage) { s.UI().Add(r.button("old", 0, 0)) }, func() {
		old := r.Current().UI().Find("old")
		r.loading = "new"
		r.Go("b")
		r.tap(key.Enter)
		r.click(5, 5)
		r.shows("old", "clock")
		r.loading = ""
		r.tap(key.Enter)
		r.shows("new", "clock")
		r.wantDiary("prepare b", "old", "close a", "new")
		equal(t, "the old tree is disposed", old.Disposed(), true)
		equal(t, "the open overlays", r.overlays, 2)
	})
}

func TestAFailedSetupTakesItsTreeWithIt(t *testing.T) {
	r, label := newUIRig(t), ui.NewLabel("new")
	r.Scene("b", func(s *game.Stage) error { s.UI().Add(label); return fault.NotFound })
	r.stage(func(s *game.Stage) { s.UI().Add(ui.NewLabel("old")) }, func() {
		r.Go("b")
		r.frames(1)
		r.shows("old")
		equal(t, "the label is disposed", label.Disposed(), true)
	})
}

func TestAUINeedsARendererThatCanShowOne(t *testing.T) {
	r := newRig(t, game.Options{})
	r.Scene("a", func(s *game.Stage) error { s.UI(); return nil })
	faulttest.Is(t, r.run(func() { r.frames(1) }), fault.Unsupported)
}

func TestAHandlersPanicEndsTheGameAndATasksErrorDoesNot(t *testing.T) {
	r := newUIRig(t)
	r.add("a", func(s *game.Stage) {
		s.UI().Add(ui.Column(ui.NewTaskButton("save", func(*task.Task) error { return fault.NotFound }), ui.NewButton("bug", func() { panic("planted") })))
	})
	mentions(t, r.run(func() {
		r.click(5, 5)
		faulttest.Is(t, r.observed[0], fault.NotFound)
		equal(t, "the game is over", r.over, false)
		r.click(5, 40)
	}), "planted")
}

func TestAButtonMayCloseTheGame(t *testing.T) {
	r := newUIRig(t)
	r.stage(func(s *game.Stage) { s.UI().Add(ui.NewButton("quit", r.Close)) }, func() {
		r.click(5, 5)
		equal(t, "the game is over", r.over, true)
	})
}

func TestAnEditorReleasesHeldKeysAndTakesNewOnes(t *testing.T) {
	r := newUIRig(t)
	var walk input.ButtonReader
	r.stage(func(s *game.Stage) {
		walk = r.action(s, "walk", key.W)
		s.UI().Add(r.editor("name", 0, 0))
	}, func() {
		r.do(goesDown(key.W))
		r.click(5, 5)
		equal(t, "walking and typing", [2]bool{walk.Held(), r.typing}, [2]bool{false, true})
		r.do(comesUp(key.W), goesDown(key.W), typedText("w"), comesUp(key.W))
		r.click(400, 400)
		r.tap(key.W)
		r.wantDiary("walk", "name=w", "stop typing", "walk")
	})
}

func TestTheHostIsToldOfACompositionThatAnEditorDrops(t *testing.T) {
	r := newUIRig(t)
	r.stage(func(s *game.Stage) { s.UI().Add(r.editor("one", 0, 0), r.editor("two", 0, 100)) }, func() {
		r.click(5, 5)
		r.do(port.Event{Kind: port.Compose, Text: "ni"})
		r.click(5, 105)
		r.wantDiary("stop typing")
		equal(t, "typing again", r.typing, true)
	})
}

func TestWithoutAClipboardTheGameKeepsItsOwn(t *testing.T) {
	r := newUIRig(t)
	r.stage(func(s *game.Stage) { s.UI().Add(r.editor("name", 0, 0)).Find("name").Focus() }, func() {
		r.do(typedText("ab"), goesDown(key.ControlLeft))
		for _, code := range []key.Code{key.A, key.X, key.V, key.V, key.Enter} {
			r.tap(code)
		}
		r.wantDiary("name=abab")
	})
}

func TestAClickInTheOverlayCommitsTheScenesDraftFirst(t *testing.T) {
	r := newUIRig(t)
	r.Overlay().Add(r.button("save", 0, 100))
	r.stage(func(s *game.Stage) { s.UI().Add(r.editor("name", 0, 0)).Find("name").Focus() }, func() {
		r.do(typedText("me"))
		r.click(5, 105)
		r.wantDiary("name=me", "save", "stop typing")
	})
}

func TestKeysGoToTheLatestFocusThatIsBehindNoDialog(t *testing.T) {
	r := newUIRig(t)
	r.Overlay().Add(r.button("overlay", 0, 100))
	r.stage(func(s *game.Stage) { s.UI().Add(r.button("scene", 0, 0)) }, func() {
		r.Overlay().Find("overlay").Focus()
		r.tap(key.Enter)
		r.Current().UI().Find("scene").Focus()
		r.tap(key.Enter)
		equal(t, "the overlay's focus", r.Overlay().Focused(), nil)
		dialog := r.Overlay().Open(pinned(&ui.NewHoldButton("dialog", func(bool) { r.note("dialog") }).Node, 0, 0), nil)
		r.tap(key.Enter)
		r.click(5, 5)
		dialog.Dispose()
		r.tap(key.Enter)
		r.wantDiary("overlay", "scene", "dialog", "dialog", "dialog", "dialog", "scene")
	})
}

func TestABoundViewFollowsItsNode(t *testing.T) {
	r, slot := newUIRig(t), ui.Spacer()
	r.stage(func(s *game.Stage) {
		s.UI().SetScale(2).Add(ui.Row(ui.Panel().SetWidth(ui.Units(200)), slot))
		s.BindViewport(s.View(), slot)
		r.watchWorld(s)
	}, func() {
		view := r.Current().View()
		equal(t, "the viewport", view.Viewport(), graphics.Viewport{Units: geom.R(400, 0, 400, 450)})
		r.window.Size = geom.V(1200, 450)
		r.click(500, 225)
		r.wantDiary("down 1 at 100", "up 1 at 100")
		slot.SetVisible(false)
		r.frames(1)
		at, inside := view.Pointer()
		equal(t, "the pointer is finite, and inside", [2]bool{at.Finite(), inside}, [2]bool{true, false})
		slot.Dispose()
		r.frames(1)
		equal(t, "the viewport", view.Viewport(), graphics.Viewport{Fraction: geom.R(0, 0, 1, 1)})
	})
}

func TestASteadyFrameWithAUIAllocatesNothing(t *testing.T) {
	r := newUIRig(t)
	r.stage(func(s *game.Stage) {
		slot, field := ui.Spacer(), ui.NewTextInput("name", "text", nil)
		s.UI().Add(ui.Row(ui.Panel(
			ui.NewButton("a", func() {}), ui.NewCheckbox("b", true, nil), ui.NewSlider("c", ui.Range{}, 0, nil), field,
			ui.NewSelect("d", []string{"x"}, 0, nil), ui.NewStick("e", func(geom.Vec2) {}), ui.NewScroller(ui.Column().SetSize(9, 900)),
		), slot))
		s.BindViewport(s.View(), slot)
		field.Focus()
		r.Overlay().Add(ui.NewLabel("clock"))
	}, func() {
		events := make([]port.Event, 1)
		sweep := func(step float64) func() {
			return func() {
				for i := range 90 {
					events[0] = mouseAt(30, 30+step*float64(i))
					r.loop.Frame(port.Tick{Elapsed: sixtieth, Window: r.window, Events: events})
				}
			}
		}
		faulttest.AllocatesNothing(t, sweep(4))
		faulttest.AllocatesNothing(t, sweep(0))
	})
}
