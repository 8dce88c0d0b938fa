package livetest

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/formats/atlas"
)

// atlasOf names the squares of sheet.png, from the left. The frames are listed by name.
func atlasOf(names ...string) []byte {
	var frames []string
	for _, listed := range []string{"duck", "idle", "run"} {
		for i, name := range names {
			if name == listed {
				frames = append(frames, fmt.Sprintf(`%q: {"frame": {"x": %d, "y": 0, "w": 8, "h": 8}, "duration": 100}`, name, 8*i))
			}
		}
	}
	return fmt.Appendf(nil, `{"frames": {%s}, "meta": {"image": "sheet.png"}}`, strings.Join(frames, ", "))
}

// showIdle keeps one picture, and drops its atlas.
func showIdle(s *game.Stage) error {
	a, err := atlas.Load(s.Game().Assets(), "art/hero.json")
	if err == nil {
		show(s, a.Sheet.Named("idle"), 4, 4)
	}
	return err
}

func atlasStudio(t *testing.T) *studio {
	s := newStudio(t)
	s.save("art/sheet.png", strip(red, green))
	s.save("art/hero.json", atlasOf("idle", "run"))
	return s
}

func TestRepackedAtlasChangesInPlaceWhicheverFileComesFirst(t *testing.T) {
	s := atlasStudio(t)
	s.play(showIdle, func() {
		runtime.GC()
		s.save("art/hero.json", atlasOf("run", "", "idle"))
		s.untilReported("hero.json", "not inside")
		s.wantPixel(4, 4, red)
		s.save("art/sheet.png", strip(green, black, blue))
		s.untilPixel(4, 4, blue)

		s.save("art/sheet.png", strip(yellow, green))
		s.untilReported("sheet.png", "too small")
		s.wantPixel(4, 4, blue)
		s.save("art/hero.json", atlasOf("idle", "run"))
		s.untilPixel(4, 4, yellow)
		s.wantQuiet(1)
		s.leave()
	})
}

func TestAtlasWaitsForItsHalfWrittenImage(t *testing.T) {
	s := atlasStudio(t)
	s.play(showIdle, func() {
		repacked := strip(green, blue)
		s.save("art/sheet.png", repacked[:len(repacked)-20])
		s.save("art/hero.json", atlasOf("run", "idle"))
		s.untilReported("hero.json", "sheet.png")
		s.wantPixel(4, 4, red)
		s.save("art/sheet.png", repacked)
		s.untilPixel(4, 4, blue)
	})
}

func TestAtlasWithOtherFramesOrTimesStartsTheSceneAgain(t *testing.T) {
	s := atlasStudio(t)
	var loaded *atlas.Atlas // once, and so not by the second setup
	s.play(func(stage *game.Stage) (err error) {
		if loaded == nil {
			if loaded, err = atlas.Load(s.game.Assets(), "art/hero.json"); err != nil {
				return err
			}
		}
		show(stage, loaded.Sheet.Frame(0), 4, 4)
		return nil
	}, func() {
		s.save("art/hero.json", atlasOf("idle", "duck"))
		s.untilPixel(4, 4, green)
		s.wantQuiet(2)
		s.save("art/hero.json", bytes.ReplaceAll(atlasOf("idle", "duck"), []byte("100"), []byte("250")))
		s.until("the scene starts again", func() bool { return s.setups == 3 })
		if got := loaded.Frames[0].Duration; got != 0.25 {
			t.Errorf("the first frame lasts %v s: want 0.25", got)
		}
		s.leave()
	})
}

func TestSceneFromASaveStartsAgainOnlyIfItTakesNoArgument(t *testing.T) {
	s := atlasStudio(t)
	var loaded *atlas.Atlas
	setup := func(stage *game.Stage) (err error) {
		if loaded, err = atlas.Load(s.game.Assets(), "art/hero.json"); err == nil {
			show(stage, loaded.Sheet.Frame(0), 4, 4)
		}
		return err
	}
	saveAndLoad := func() {
		s.game.Save("quick", nil)
		s.until("the save is loaded", s.game.Load("quick").Done)
	}
	s.play(setup, func() {
		saveAndLoad()
		s.save("art/hero.json", atlasOf("idle", "duck"))
		s.untilPixel(4, 4, green)
		s.wantQuiet(2)

		const cave game.Route[int] = "cave"
		cave.Define(s.game, func(stage *game.Stage, _ int) error { return setup(stage) })
		s.until("the cave plays", cave.Go(s.game, 3).Done)
		saveAndLoad()
		s.save("art/hero.json", atlasOf("idle", "run"))
		s.untilReported(`"cave"`, "came from a save")
	})
}
