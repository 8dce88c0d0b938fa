package conformance

import (
	"image"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/scene"
)

func lifecycle() []Scenario {
	return []Scenario{
		rule("start", start),
		rule("start-refuses-an-empty-window", startRefusesAnEmptyWindow),
		rule("first-frame-is-complete", firstFrameIsComplete),
		rule("frames-are-paced", framesArePaced),
		rule("post-from-another-goroutine", postFromAnotherGoroutine),
		rule("pause", pause),
		rule("hide-and-return", hideAndReturn),
		rule("hide-while-throttled", func(t *trial) { t.throttled = true; hideAndReturn(t) }),
		rule("close-button", closeButton),
		rule("close-refused-and-asked-again", closeRefused),
		rule("close-while-hidden", closeWhileHidden),
		rule("dispose-twice", disposeTwice),
		rule("dispose-in-setup", disposeIn(func(_ *trial, _ *game.Stage, quit func()) { quit() })),
		rule("dispose-in-activation", disposeIn(func(_ *trial, s *game.Stage, quit func()) { s.OnActivate(quit) })),
		rule("dispose-in-update", disposeIn(func(_ *trial, s *game.Stage, quit func()) {
			s.OnUpdate(nil, func(scene.Frame) { quit() })
		})),
		rule("dispose-in-press-handler", disposeIn(func(_ *trial, s *game.Stage, quit func()) {
			exit := input.Button("Exit")
			controls := s.Controls(exit.Bind(key.Escape))
			exit.Reader(controls).OnPressed(nil, quit)
			s.Clock().After(nil, 0, func() { exit.Tap(controls.NewSource(nil)) })
		})),
		rule("dispose-in-cleanup", disposeIn(func(t *trial, s *game.Stage, quit func()) {
			s.OnDispose(quit)
			s.OnActivate(func() { t.game.Go("main") })
		})),
		rule("dispose-in-screenshot", disposeIn(func(t *trial, s *game.Stage, quit func()) {
			s.OnActivate(func() { t.game.Screenshot(func(*image.RGBA, error) { quit() }) })
		})),
		rule("panic-in-a-step", panicInAStep),
		rule("panic-in-the-loop", panicInTheLoop),
	}
}

func start(t *trial) {
	var log []string
	t.play(func(s *game.Stage) {
		log = append(log, "setup")
		s.OnActivate(func() { log = append(log, "activate") })
		s.OnUpdate(nil, func(scene.Frame) { log = append(log, "update") })
	})
	inOrder(t, "the first frame", log, "setup", "activate", "update")
	equal(t, "the first tick's window", t.host.ticks[0].Window, port.Window{Size: geom.V(width, height), Pixels: image.Pt(width, height), Ratio: 1})
	t.frames(5)
	equal(t, "steps after six frames", t.game.Steps(), 6)
	t.drain()
	t.require(t.game.Focused(), "the game is not focused")
	equal(t, "Hidden and Close events at the start", t.host.count(port.Hidden)+t.host.count(port.Close), 0)
}

func startRefusesAnEmptyWindow(t *trial) {
	t.prepare(infallible(empty))
	t.host.configure = func(c *port.Config) { c.Size.X = 0 }
	t.launch()
	equal(t, "calls of Start", t.host.starts, 0)
	t.is("Run", t.end(), fault.InvalidValue)
	t.expectReport(fault.InvalidValue)
}

func firstFrameIsComplete(t *trial) {
	hero := t.files.putHeld("hero.png", plain(4, 4, red))
	t.prepare(infallible(func(s *game.Stage) { portrait(s, hero) }))
	var first *image.RGBA
	t.game.Screenshot(func(picture *image.RGBA, _ error) { first = picture })
	t.launch()
	t.frames(5)
	t.require(t.game.Current() == nil && t.game.Steps() == 0, "the scene played before its image was in")
	t.deliver("hero.png")
	t.until("the first frame", func() bool { return first != nil })
	equal(t, "steps before the first picture", t.game.Steps(), 1)
	t.keep("first frame", first, centre(red), at(0, 0, backdrop))
	t.presented(first)
}

// A slow machine only makes frames longer, so this bounds the rate from above alone.
func framesArePaced(t *trial) {
	const frames, fastest = 24, 600.0
	t.throttled = true
	t.play(empty)
	t.awaitWindow()
	from := len(t.host.ticks)
	t.frames(frames)
	var seconds float64
	for _, tick := range t.host.ticks[from:] {
		seconds += tick.Elapsed
	}
	t.require(seconds > frames/fastest, "%d throttled frames took %v s, which is over %v a second", frames, seconds, fastest)
}

func postFromAnotherGoroutine(t *trial) {
	t.play(empty)
	var order []int
	go func() {
		for i := range 3 {
			t.game.Post(func() {
				t.host.onLoop("a posted function")
				order = append(order, i)
			})
		}
	}()
	t.until("the posts", func() bool { return len(order) == 3 })
	inOrder(t, "the posts", order, 0, 1, 2)
}

func pause(t *trial) {
	var updates int
	level := func(s *game.Stage) {
		b := box(s, red, 60, 40, 40, 40)
		s.OnUpdate(nil, func(scene.Frame) { updates++ })
		s.OnActivate(func() { t.game.SetPaused(true) })
		s.RealTime().After(s, 0, func() { b.SetColor(green) })
	}
	t.play(empty)
	t.scene("level", level)
	t.visit("level")
	t.frames(5)
	equal(t, "updates in a pause", updates, 0)
	t.presented(t.look("paused", centre(green)))
	t.game.SetPaused(false)
	t.frames(5)
	equal(t, "updates in five frames after it", updates, 5)
}

func hideAndReturn(t *trial) {
	late := t.files.putHeld("late.png", plain(4, 4, green))
	var deltas []float64
	t.play(func(s *game.Stage) { s.OnUpdate(nil, func(f scene.Frame) { deltas = append(deltas, f.Delta) }) })
	t.cause(Hide, port.Hidden)
	t.require(t.game.Hidden(), "the game does not know that it is hidden")
	deltas = nil

	portrait(t.game.Current(), late)
	ready := t.game.Ready()
	t.deliver("late.png")
	t.until("a load while hidden", ready.Done)
	t.frames(2)
	equal(t, "steps while hidden", len(deltas), 0)

	t.cause(Show, port.Shown)
	t.require(len(deltas) == 1 && deltas[0] <= 1.0/60, "the steps on return are %v s: want one, without the time away", deltas)
	t.presented(t.look("returned", centre(green)))
	equal(t, "Hidden events", t.host.count(port.Hidden), 1)
}

func closeButton(t *trial) {
	var cleanups int
	t.play(func(s *game.Stage) {
		portrait(s, whole(quarters()))
		s.OnDispose(func() { cleanups++ })
	})
	t.do(Action{Kind: Close})
	t.must(t.end())
	equal(t, "the scene's cleanups", cleanups, 1)
	equal(t, "Close events", t.host.count(port.Close), 1)
}

func closeRefused(t *trial) {
	t.play(empty)
	t.host.intercept = func(tick *port.Tick) {
		tick.Events = slices.DeleteFunc(slices.Clone(tick.Events), func(e port.Event) bool { return e.Kind == port.Close })
	}
	for requests := 1; requests <= 2; requests++ {
		t.cause(Close, port.Close)
		t.drain()
		equal(t, "Close events", t.host.count(port.Close), requests)
	}
}

func closeWhileHidden(t *trial) {
	t.play(func(s *game.Stage) { portrait(s, whole(quarters())) })
	t.cause(Hide, port.Hidden)
	t.do(Action{Kind: Close})
	t.must(t.end())
}

func disposeTwice(t *trial) {
	var log []string
	t.play(func(s *game.Stage) {
		portrait(s, whole(quarters())).Actor().OnDispose(func() { log = append(log, "actor") })
		s.OnDispose(func() { log = append(log, "scene") })
	})
	t.game.OnDispose(func() { log = append(log, "game") })
	t.game.Close()
	t.game.Close()
	t.must(t.end())
	t.game.Close()
	inOrder(t, "the cleanups", log, "actor", "scene", "game")
	t.is("a second Run", t.game.Run("main"), fault.InvalidState)
}

// disposeIn closes the game, twice, from the callback that plant gives quit to.
func disposeIn(plant func(t *trial, s *game.Stage, quit func())) func(*trial) {
	return func(t *trial) {
		var quits, cleanups, lateUpdates int
		t.play(func(s *game.Stage) { portrait(s, whole(quarters())) })
		t.scene("last", func(s *game.Stage) {
			portrait(s, whole(wide(red)))
			s.OnDispose(func() { cleanups++ })
			plant(t, s, func() {
				quits++
				t.game.Close()
				t.game.Close()
			})
			if !s.Disposed() {
				s.OnUpdate(nil, func(scene.Frame) { lateUpdates += quits })
			}
		})
		t.game.Go("last")
		t.must(t.end())
		equal(t, "calls of the callback", quits, 1)
		equal(t, "the scene's cleanups", cleanups, 1)
		equal(t, "updates after Close", lateUpdates, 0)
	}
}

func panicInAStep(t *trial) {
	var cleanups int
	t.play(func(s *game.Stage) {
		portrait(s, whole(quarters()))
		s.OnDispose(func() { cleanups++ })
	})
	t.game.Current().OnUpdate(nil, func(scene.Frame) { panic(errPlanted) })
	t.is("Run", t.end(), errPlanted)
	t.expectReport(errPlanted)
	equal(t, "the scene's cleanups", cleanups, 1)
}

// A game catches its own panics, so this one is raised outside it. The host may
// return it or pass it on, but must stop the loop first.
func panicInTheLoop(t *trial) {
	t.play(func(s *game.Stage) { portrait(s, whole(quarters())) })
	t.host.intercept = func(*port.Tick) { panic(errPlanted) }
	t.is("Run", t.end(), errPlanted)
	equal(t, "calls of Stop", t.host.stops, 1)
	t.reported = nil
}
