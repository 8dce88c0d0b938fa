package audio_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/save"
	"github.com/troupe2d/troupe/core/scene"
)

func TestASoundStopsWithItsOwnerOrItsPlace(t *testing.T) {
	scripted(t, func(r *rig) {
		s, flat := r.Current(), r.flat()
		first, second := s.Spawn(), s.Spawn()
		audio.Loop(r, flat).SetOwner(first).SetVolume(0.8)
		audio.Loop(s.Scene, flat).SetOwner(r).SetVolume(0.4)
		audio.Loop(r, flat).SetOwner(second).SetVolume(0.2)
		audio.Loop(r, flat).SetVolume(0.1)
		r.wantLevel("all four", 0.75)
		first.Dispose()
		r.wantLevel("without the first actor's", 0.35)
		r.Go("a")
		r.wantLevel("the game's alone", 0.05)
		audio.Loop(s, flat)
		audio.Loop(r, flat).SetOwner(first)
		r.wantLevel("with some for owners that have gone", 0.05)
	})
}

func TestAScenesSoundWaitsForItToBegin(t *testing.T) {
	scripted(t, func(r *rig) {
		flat := r.flat()
		r.setup = func(s *game.Stage) {
			audio.Play(s, flat)
			audio.PlayMusic(s, flat, 0)
			s.RealTime().Sleep(s.Task(), 0.5)
		}
		cancelled := r.Go("a")
		faulttest.Equal(t, r.hear(10).peak(left), 0)
		cancelled.Cancel()
		faulttest.Equal(t, r.hear(2).peak(left), 0)
		r.until(r.Go("a").Done)
		r.wantLevel("the scene's start", 1)
	})
}

func TestAPauseHoldsTheScenesSoundsButNotAMenusOrTheGames(t *testing.T) {
	scripted(t, func(r *rig) {
		flat := r.flat()
		audio.Loop(r.Current(), flat)
		audio.Loop(r, flat).SetVolume(0.2)
		r.hear(1)
		r.SetPaused(true)
		r.wantLevel("the game's", 0.1)
		audio.Loop(r.Current(), flat).SetVolume(0.4)
		r.wantLevel("with one begun in the pause", 0.3)
		r.SetPaused(false)
		r.wantLevel("all", 0.8)
	})
}

func TestAMinimisedWindowHoldsTheScenesSounds(t *testing.T) {
	r := newRig(t)
	r.options.Lockstep = false
	r.setup = func(s *game.Stage) {
		audio.Loop(s, r.flat())
		audio.Loop(r, r.flat()).SetVolume(0.2)
	}
	r.play(func() {
		r.wantLevel("before", 0.6)
		r.frame(port.Event{Kind: port.Hidden})
		r.wantLevel("the game's", 0.1)
		r.frame(port.Event{Kind: port.Shown})
		r.wantLevel("after", 0.6)
	})
}

func TestMusicCrossesOverAndOutlivesScenes(t *testing.T) {
	scripted(t, func(r *rig) {
		low, high := r.put("music/low.wav", wave{hertz: 600}.file()), r.put("music/high.wav", wave{hertz: 1200}.file())
		wantMix := func(what string, wantLow, wantHigh float64) {
			t.Helper()
			heard := r.hear(1)
			gotLow, _ := heard.tone(left, 600)
			gotHigh, _ := heard.tone(left, 1200)
			near(t, what+": the low tune", gotLow, wantLow, 0.005)
			near(t, what+": the high tune", gotHigh, wantHigh, 0.005)
		}
		var started []asset.Sound
		r.OnSound(nil, func(s asset.Sound) { started = append(started, s) })
		r.setup = func(s *game.Stage) { audio.PlayMusic(s, low, 0) }
		r.until(r.Go("a").Done)
		r.hear(2)
		r.Go("a")
		wantMix("in the next scene", 0.5, 0)

		audio.PlayMusic(r, high, 0.25)
		r.hear(7)
		wantMix("half way", math.Sqrt(0.125), math.Sqrt(0.125))
		r.hear(7)
		audio.Music.SetVolume(r, 0.5)
		r.hear(1)
		wantMix("after it", 0, 0.25)

		audio.PlayMusic(r, low, 0)
		audio.PlayMusic(r, asset.Sound{}, 0) // the last word counts
		r.wantLevel("no music", 0)
		if !slices.Equal(started, []asset.Sound{low, high}) {
			t.Errorf("%v started, want each tune once", started)
		}
	})
}

func TestPastSixtyFourSoundsTheOldestOneShotGivesWay(t *testing.T) {
	scripted(t, func(r *rig) {
		flat := r.flat()
		audio.PlayMusic(r, flat, 0)
		audio.Music.SetVolume(r, 0.4)
		audio.Loop(r, flat).SetVolume(0.2)
		audio.Play(r, flat)
		r.wantLevel("three", 0.8)
		for range 300 {
			audio.Play(r, flat).SetVolume(0.002)
		}
		r.wantLevel("the music, the loop and the newest 62", 0.3+62*0.001)
	})
}

func TestASoundIsReadOnceForItsPlaceAndLetGoWithIt(t *testing.T) {
	scripted(t, func(r *rig) {
		flat := r.flat()
		for range 2 {
			audio.Play(r.Current(), flat)
			r.hear(10)
		}
		faulttest.Equal(t, r.opens["flat.wav"], 1)
		r.until(r.Go("a").Done)
		audio.Play(r.Current(), flat)
		r.wantLevel("in the next scene", 0.5)
		faulttest.Equal(t, r.opens["flat.wav"], 2)
	})
}

func TestTheSpeakerIsStartedAtTheFirstSoundAndStoppedOnce(t *testing.T) {
	r := newRig(t)
	r.play(func() {
		audio.Master.SetVolume(r, 0.5)
		audio.Play(r, asset.Sound{})
		r.hear(2)
		faulttest.Equal(t, r.starts, 0)
		audio.Play(r, r.flat())
		r.hear(20)
	})
	faulttest.Equal(t, [2]int{r.starts, r.stops}, [2]int{1, 1})
}

func TestWithNoDeviceTheGameWarnsOnceAndPlaysOn(t *testing.T) {
	for cause, deafen := range map[string]func(*rig){
		"this host has no sound": func(r *rig) { r.wrap = func(h port.Host) port.Host { return struct{ port.Host }{h} } },
		"no card":                func(r *rig) { r.deviceErr = errors.New("no card") },
	} {
		r := newRig(t)
		deafen(r)
		r.play(func() {
			flat, started := r.flat(), 0
			r.OnSound(nil, func(asset.Sound) { started++ })
			for range 200 {
				audio.Play(r, flat)
				r.frame()
			}
			faulttest.Equal(t, started, 200)
		})
		if log := r.log.String(); strings.Count(log, "\n") != 1 || !strings.Contains(log, "level=WARN") || !strings.Contains(log, cause) || r.starts != r.stops {
			t.Errorf("%d starts, %d stops and the log %q: want one warning of %q", r.starts, r.stops, log, cause)
		}
	}
}

// A browser keeps its device still until the player's first gesture.
func TestADeviceThatStartsLateGetsTheLoopsButNoBacklog(t *testing.T) {
	scripted(t, func(r *rig) {
		flat := r.flat()
		audio.Loop(r, flat).SetVolume(0.5)
		audio.Loop(r, flat).FadeOut(5)
		for i := range 60 {
			if i < 30 {
				audio.Play(r, flat)
			}
			r.frame()
		}
		r.wantLevel("the loop alone", 0.25)
	})
}

// hummer keeps a Voice among its stored fields, and starts it again after a load.
type hummer struct {
	scene.Base
	Hum   asset.Sound
	Voice audio.Voice
	Steps int
}

func (h *hummer) Start() { h.Voice = audio.Loop(h.Scene(), h.Hum).SetOwner(h) }

func (h *hummer) Update(scene.Frame) {
	h.Steps++
	h.Voice.SetPan(float64(h.Steps % 2))
}

func TestSoundNeverReachesTheChecksum(t *testing.T) {
	hum := asset.SoundFile("flat.wav")
	run := func(prepare, meddle func(*rig)) (sums []string) {
		r := newRig(t)
		r.setup = func(s *game.Stage) { s.Spawn(&hummer{Hum: hum}) }
		prepare(r)
		r.play(func() {
			for range 10 {
				meddle(r)
				r.hear(1)
				sums = append(sums, fmt.Sprint(r.Steps(), r.Checksum()))
			}
			r.reported = nil
		})
		return sums
	}
	nothing, present := func(*rig) {}, func(r *rig) { r.flat() }
	want := run(present, nothing)
	for name, got := range map[string][]string{
		"a missing file": run(nothing, nothing),
		"no device":      run(func(r *rig) { r.flat(); r.deviceErr = errors.New("no card") }, nothing),
		"more sounds": run(present, func(r *rig) {
			audio.Play(r.Current(), hum)
			audio.PlayMusic(r, asset.MusicFile("flat.wav"), 1)
			audio.Master.FadeTo(r, 0.5, 1)
		}),
	} {
		if !slices.Equal(got, want) || want[0] == want[1] {
			t.Errorf("with %s the run is %v, want %v", name, got, want)
		}
	}
}

func TestUnderABareEngineSoundIsSilentAndChangesNoChecksum(t *testing.T) {
	e := engine.New(1)
	defer func() { faulttest.OK(t, e.Dispose()) }()
	before := e.Checksum()
	faulttest.Equal(t, audio.Loop(e, asset.SoundFile("none.wav")), audio.Voice{})
	audio.PlayMusic(e, asset.MusicFile("none.wav"), 1)
	audio.Music.SetVolume(e, 0.5)
	faulttest.Equal(t, e.Checksum(), before)
}

func TestALoadedSaveKeepsTheVolumesAndStartsItsOwnSounds(t *testing.T) {
	scripted(t, func(r *rig) {
		save.Register[hummer](r, "hummer")
		r.OnRestore("a", func(*game.Stage) error { return nil })
		r.Current().Spawn(&hummer{Hum: r.flat()})
		r.wantLevel("before", 0.5)
		snapshot := r.Snapshot(nil)
		r.until(snapshot.Done)
		audio.Effects.SetVolume(r, 0.5)
		load := r.Restore("quick", snapshot.Value())
		r.until(load.Done)
		faulttest.OK(t, load.Err())
		r.wantLevel("after", 0.25)
	})
}
