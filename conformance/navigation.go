package conformance

import (
	"context"
	"image/color"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/task"
)

func navigation() []Scenario {
	return []Scenario{
		rule("navigation-queued", navigationQueued),
		rule("navigation-shared", navigationShared),
		rule("navigation-failed", navigationFailed),
		rule("navigation-cancelled", navigationCancelled),
		rule("navigation-never-finishing", navigationNeverFinishing),
		rule("error-in-the-first-scene", errorInTheFirstScene),
		rule("error-before-commit", errorBeforeCommit),
		rule("error-after-commit", errorAfterCommit),
	}
}

// showing builds a scene whose middle is one colour, from a texture of its own.
func showing(c color.NRGBA) func(*game.Stage) {
	return func(s *game.Stage) { portrait(s, whole(wide(c))) }
}

// stillPlaying checks that the scene "main", which shows red, goes on as it was.
func stillPlaying(t *trial, textures int) {
	steps := t.game.Steps()
	t.look("the old scene", centre(red))
	t.playing("main")
	t.require(t.game.Steps() > steps, "the old scene no longer steps")
	equal(t, "textures", t.textures(), textures)
	equal(t, "presentations", t.game.Diagnostics().Presentations, 1)
}

func navigationQueued(t *trial) {
	slow := t.files.putHeld("slow.png", wide(green))
	var log []string
	t.play(showing(red))
	t.scene("slow", func(s *game.Stage) {
		portrait(s, slow)
		s.OnActivate(func() { log = append(log, "slow") })
	})
	t.scene("quick", func(s *game.Stage) {
		showing(blue)(s)
		s.OnActivate(func() { log = append(log, "quick") })
	})
	first, second := t.game.Go("slow"), t.game.Go("quick")
	t.awaitOpen("slow.png")
	t.look("waiting", centre(red))
	t.require(!first.Done() && !second.Done(), "a request ended while the first was still loading")
	t.deliver("slow.png")
	t.until("the second request", second.Done)
	inOrder(t, "the activations", log, "slow", "quick")
	t.look("arrived", centre(blue))
}

func navigationShared(t *trial) {
	const cave game.Route[string] = "cave"
	var doors []string
	t.play(empty)
	cave.Define(t.game, func(_ *game.Stage, door string) error {
		doors = append(doors, door)
		return nil
	})
	west, again, east := cave.Go(t.game, "west"), cave.Go(t.game, "west"), cave.Go(t.game, "east")
	t.require(west == again && west != east, "only requests with equal arguments should share a handle")
	t.until("both requests", east.Done)
	reload := cave.Go(t.game, "east")
	t.until("the reload", reload.Done)
	inOrder(t, "the setups", doors, "west", "east", "east")
}

func navigationFailed(t *trial) {
	t.play(showing(red))
	textures := t.textures()
	t.scene("broken", func(s *game.Stage) {
		showing(green)(s)
		portrait(s, t.files.putBytes("bad.png", []byte("not a picture")))
	})
	t.scene("sound", showing(blue))
	broken := t.game.Go("broken")
	t.until("the failure", broken.Done)
	t.is("the request", broken.Err(), fault.BadData)
	stillPlaying(t, textures)

	t.game.Go("broken")
	t.visit("sound")
	t.expectReport(fault.BadData)
	t.look("the scene queued behind a failure", centre(blue))
}

func navigationCancelled(t *trial) {
	slow := t.files.putHeld("slow.png", wide(green))
	var cleanups int
	t.play(showing(red))
	textures := t.textures()
	t.scene("slow", func(s *game.Stage) {
		showing(blue)(s)
		portrait(s, slow)
		s.OnDispose(func() { cleanups++ })
	})
	n := t.game.Go("slow")
	t.awaitOpen("slow.png")
	t.require(t.textures() > textures, "the staged scene has no texture")
	n.Cancel()
	t.is("the request", n.Err(), fault.Cancelled)
	equal(t, "the staged scene's cleanups", cleanups, 1)
	t.deliver("slow.png")
	stillPlaying(t, textures)
}

func navigationNeverFinishing(t *trial) {
	never := make(chan struct{})
	defer close(never)
	var unwound bool
	t.play(showing(red))
	t.game.Scene("stuck", func(s *game.Stage) error {
		defer func() { unwound = true }()
		_, err := task.Do(s.Task(), func(context.Context) (struct{}, error) { return <-never, nil }, nil)
		return err
	})
	stuck, queued := t.game.Go("stuck"), t.game.Go("main")
	t.frames(5)
	stillPlaying(t, t.textures())
	t.do(Action{Kind: Close})
	t.must(t.end())
	t.is("the stuck request", stuck.Err(), fault.Cancelled)
	t.is("the one behind it", queued.Err(), fault.Cancelled)
	t.require(unwound, "the setup's deferred call did not run")
}

func errorInTheFirstScene(t *trial) {
	t.prepare(infallible(func(s *game.Stage) {
		showing(red)(s)
		portrait(s, t.files.putBytes("bad.png", nil))
	}))
	t.launch()
	t.is("Run", t.end(), fault.BadData)
	t.expectReport(fault.BadData)
	equal(t, "steps", t.game.Steps(), 0)
}

func errorBeforeCommit(t *trial) {
	t.play(showing(red))
	textures := t.textures()
	t.game.Scene("returns", func(s *game.Stage) error { showing(green)(s); return errPlanted })
	t.game.Scene("panics", func(s *game.Stage) error { showing(green)(s); panic(errPlanted) })
	for _, name := range [...]string{"returns", "panics"} {
		n := t.game.Go(name)
		t.until("the failure", n.Done)
		t.is("a setup that "+name, n.Err(), errPlanted)
		t.expectReport(errPlanted)
		stillPlaying(t, textures)
	}
}

func errorAfterCommit(t *trial) {
	var cleanups int
	t.play(func(s *game.Stage) {
		showing(red)(s)
		s.OnDispose(func() { cleanups++ })
		s.OnDeactivate(func() { panic(errPlanted) })
	})
	textures := t.textures()
	t.scene("next", func(s *game.Stage) {
		showing(green)(s)
		s.OnActivate(func() { panic(errPlanted) })
	})
	t.visit("next")
	t.expectReport(errPlanted)
	t.look("the new scene", centre(green))
	equal(t, "the old scene's cleanups", cleanups, 1)
	equal(t, "textures", t.textures(), textures)
}
