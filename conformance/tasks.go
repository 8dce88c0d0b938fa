package conformance

import (
	"image"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/task"
)

// A task runs on a goroutine where no platform can be called. In each of these,
// the watcher fails the scenario if one is.
func tasks() []Scenario {
	return []Scenario{
		rule("task-releases-a-texture", taskReleasesATexture),
		rule("task-goes-fullscreen", taskGoesFullscreen),
		rule("task-disposes-its-owner", taskDisposesItsOwner),
		rule("task-closes-the-game", taskClosesTheGame),
	}
}

// later runs body as a task of the game, after one step.
func (t *trial) later(body func()) task.Handle {
	return t.game.Start(func(k *task.Task) error {
		t.game.RealTime().Sleep(k, 0)
		body()
		return nil
	})
}

func taskReleasesATexture(t *trial) {
	t.play(empty)
	hero := portrait(t.game.Current(), whole(wide(red)))
	t.look("before", centre(red))
	t.require(t.textures() > 0, "the image has no texture")
	t.until("the task", t.later(func() { hero.Actor().Dispose() }).Done)
	t.look("after", centre(backdrop))
	equal(t, "textures", t.textures(), 0)
}

// A host that declares no fullscreen must leave the game running, with a report.
func taskGoesFullscreen(t *trial) {
	t.play(showing(red))
	t.awaitWindow()
	t.until("the task", t.later(func() { t.game.SetFullscreen(true) }).Done)
	if t.driver.Traits().Lacks[Fullscreen] != "" {
		t.expectReport(fault.Unsupported)
		t.require(!t.game.Fullscreen(), "the game believes that it is fullscreen")
		return
	}
	t.require(t.game.Fullscreen(), "fullscreen was refused: %v", t.reported)
	t.awaitFullscreen(true)
	t.onWindow(func(window *image.RGBA) error {
		size := t.host.window().Pixels
		return exact.probe(window, []probe{at(size.X/2, size.Y/2, red)})
	})
}

func taskDisposesItsOwner(t *trial) {
	var log []string
	t.play(empty)
	s := t.game.Current()
	hero := portrait(s, whole(wide(red))).Actor()
	t.look("before", centre(red))
	handle := s.Start(hero, func(k *task.Task) error {
		defer func() { log = append(log, "unwound") }()
		s.Clock().Sleep(k, 0)
		hero.Dispose()
		log = append(log, "disposed")
		s.Clock().Sleep(k, 0)
		log = append(log, "outlived its owner")
		return nil
	})
	t.until("the task's end", handle.Done)
	t.is("the task", handle.Err(), fault.Cancelled)
	inOrder(t, "the task", log, "disposed", "unwound")
	t.look("after", centre(backdrop))
	equal(t, "textures", t.textures(), 0)
}

func taskClosesTheGame(t *trial) {
	slow := t.files.putHeld("slow.png", wide(green))
	t.play(showing(red))
	t.scene("staged", func(s *game.Stage) {
		showing(blue)(s)
		portrait(s, slow)
	})
	n := t.game.Go("staged")
	t.awaitOpen("slow.png")
	t.later(t.game.Close)
	t.must(t.end())
	t.is("the request", n.Err(), fault.Cancelled)
}
