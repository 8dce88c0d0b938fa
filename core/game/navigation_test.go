package game_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/task"
)

var errBroken = errors.New("broken")

// loadingIn makes one scene's readiness whatever is in state.
func loadingIn(r *rig, name string, state *port.Readiness) {
	r.readiness = func(scene string) port.Readiness {
		if scene == name {
			return *state
		}
		return port.Readiness{}
	}
}

func TestFirstSceneNeitherStepsNorShowsUntilItsImagesAreIn(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a")
	state := port.Readiness{Images: 1, Loading: 1}
	loadingIn(r, "a", &state)
	ready := r.Ready()
	faulttest.OK(t, r.run(func() {
		r.frames(3)
		r.wantDiary("setup a", "prepare a")
		if r.Current() != nil || r.Steps() != 0 || len(r.rendered) != 0 || ready.Done() {
			t.Fatal("the scene played before it was ready")
		}
		state.Loading = 0
		r.frames(1)
		r.wantDiary("activate a")
		equal(t, "steps", r.Steps(), 1)
		equal(t, "views drawn", len(r.rendered), 1)
		equal(t, "ready", ready.Done(), true)
	}))
}

func TestFirstSceneThatFailsEndsTheRun(t *testing.T) {
	r := newRig(t, game.Options{})
	r.Scene("a", func(s *game.Stage) error { r.follow(s); return errBroken })
	err := r.run(func() {
		r.frames(1)
		equal(t, "over", r.over, true)
	})
	faulttest.Is(t, err, errBroken)
	mentions(t, err, `scene "a"`)
	r.wantDiary("setup a", "dispose a", "close the renderer")
	equal(t, "errors observed", len(r.observed), 1)
}

func TestUnknownFirstSceneOpensNoWindow(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("menu")
	err := r.run(func() { t.Error("the window opened") })
	faulttest.Is(t, err, fault.NotFound)
	mentions(t, err, `"a"`, `"menu"`)
}

func TestGameRunsOnceAndNavigatesOnlyThen(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a")
	faulttest.Panics(t, fault.Duplicate, func() { r.define("a") })
	faulttest.Is(t, r.Go("a").Err(), fault.InvalidState)
	r.play(func() { faulttest.Is(t, r.Run("a"), fault.InvalidState) })
	faulttest.Is(t, r.Run("a"), fault.InvalidState)
	faulttest.Is(t, r.Go("a").Err(), fault.Cancelled)
}

func TestCommitRetiresTheOldSceneBeforeTheNewOnesHooks(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a", "b")
	r.play(func() {
		r.Current().OnDeactivate(func() { equal(t, "the scene in a hook", r.Current().Name(), "b") })
		n := r.Go("b")
		r.wantDiary() // Go does nothing by itself
		r.frames(1)
		r.wantDiary("setup b", "prepare b", "deactivate a", "dispose a", "activate b", "close a")
		equal(t, "done", n.Done(), true)
		faulttest.OK(t, n.Err())
		equal(t, "errors observed", len(r.observed), 0)
	})
}

func TestRequestsAreServedInTurnAndEqualOnesShareAHandle(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a", "b", "c")
	r.Scene("bad", func(*game.Stage) error { return errBroken })
	r.play(func() {
		b, bad, c := r.Go("b"), r.Go("bad"), r.Go("c")
		equal(t, "the second request for b", r.Go("b"), b)
		r.frames(1)
		r.wantDiary("setup b", "prepare b", "deactivate a", "dispose a", "activate b", "close a",
			"setup c", "prepare c", "deactivate b", "dispose b", "activate c", "close b")
		faulttest.Is(t, bad.Err(), errBroken)

		before, again := r.Current(), r.Go("c")
		r.frames(1)
		if again == c || r.Current() == before || !before.Disposed() {
			t.Fatal("asking for the playing scene did not reload it")
		}
	})
}

func TestRoutesMergeOnlyWithEqualArguments(t *testing.T) {
	const cave game.Route[string] = "cave"
	r := newRig(t, game.Options{})
	r.define("a")
	var doors []string
	cave.Define(r.Game, func(_ *game.Stage, door string) error { doors = append(doors, door); return nil })
	r.play(func() {
		west := cave.Go(r.Game, "west")
		cave.Go(r.Game, "east")
		equal(t, "west again", cave.Go(r.Game, "west"), west)
		equal(t, "no argument", r.Go("cave"), cave.Go(r.Game, ""))
		faulttest.Is(t, game.Route[int]("cave").Go(r.Game, 1).Err(), fault.InvalidValue)
		r.frames(1)
		equal(t, "doors", fmt.Sprintf("%q", doors), `["west" "east" ""]`)
	})
}

func TestRouteTakesArgumentsThatCannotBeCompared(t *testing.T) {
	const a game.Route[any] = "a"
	r := newRig(t, game.Options{})
	var got []any
	a.Define(r.Game, func(_ *game.Stage, argument any) error { got = append(got, argument); return nil })
	r.script = func() {
		a.Go(r.Game, []int{1})
		a.Go(r.Game, nil)
		r.frames(1)
	}
	faulttest.OK(t, a.Run(r.Game, []int{1}))
	equal(t, "arguments", fmt.Sprint(got), "[[1] [1] <nil>]")
}

func TestOldScenePlaysWhileSetupWaits(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a")
	gate, open := task.NewFuture[struct{}]()
	updates := 0
	r.Scene("b", func(s *game.Stage) error {
		s.Spawn(&hooks{update: func() { updates++ }})
		return gate.Wait(s.Task())
	})
	r.play(func() {
		old := r.Current()
		r.Go("b")
		r.frames(5)
		if r.Current() != old || r.Steps() != 6 || updates != 0 {
			t.Fatalf("after %d steps, %q plays and the staged scene had %d updates", r.Steps(), r.Current().Name(), updates)
		}
		open(struct{}{}, nil)
		r.frames(1)
		equal(t, "updates", updates, 1)
	})
}

func TestFirstSetupCanSleep(t *testing.T) {
	r := newRig(t, game.Options{})
	r.Scene("a", func(s *game.Stage) error { s.RealTime().Sleep(s.Task(), 0.1); return nil })
	r.play(func() {
		r.frames(4)
		equal(t, "the scene after 5 frames", r.Current(), nil)
		r.frames(2)
		equal(t, "steps", r.Steps(), 1)
	})
}

func TestFailedPreparationLeavesTheOldScene(t *testing.T) {
	for name, c := range map[string]struct {
		setup  func(*game.Stage) error
		images error
		want   error
	}{
		"error":    {setup: func(*game.Stage) error { return errBroken }, want: errBroken},
		"panic":    {setup: func(*game.Stage) error { panic("oops") }, want: fault.Panic},
		"disposal": {setup: func(s *game.Stage) error { return s.Dispose() }, want: fault.Cancelled},
		"image":    {setup: func(*game.Stage) error { return nil }, images: errBroken, want: errBroken},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, game.Options{})
			r.define("a")
			var staged *game.Stage
			r.Scene("b", func(s *game.Stage) error { staged = s; return c.setup(s) })
			loadingIn(r, "b", &port.Readiness{Images: 2, Loading: 1, Err: c.images})
			r.play(func() {
				n := r.Go("b")
				r.frames(2)
				faulttest.Is(t, n.Err(), c.want)
				mentions(t, n.Err(), `scene "b"`)
				equal(t, "the staged scene's state", staged.State(), scene.Disposed)
				faulttest.Is(t, staged.Task().Context().Err(), context.Canceled)
				equal(t, "the old scene's state", r.Current().State(), scene.Active)
				equal(t, "presentations", r.Diagnostics().Presentations, 1)
				equal(t, "steps", r.Steps(), 3)
				equal(t, "errors observed", len(r.observed), 1)
			})
		})
	}
}

func TestHooksThatFailAtCommitAreReportedAndTheNewScenePlays(t *testing.T) {
	r := newRig(t, game.Options{})
	r.Scene("a", func(s *game.Stage) error {
		s.OnDeactivate(func() { panic("in deactivation") })
		s.Spawn(&hooks{destroy: func() { panic("in destruction") }})
		s.OnDispose(func() { panic("in cleanup") })
		return nil
	})
	r.Scene("b", func(s *game.Stage) error {
		s.OnActivate(func() { panic("in activation") })
		r.follow(s)
		return nil
	})
	r.play(func() {
		n := r.Go("b")
		r.frames(2)
		faulttest.OK(t, n.Err())
		r.wantDiary("setup b", "prepare b", "activate b", "close a")
		equal(t, "steps", r.Steps(), 3)
		mentions(t, errors.Join(r.observed...), "in deactivation", "in destruction", "in cleanup", "in activation")
	})
}

func TestCloseEndsNavigationThatWouldNeverFinish(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a", "c")
	finish, released := make(chan struct{}), make(chan int)
	r.Scene("b", func(s *game.Stage) error {
		defer r.note("unwind b")
		_, err := task.Do(s.Task(), func(ctx context.Context) (int, error) {
			<-ctx.Done()
			<-finish
			return 7, nil
		}, func(late int) { released <- late })
		return err
	})
	r.play(func() {
		b, c := r.Go("b"), r.Go("c")
		r.frames(2)
		ready := r.Ready()
		r.Close()
		r.Close()
		for _, err := range []error{b.Err(), c.Err(), ready.Err(), r.Ready().Err()} {
			faulttest.Is(t, err, fault.Cancelled)
		}
		r.wantDiary("unwind b", "dispose a")
		r.frames(1)
		equal(t, "over", r.over, true)
	})
	r.wantDiary("close the renderer")
	close(finish)
	equal(t, "the late result", <-released, 7)
	equal(t, "errors observed", len(r.observed), 0)
}

func TestCloseFromAnyCallbackEndsTheRunCleanly(t *testing.T) {
	for name, plant := range callbacks {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, game.Options{})
			r.Scene("a", func(s *game.Stage) error { plant(r, s, r.Close); return nil })
			r.play(func() {
				r.frames(3)
				equal(t, "over", r.over, true)
			})
		})
	}
	for name, plant := range map[string]func(*game.Stage, func()){
		"setup":        func(_ *game.Stage, fn func()) { fn() },
		"activation":   func(s *game.Stage, fn func()) { s.OnActivate(fn) },
		"deactivation": func(s *game.Stage, fn func()) { s.Game().Current().OnDeactivate(fn) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, game.Options{})
			r.define("a")
			r.Scene("b", func(s *game.Stage) error { plant(s, r.Close); return nil })
			r.play(func() {
				n := r.Go("b")
				r.frames(1)
				faulttest.Is(t, n.Err(), fault.Cancelled)
				equal(t, "over", r.over, true)
			})
		})
	}
}

func TestCancelDisposesTheStagedSceneAndFreesTheQueue(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a", "b", "c", "d")
	loadingIn(r, "b", &port.Readiness{Images: 1, Loading: 1})
	r.play(func() {
		b, c, d := r.Go("b"), r.Go("c"), r.Go("d")
		r.frames(2)
		c.Cancel()
		b.Cancel()
		r.wantDiary("setup b", "prepare b", "dispose b")
		r.frames(1)
		d.Cancel() // too late
		r.wantDiary("close b", "setup d", "prepare d", "deactivate a", "dispose a", "activate d", "close a")
		faulttest.Is(t, b.Err(), fault.Cancelled)
		faulttest.Is(t, c.Err(), fault.Cancelled)
		faulttest.OK(t, d.Err())
		equal(t, "errors observed", len(r.observed), 0)
	})
}

func TestCancelDuringCommitIsTooLate(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a", "b")
	r.play(func() {
		n := r.Go("b")
		r.Current().OnDeactivate(n.Cancel)
		r.frames(2)
		faulttest.OK(t, n.Err())
		equal(t, "state", r.Current().State(), scene.Active)
	})
}

func TestProgressCountsTheStagedScenesImages(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a", "b")
	state := port.Readiness{Images: 3}
	loadingIn(r, "b", &state)
	r.play(func() {
		n := r.Go("b")
		equal(t, "at first", fmt.Sprint(n.Progress()), "0 0")
		for loaded := range 4 {
			state.Loading = 3 - loaded
			r.frames(1)
			equal(t, "progress", fmt.Sprint(n.Progress()), fmt.Sprint(loaded, 3))
			equal(t, "done", n.Done(), loaded == 3)
		}
	})
}

func TestReadyFailsWithoutWaitingForOtherLoads(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a")
	var state port.Readiness
	loadingIn(r, "a", &state)
	r.play(func() {
		state = port.Readiness{Images: 2, Loading: 2}
		ready := r.Ready()
		r.frames(2)
		equal(t, "done while loading", ready.Done(), false)
		state = port.Readiness{Images: 1, Loading: 1, Err: errBroken, Failures: []error{errBroken}}
		r.frames(1)
		faulttest.Is(t, ready.Err(), errBroken)
		state = port.Readiness{}
		ready = r.Ready()
		r.frames(1)
		if !ready.Done() || ready.Err() != nil || len(r.observed) != 1 || r.Steps() != 5 {
			t.Fatalf("done %v with %v, %d errors observed, %d steps", ready.Done(), ready.Err(), len(r.observed), r.Steps())
		}
	})
}

func TestReadyAskedForByTheObserverWaitsForItsFallback(t *testing.T) {
	var r *rig
	var state port.Readiness
	var ready *task.Future[struct{}]
	r = newRig(t, game.Options{OnError: func(error) { state, ready = port.Readiness{}, r.Ready() }})
	r.define("a")
	loadingIn(r, "a", &state)
	r.play(func() {
		state = port.Readiness{Err: errBroken, Failures: []error{errBroken}}
		r.frames(2)
		equal(t, "done", ready.Done(), true)
		faulttest.OK(t, ready.Err())
	})
}

func TestGamesTaskAwaitsNavigationAndOutlivesTheScene(t *testing.T) {
	r := newRig(t, game.Options{})
	r.define("a", "b")
	r.play(func() {
		h := r.Start(func(task *task.Task) error {
			err := r.Go("b").Wait(task)
			r.diary = []string{"now in " + r.Current().Name()}
			return err
		})
		r.frames(1)
		r.wantDiary("now in b")
		faulttest.OK(t, h.Err())
	})
}

func TestScenesThatLeadToEachOtherCannotHoldUpAFrame(t *testing.T) {
	for _, lockstep := range []bool{false, true} {
		r := newRig(t, game.Options{Lockstep: lockstep})
		for from, to := range map[string]string{"a": "b", "b": "a"} {
			r.Scene(from, func(s *game.Stage) error { s.OnActivate(func() { r.Go(to) }); return nil })
		}
		r.play(func() {
			r.frames(2)
			equal(t, "steps", r.Steps(), 3)
		})
	}
}
