package livetest

import (
	"image/color"
	"testing"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tilemap"
	"github.com/troupe2d/troupe/core/ui"
)

var hero = asset.ImageFile("hero.png")

type stamp struct{ graphics.Drawing }

func (*stamp) Draw(pen *graphics.Pen) { pen.Sprite(graphics.Whole(hero), geom.R(16, 0, 8, 8)) }

func TestImageChangesWhereverItIsShownEvenInAPause(t *testing.T) {
	s := newStudio(t)
	s.save("hero.png", strip(red))
	var hidden *scene.Actor
	s.play(func(stage *game.Stage) error {
		picture := graphics.Whole(hero)
		stage.UI().Add(ui.NewImage("hero", picture, 8, 8).SetAnchor(ui.Start, ui.Start))
		show(stage, picture, 12, 4)
		stage.Spawn(new(stamp))
		backdrop := tilemap.NewBackdrop(picture)
		backdrop.SetPosition(24, 0)
		stage.Spawn(backdrop)
		show(stage, graphics.Whole(hero.WithColorKey(color.NRGBA{B: 255, A: 255})), 36, 4)
		stage.Spawn(scene.At(44, 4), particle.New(particle.Effect{Burst: 1, Life: particle.Exactly(1000), Picture: picture}))
		hidden = show(stage, picture, 52, 4)
		stage.Preload(graphics.GridSheet(hero, graphics.Grid{Width: 4, Height: 4}))
		return nil
	}, func() {
		s.driver.Frames(3)
		for x := 4; x < 56; x += 8 {
			s.wantPixel(x, 4, red)
		}
		hidden.SetEnabled(false)
		s.game.SetPaused(true)
		s.save("hero.png", strip(green))
		s.untilPixel(4, 4, green)
		hidden.SetEnabled(true)
		s.driver.Frames(1)
		for x := 4; x < 56; x += 8 {
			s.wantPixel(x, 4, green)
		}
		s.save("hero.png", strip(blue))
		s.untilPixel(4, 4, blue)
		s.wantPixel(36, 4, black)
		s.wantQuiet(1)
		s.leave()
	})
}

func TestImageThatWasMissingShowsOnceItIsSaved(t *testing.T) {
	s := newStudio(t)
	s.save("other.png", strip(red))
	s.play(func(*game.Stage) error { return nil }, func() {
		show(s.game.Current(), graphics.Whole(asset.ImageFile("new/folder/hero.png")), 4, 4)
		s.untilReported("hero.png")
		s.save("new/folder/hero.png", strip(green))
		s.untilPixel(4, 4, green)
		s.leave()
	})
}

func TestImageTooSmallForItsFramesKeepsTheOldOne(t *testing.T) {
	s := newStudio(t)
	s.save("hero.png", strip(red, green))
	s.play(func(stage *game.Stage) error {
		show(stage, graphics.GridSheet(hero, graphics.Grid{Width: 8, Height: 8}).Frame(1), 4, 4)
		return nil
	}, func() {
		s.save("hero.png", strip(blue))
		s.untilReported("hero.png", "too small")
		s.driver.Frames(2)
		s.wantPixel(4, 4, green)
		s.save("hero.png", strip(blue, yellow, red))
		s.untilPixel(4, 4, yellow)
		s.leave()
	})
}
