package stress

import (
	"context"
	"errors"
	"image"
	"path"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/grid"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/motion"
	"github.com/troupe2d/troupe/core/pointer"
	"github.com/troupe2d/troupe/core/query"
	"github.com/troupe2d/troupe/core/save"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/task"
	"github.com/troupe2d/troupe/core/tilemap"
	"github.com/troupe2d/troupe/core/tween"
	"github.com/troupe2d/troupe/core/ui"
)

// A plant has fn called back from one place that takes game code.
type plant = func(r *run, s *game.Stage, fn func())

// hooked calls back from each hook that a component can have.
type hooked struct {
	graphics.Drawing
	call func(hook string)
}

func (h *hooked) Attach()            { h.call("Attach") }
func (h *hooked) Start()             { h.call("Start") }
func (h *hooked) Phase() scene.Phase { h.call("Phase"); return scene.Update }
func (h *hooked) Update(scene.Frame) { h.call("Update") }
func (h *hooked) OnEnable()          { h.call("OnEnable") }
func (h *hooked) OnDisable()         { h.call("OnDisable") }
func (h *hooked) Draw(*graphics.Pen) { h.call("Draw") }
func (h *hooked) Destroy()           { h.call("Destroy") }

// with is fn as a callback of one argument.
func with[T any](fn func()) func(T) { return func(T) { fn() } }

func asTask(fn func()) func(*task.Task) error { return func(*task.Task) error { fn(); return nil } }

func hook(name string) plant {
	return func(_ *run, s *game.Stage, fn func()) {
		h := &hooked{call: func(hook string) {
			if hook == name {
				fn()
			}
		}}
		s.Clock().After(nil, 0, func() { s.Spawn(h) })
		s.Clock().After(nil, 0.04, func() { h.SetEnabled(false); h.SetEnabled(true); h.Dispose() })
	}
}

// crossing returns a collider that enters and leaves another, and a tile.
func crossing(s *game.Stage) *collide.Collider {
	sheet := graphics.GridSheet(small, graphics.Grid{Width: 4, Height: 4})
	ground := tilemap.New(tilemap.FromSheet(sheet), tilemap.Layout{Width: 16, Height: 16}, grid.FromRows([][]tilemap.Tile{{0}}))
	ground.SetTileCollision(0, tilemap.Collision{Response: tilemap.Trigger})
	hit := collide.Trigger(collide.Circle(4))
	s.Spawn(ground)
	s.Spawn(scene.At(8, 8), collide.Trigger(collide.Circle(8)))
	s.Spawn(scene.At(0, 8), hit, motion.New(geom.V(1, 0), 300))
	return hit
}

// visitor returns a query that an actor enters and leaves.
func visitor(s *game.Stage) query.Set {
	s.Clock().After(nil, 0, func() { s.Spawn(scene.At(0, 0), new(motion.Motion)).Dispose() })
	return query.Of[*motion.Motion](s.Scene).Set
}

// clicked shows a control over the whole window, and clicks it.
func clicked(r *run, s *game.Stage, control ui.Element) {
	s.UI().Add(ui.Stack(control))
	s.Clock().After(nil, 0, func() { r.driver.MoveTo(9, 9); r.driver.Tap(key.MouseLeft) })
}

func leaving(s *game.Stage) { s.Clock().After(nil, 0, func() { s.Game().Go("next") }) }

// callbacks come in the first ten frames of a scene, or as the game ends.
var callbacks = map[string]plant{
	"Attach": hook("Attach"), "Start": hook("Start"), "Phase": hook("Phase"), "Update": hook("Update"),
	"OnEnable": hook("OnEnable"), "OnDisable": hook("OnDisable"), "Draw": hook("Draw"), "Destroy": hook("Destroy"),

	"setup":         func(_ *run, _ *game.Stage, fn func()) { fn() },
	"OnActivate":    func(_ *run, s *game.Stage, fn func()) { s.OnActivate(fn) },
	"OnDeactivate":  func(_ *run, s *game.Stage, fn func()) { s.OnDeactivate(fn); leaving(s) },
	"scene cleanup": func(_ *run, s *game.Stage, fn func()) { s.OnDispose(fn); leaving(s) },
	"actor cleanup": func(_ *run, s *game.Stage, fn func()) { s.Spawn().OnDispose(fn) },
	"game cleanup":  func(r *run, _ *game.Stage, fn func()) { r.OnDispose(fn) },
	"OnClosing":     func(r *run, _ *game.Stage, fn func()) { r.OnClosing(fn) },
	"OnUpdate":      func(_ *run, s *game.Stage, fn func()) { s.OnUpdate(nil, with[scene.Frame](fn)) },
	"OnPostUpdate":  func(_ *run, s *game.Stage, fn func()) { s.OnPostUpdate(nil, with[scene.Frame](fn)) },
	"OnFrame":       func(r *run, _ *game.Stage, fn func()) { r.OnFrame(nil, with[game.Frame](fn)) },
	"timer":         func(_ *run, s *game.Stage, fn func()) { s.Clock().Every(nil, 0.01, fn) },
	"real timer":    func(r *run, _ *game.Stage, fn func()) { r.RealTime().After(nil, 0.05, fn) },
	"Post":          func(r *run, _ *game.Stage, fn func()) { go r.Post(fn) },
	"Screenshot":    func(r *run, _ *game.Stage, fn func()) { r.Screenshot(func(*image.RGBA, error) { fn() }) },
	"OnSound":       func(r *run, s *game.Stage, fn func()) { r.OnSound(nil, with[asset.Sound](fn)); audio.Play(s, beep) },
	"OnPad":         func(r *run, _ *game.Stage, fn func()) { r.OnPad(nil, with[game.Pad](fn)); r.driver.PlugPad("pad") },
	"OnEnter":       func(_ *run, s *game.Stage, fn func()) { crossing(s).OnEnter(nil, with[collide.Contact](fn)) },
	"OnStay":        func(_ *run, s *game.Stage, fn func()) { crossing(s).OnStay(nil, with[collide.Contact](fn)) },
	"OnExit":        func(_ *run, s *game.Stage, fn func()) { crossing(s).OnExit(nil, with[collide.Contact](fn)) },
	"OnTileEnter":   func(_ *run, s *game.Stage, fn func()) { crossing(s).OnTileEnter(nil, with[collide.TileContact](fn)) },
	"OnTileStay":    func(_ *run, s *game.Stage, fn func()) { crossing(s).OnTileStay(nil, with[collide.TileContact](fn)) },
	"OnTileExit":    func(_ *run, s *game.Stage, fn func()) { crossing(s).OnTileExit(nil, with[collide.TileContact](fn)) },
	"query enter":   func(_ *run, s *game.Stage, fn func()) { visitor(s).OnEnter(nil, with[*scene.Actor](fn)) },
	"query leave":   func(_ *run, s *game.Stage, fn func()) { visitor(s).OnLeave(nil, with[*scene.Actor](fn)) },
	"watcher": func(_ *run, s *game.Stage, fn func()) {
		visitor(s)
		scene.Watch(s.Scene, nil, with[*motion.Motion](fn))
	},
	"button":      func(r *run, s *game.Stage, fn func()) { clicked(r, s, ui.NewButton("Go", fn)) },
	"task button": func(r *run, s *game.Stage, fn func()) { clicked(r, s, ui.NewTaskButton("Go", asTask(fn))) },
	"checkbox":    func(r *run, s *game.Stage, fn func()) { clicked(r, s, ui.NewCheckbox("On", false, with[bool](fn))) },
	"hold button": func(r *run, s *game.Stage, fn func()) { clicked(r, s, ui.NewHoldButton("Go", with[bool](fn))) },
	"stick":       func(r *run, s *game.Stage, fn func()) { clicked(r, s, ui.NewStick("Go", with[geom.Vec2](fn))) },
	"slider": func(r *run, s *game.Stage, fn func()) {
		clicked(r, s, ui.NewSlider("Level", ui.Range{Max: 1}, 1, with[float64](fn)))
	},
	"editor": func(r *run, s *game.Stage, fn func()) {
		clicked(r, s, ui.NewTextInput("Name", "", with[string](fn)))
		s.Clock().After(nil, 0.06, func() { r.driver.Type("a"); r.driver.Tap(key.Enter) })
	},
	"dialog": func(r *run, s *game.Stage, fn func()) {
		s.UI().Open(ui.NewLabel("Sure?"), fn)
		s.Clock().After(nil, 0, func() { r.driver.Tap(key.Escape) })
	},
	"node cleanup": func(_ *run, s *game.Stage, fn func()) {
		node := ui.Panel()
		node.OnDispose(fn)
		s.UI().Add(node)
		leaving(s)
	},
	"gesture": func(r *run, s *game.Stage, fn func()) {
		pointer.Down.On(s, nil, with[pointer.Gesture](fn))
		clicked(r, s, ui.Spacer())
	},
	"OnPressed": func(r *run, s *game.Stage, fn func()) {
		fire := input.Button("Fire")
		fire.Reader(s.Controls(fire.Bind(key.Space))).OnPressed(nil, fn)
		s.Clock().After(nil, 0, func() { r.driver.Tap(key.Space) })
	},
	"event": func(r *run, s *game.Stage, fn func()) {
		news.On(r.Game, nil, with[int](fn))
		s.Clock().After(nil, 0, func() { _ = news.Emit(r.Game, 1) })
	},
	"clip finished": func(_ *run, s *game.Stage, fn func()) {
		clip := graphics.Animate(graphics.GridSheet(small, graphics.Grid{Width: 4, Height: 4}), graphics.Clip{Frames: []int{0}, FPS: 60, Once: true})
		s.Spawn(scene.At(0, 0), new(graphics.Renderable), clip)
		graphics.ClipFinished.On(clip, nil, with[string](fn))
	},
	"ease": func(_ *run, s *game.Stage, fn func()) {
		s.Tweens().Play(nil, tween.To(tween.Field(new(0.0)), 1, 1, func(t float64) float64 { fn(); return t }))
	},
	"tween setter": func(r *run, _ *game.Stage, fn func()) {
		r.DisplayTweens().Play(nil, tween.To(tween.Property(nil, new(0.0), with[float64](fn)), 1, 1, nil))
	},
	"tween end": func(_ *run, s *game.Stage, fn func()) { s.DisplayTweens().Play(nil, tween.Delay(0)).Then(fn) },
	"task": func(_ *run, s *game.Stage, fn func()) {
		s.Start(nil, func(t *task.Task) error { s.Clock().Sleep(t, 0); fn(); return nil })
	},
	"task unwinding": func(_ *run, s *game.Stage, fn func()) {
		s.Start(nil, func(t *task.Task) error { defer fn(); s.Clock().Sleep(t, 99); return nil })
		leaving(s)
	},
	"effect": func(_ *run, s *game.Stage, fn func()) {
		visitor(s).Effect(nil, func(*task.Task, *query.Match) error { fn(); return nil })
	},
	"effect cleanup": func(_ *run, s *game.Stage, fn func()) {
		visitor(s).Effect(nil, func(_ *task.Task, m *query.Match) error { m.OnDispose(fn); return nil })
	},
	"restore hook": func(r *run, s *game.Stage, fn func()) {
		r.OnRestore("test", func(*game.Stage) error { fn(); return nil })
		s.Clock().After(nil, 0, func() { r.Save("slot", nil); r.Load("slot") })
	},
	"migration": func(r *run, s *game.Stage, fn func()) {
		type old struct{ Level int }
		type now struct{ Level float64 }
		save.Migrate(r.Game, "old", func(*old, *now) error { fn(); return nil })
		save.Register[now](r.Game, "now")
		s.Clock().After(nil, 0, func() { r.Restore("old.save", oldSave[old](r.t)) })
	},
}

// oldSave returns a save with a global that was registered as "old".
func oldSave[T ~struct{ Level int }](t testing.TB) (data []byte) {
	err := play(t, game.Options{Lockstep: true}, nil, func(r *run) {
		save.Register[T](r.Game, "old")
		r.Scene("start", empty)
	}, func(r *run) {
		r.driver.Frames(1)
		*scene.Global[T](r.Game) = T{1}
		data = r.Snapshot(nil).Value()
	})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// offLoop are the callbacks that must not touch the game.
var offLoop = map[string]plant{
	"work": func(_ *run, s *game.Stage, fn func()) {
		s.Start(nil, func(t *task.Task) error {
			_, err := task.Do(t, func(context.Context) (int, error) { fn(); return 0, nil }, nil)
			return err
		})
	},
}

// calledBack plays a game in which fn is called once from a callback, and returns all
// the errors that came of it. The bubble fails the test if a goroutine is left.
func calledBack(t *testing.T, plant plant, fn func(*run, *game.Stage)) (all error) {
	synctest.Test(t, func(t *testing.T) {
		var played *run
		called := false
		err := play(t, game.Options{}, nil, func(r *run) {
			played = r
			r.Scene("start", func(s *game.Stage) error { s.OnActivate(func() { r.Go("test") }); return nil })
			r.Scene("next", empty)
			r.Scene("test", func(s *game.Stage) error {
				s.Spawn(scene.At(0, 0), graphics.Sprite(graphics.Whole(large)))
				plant(r, s, func() {
					if !called {
						called = true
						fn(r, s)
					}
				})
				return nil
			})
		}, func(r *run) { r.frames(14) })
		if !called {
			t.Errorf("it was never called; the errors are %.200v", errors.Join(append(played.reported, err)...))
		}
		all = errors.Join(append(played.reported, err)...)
	})
	return all
}

func TestAPanicInAnyCallbackIsReportedWithItsStackAndLeavesNothing(t *testing.T) {
	test := func(t *testing.T, plant plant) {
		err := calledBack(t, plant, func(*run, *game.Stage) { panic("a bug") })
		if !errors.Is(err, fault.Panic) || !strings.Contains(err.Error(), "a bug") || !strings.Contains(err.Error(), "panic_test.go") {
			t.Errorf("got %v", err)
		}
	}
	each(t, callbacks, test)
	each(t, offLoop, test)
}

func TestAnyCallbackMayCloseTheGame(t *testing.T) {
	each(t, callbacks, func(t *testing.T, plant plant) {
		var want error
		if name := path.Base(t.Name()); name == "Attach" || name == "Phase" {
			want = fault.Disposed // the Spawn that called it has no scene left to join
		}
		if err := calledBack(t, plant, func(r *run, _ *game.Stage) { r.Close() }); !errors.Is(err, want) {
			t.Errorf("%.300v", err)
		}
	})
}
