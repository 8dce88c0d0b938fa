package conformance

import (
	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/graphics"
)

// After every frame of every scenario, the watcher also checks the device's
// textures against the renderer's count.
func leases() []Scenario {
	return []Scenario{
		rule("shared-across-actors", sharedAcrossActors),
		rule("shared-across-scenes", sharedAcrossScenes),
		rule("replacement", replacement),
		rule("supersession", supersession),
		rule("late-result", lateResult),
		rule("close-with-a-load-pending", closeWithALoadPending),
		rule("failure-and-retry", failureAndRetry),
		rule("last-release", lastRelease),
		rule("sheet-frames-load-once", sheetFramesLoadOnce),
		rule("steady-frames-upload-nothing", steadyFramesUploadNothing),
		rule("churn", churn),
	}
}

// holdings is the part of the renderer's diagnostics that concerns leases.
type holdings struct{ images, leases, pending int }

func (t *trial) holds(what string, want holdings) {
	d := t.game.Diagnostics()
	got := holdings{d.Images, d.Leases, d.PendingLeases}
	t.require(got == want, "%s: the renderer holds %+v, want %+v", what, got, want)
}

// ready waits until the playing scene has all that it asks for, or cannot.
func (t *trial) ready() error {
	ready := t.game.Ready()
	t.until("the scene's images", ready.Done)
	return ready.Err()
}

func sharedAcrossActors(t *trial) {
	hero := t.files.put("art/hero.png", wide(red))
	t.play(func(s *game.Stage) { portrait(s, hero) })
	textures := t.textures()
	sprite(t.game.Current(), hero, 0, 0, 10, 10)
	sprite(t.game.Current(), graphics.Whole(asset.ImageFile("./art/../art/hero.png")), 20, 0, 10, 10)
	t.look("three actors", centre(red), at(5, 5, red), at(25, 5, red))
	t.holds("three actors", holdings{images: 1, leases: 3})
	equal(t, "textures", t.textures(), textures)
	equal(t, "loads", t.files.opens("art/hero.png"), 1)
}

func sharedAcrossScenes(t *trial) {
	hero, slow := t.files.put("hero.png", wide(red)), t.files.putHeld("slow.png", wide(green))
	t.play(func(s *game.Stage) { portrait(s, hero) })
	made := t.host.device.made
	t.scene("next", func(s *game.Stage) {
		portrait(s, hero)
		sprite(s, slow, 0, 0, 10, 10)
	})
	n := t.game.Go("next")
	t.awaitOpen("slow.png")
	t.holds("while both scenes live", holdings{images: 2, leases: 2, pending: 1})
	equal(t, "textures made", t.host.device.made, made)
	t.deliver("slow.png")
	t.until("the change", n.Done)
	t.look("the next scene", centre(red), at(5, 5, green))
	t.holds("after the change", holdings{images: 2, leases: 2})
	equal(t, "loads of the shared image", t.files.opens("hero.png"), 1)
}

func replacement(t *trial) {
	old, next := t.files.put("old.png", wide(red)), t.files.putHeld("new.png", wide(green))
	var hero *graphics.Renderable
	t.play(func(s *game.Stage) { hero = portrait(s, old) })
	textures := t.textures()
	hero.SetPicture(next)
	t.look("while the new image loads", centre(red))
	t.holds("while it loads", holdings{images: 2, leases: 1, pending: 1})
	t.deliver("new.png")
	t.must(t.ready())
	t.look("once it is in", centre(green))
	t.holds("once it is in", holdings{images: 1, leases: 1})
	equal(t, "textures", t.textures(), textures)
}

func supersession(t *trial) {
	first, second := t.files.putHeld("first.png", wide(green)), t.files.putHeld("second.png", wide(blue))
	var hero *graphics.Renderable
	t.play(func(s *game.Stage) { hero = portrait(s, whole(wide(red))) })
	textures := t.textures()
	hero.SetPicture(first)
	t.awaitOpen("first.png")
	hero.SetPicture(second)
	t.look("with both pending", centre(red))
	t.holds("with both pending", holdings{images: 2, leases: 1, pending: 1})
	t.deliver("second.png")
	t.must(t.ready())
	t.deliver("first.png")
	t.frames(5)
	t.look("after the superseded one came", centre(blue))
	t.holds("after it came", holdings{images: 1, leases: 1})
	equal(t, "textures", t.textures(), textures)
}

func lateResult(t *trial) {
	late := t.files.putHeld("late.png", wide(red))
	t.play(empty)
	hero := portrait(t.game.Current(), late)
	t.awaitOpen("late.png")
	hero.Actor().Dispose()
	t.frames(1)
	t.holds("once its actor is gone", holdings{})

	// The abandoned load reads the red file, and must not serve a newer request.
	t.files.put("late.png", wide(green))
	portrait(t.game.Current(), late)
	t.until("a second load", func() bool { return t.files.opens("late.png") == 2 })
	t.deliver("late.png")
	t.must(t.ready())
	t.frames(5)
	t.look("the newer request", centre(green))
	t.holds("in the end", holdings{images: 1, leases: 1})
	equal(t, "textures made", t.host.device.made, t.textures())
}

func closeWithALoadPending(t *trial) {
	t.play(showing(red))
	portrait(t.game.Current(), t.files.putHeld("never.png", wide(green)))
	ready := t.game.Ready()
	t.awaitOpen("never.png")
	t.game.Close()
	t.must(t.end())
	t.is("Ready", ready.Err(), fault.Cancelled)
}

func failureAndRetry(t *trial) {
	var hero *graphics.Renderable
	t.play(func(s *game.Stage) { hero = portrait(s, whole(wide(red))) })
	textures := t.textures()
	hero.SetPicture(graphics.Whole(asset.ImageFile("missing.png")))
	t.is("Ready", t.ready(), fault.NotFound)
	t.look("after the failure", centre(red))
	equal(t, "reports", len(t.reported), 1)
	t.expectReport(fault.NotFound)
	t.holds("after the failure", holdings{images: 1, leases: 1})

	found := t.files.put("missing.png", wide(green))
	hero.Actor().Dispose()
	portrait(t.game.Current(), found)
	t.must(t.ready())
	t.look("after the retry", centre(green))
	equal(t, "loads", t.files.opens("missing.png"), 2)
	equal(t, "textures", t.textures(), textures)
}

func lastRelease(t *trial) {
	t.play(empty)
	s := t.game.Current()
	for _, picture := range [...]graphics.Picture{
		t.files.put("own.png", wide(red)), t.files.put("paged.png", quarters()), graphics.Whole(asset.Canvas("canvas", 8, 8)),
	} {
		first, last := portrait(s, picture), portrait(s, picture)
		t.must(t.ready())
		textures := t.textures()
		t.require(textures > 0, "%s has no texture", picture.Image().Name())
		first.Actor().Dispose()
		last.SetVisible(false)
		t.frames(1)
		equal(t, "textures with one holder left", t.textures(), textures)
		last.Actor().Dispose()
		t.frames(1)
		equal(t, "textures with none", t.textures(), 0)
		t.holds("with none", holdings{})
	}
}

func sheetFramesLoadOnce(t *trial) {
	sheet := graphics.GridSheet(t.files.put("sheet.png", quarters()).Image(), graphics.Grid{Width: 1, Height: 1})
	var hero *graphics.Renderable
	t.play(func(s *game.Stage) { hero = portrait(s, sheet.Frame(0)) })
	for frame, want := range [...]probe{centre(red), centre(green), centre(blue), centre(yellow)} {
		hero.SetPicture(sheet.Frame(frame))
		t.look("a frame", want)
		t.holds("a frame", holdings{images: 1, leases: 1})
	}
	equal(t, "loads", t.files.opens("sheet.png"), 1)
}

func steadyFramesUploadNothing(t *trial) {
	var hero *graphics.Renderable
	t.play(func(s *game.Stage) {
		hero = portrait(s, whole(quarters()))
		s.View().SetPixelated(true)
	})
	made, writes := t.host.device.made, t.host.device.writes
	for i := range 10 {
		hero.SetColor(rgb(uint8(i), 0, 0)).SetRotation(float64(i))
		t.frames(1)
	}
	equal(t, "textures made", t.host.device.made, made)
	equal(t, "uploads", t.host.device.writes, writes)
}

// Handles and atlas cells are used again and again, and must never show what they held before.
func churn(t *trial) {
	t.tolerance = exact
	t.play(empty)
	s := t.game.Current()
	sprite(s, whole(plain(2, 2, white)), 150, 110, 10, 10)
	t.frames(1)
	textures := t.textures()
	for i := range uint8(12) {
		c := rgb(20*i, 255-20*i, 128)
		own, paged := portrait(s, whole(wide(c))), sprite(s, whole(plain(4, 4, c)), 0, 0, 20, 20)
		t.look("a round", centre(c), at(0, 0, c), at(19, 19, c), at(155, 115, white))
		own.Actor().Dispose()
		paged.Actor().Dispose()
		t.frames(int(i % 2))
	}
	equal(t, "textures", t.textures(), textures)
}
