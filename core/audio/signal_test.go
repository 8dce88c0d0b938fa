package audio_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
)

// A frame of the game holds whole cycles of any multiple of 60 Hz. A tenth of a second
// does too, so these loops cross their joins, and any fault there counts as noise.
func TestAToneKeepsItsFrequencyAtAnyRateAndPitch(t *testing.T) {
	for _, c := range []struct {
		rate         int
		hertz, pitch float64
	}{
		{8000, 1200, 1}, {22050, 6000, 1}, {44100, 420, 1}, {44100, 15000, 1}, {48000, 1200, 1}, {96000, 15000, 1}, {192000, 1200, 1},
		{44100, 1200, 2}, {48000, 1200, 0.75}, {22050, 4800, 0.125}, {48000, 600, 8},
	} {
		scripted(t, func(r *rig) {
			audio.Loop(r, r.put("tone.wav", wave{hertz: c.hertz, rate: c.rate}.file())).SetPitch(c.pitch)
			level, rest := r.hear(8).from(perFrame).tone(left, c.hertz*c.pitch)
			near(t, fmt.Sprintf("%+v: the tone", c), level, 0.5, 0.002)
			near(t, fmt.Sprintf("%+v: the noise", c), rest, 0, 0.0005) // 57 dB down
		})
	}
}

func TestWhatIsTooHighForTheOutputDoesNotFoldBack(t *testing.T) {
	scripted(t, func(r *rig) {
		audio.Loop(r, r.put("bat.wav", wave{hertz: 39000, rate: 96000}.file()))
		audio.Loop(r, r.put("whistle.wav", wave{hertz: 12000}.file())).SetPitch(3)
		near(t, "the peak", r.settled().peak(left), 0, 0.001)
	})
}

func TestAOneShotStartsInItsFrameAndLastsItsLength(t *testing.T) {
	for pitch, want := range map[float64]int{1: 4800, 2: 2400, 0.8: 6000} {
		scripted(t, func(r *rig) {
			audio.Play(r, r.put("flat.wav", wave{rate: 22050}.file())).SetPitch(pitch)
			heard, loud := r.hear(9), 0
			for i := range heard.frames() {
				if heard.at(i, left) > 0.25 {
					loud++
				}
			}
			near(t, "the level after 2 ms", heard.at(96, left), 0.5, 0.005)
			near(t, "the length", float64(loud), float64(want), 2)
			near(t, "the steepest step", heard.steepest(), 0, 0.01)
			faulttest.Equal(t, heard.from(want+200).peak(left), 0)
		})
	}
}

func TestPanTurnsTheFarSideDown(t *testing.T) {
	scripted(t, func(r *rig) {
		voice := audio.Loop(r, r.flat()).SetPan(1)
		faulttest.Equal(t, r.hear(1).peak(left), 0) // from the first sample
		for pan, want := range map[float64][2]float64{-7: {0.5, 0}, -1: {0.5, 0}, -0.5: {0.5, 0.35355}, 0: {0.5, 0.5}, 2.0 / 3: {0.25, 0.5}} {
			voice.SetPan(pan)
			heard := r.hear(1)
			near(t, "the steepest step", heard.steepest(), 0, 0.003)
			near(t, fmt.Sprint("the left at ", pan), heard.at(perFrame-1, left), want[left], 1e-4)
			near(t, fmt.Sprint("the right at ", pan), heard.at(perFrame-1, right), want[right], 1e-4)
		}
	})
}

func TestStereoKeepsItsSides(t *testing.T) {
	scripted(t, func(r *rig) {
		audio.Loop(r, r.put("sides.wav", audio.EncodeWAV(44100, 2, slices.Repeat([]float32{0.5, -0.25}, 100))))
		heard := r.settled()
		near(t, "the left", heard.at(9, left), 0.5, 1e-3)
		near(t, "the right", heard.at(9, right), -0.25, 1e-3)
	})
}

func TestALoopThatMeetsIsRepeatedSampleForSample(t *testing.T) {
	for _, name := range []string{"tone.wav", "music/tone.wav"} {
		scripted(t, func(r *rig) {
			const frames = 12500 // 125 cycles, which end in the middle of a block and of a stream's chunk
			audio.Loop(r, r.put(name, wave{hertz: 480, frames: frames}.file()))
			heard := r.hear(35)
			for i := 100; i < heard.frames() && !t.Failed(); i++ {
				near(t, fmt.Sprint(name, " at frame ", i), heard.at(i, left), 0.5*math.Sin(2*math.Pi*float64(i)/100), 1.0/(1<<15))
			}
		})
	}
}

// 100 Hz at 0.5 moves by at most 0.0065 a sample, and a cut at its crest would by 0.5.
const smooth = 0.015

func TestALoopThatDoesNotMeetHasNoClick(t *testing.T) {
	for _, name := range []string{"cut.wav", "music/cut.wav"} {
		scripted(t, func(r *rig) {
			audio.Loop(r, r.put(name, wave{hertz: 100, rate: 44100, frames: 441 * 21 / 4}.file()))
			heard := r.hear(8)
			near(t, name+": the steepest step", heard.steepest(), 0, smooth)
			near(t, name+": the third pass", heard.from(7*perFrame).peak(left), 0.5, 0.01)
		})
	}
}

func TestNoChangeClicks(t *testing.T) {
	for name, silence := range map[string]func(*rig, audio.Voice){
		"Stop":        func(_ *rig, v audio.Voice) { v.Stop() },
		"FadeOut":     func(_ *rig, v audio.Voice) { v.FadeOut(0) },
		"SetVolume":   func(_ *rig, v audio.Voice) { v.SetVolume(0) },
		"SetPaused":   func(_ *rig, v audio.Voice) { v.SetPaused(true) },
		"a bus":       func(r *rig, _ audio.Voice) { audio.Master.SetVolume(r, 0) },
		"SetBus":      func(r *rig, v audio.Voice) { v.SetBus(audio.Music); audio.Music.SetVolume(r, 0) },
		"a pause":     func(r *rig, _ audio.Voice) { r.SetPaused(true) },
		"a new scene": func(r *rig, _ audio.Voice) { r.Go("a") },
	} {
		scripted(t, func(r *rig) {
			voice := audio.Loop(r.Current(), r.flat())
			heard := r.hear(1)
			silence(r, voice)
			heard = append(heard, r.hear(2)...)
			near(t, name+": the level before", heard.at(perFrame-1, left), 0.5, 1e-4)
			near(t, name+": the steepest step", heard.steepest(), 0, 0.008)
			near(t, name+": the level 5 ms on", heard.from(perFrame+240).peak(left), 0, 0)
		})
	}
}

func TestAPausedSoundGoesOnFromWhereItWas(t *testing.T) {
	scripted(t, func(r *rig) {
		voice := audio.Play(r, r.flat()) // six frames long
		r.hear(3)
		voice.SetPaused(true)
		r.hear(20)
		voice.SetPaused(false)
		r.wantLevel("the rest", 0.5)
		r.wantLevel("what follows", 0)
	})
}

func TestAMutedSoundKeepsItsPlace(t *testing.T) {
	scripted(t, func(r *rig) {
		voice := audio.Play(r, r.flat()).SetVolume(0) // six frames long
		faulttest.Equal(t, r.hear(4).peak(left), 0)
		voice.SetVolume(1)
		r.wantLevel("the rest", 0.5)
		r.wantLevel("what follows", 0)
	})
}

func TestFadesTakeTheirTime(t *testing.T) {
	scripted(t, func(r *rig) {
		// follows checks a fade of a tenth of a second, by the fraction of it that has passed.
		follows := func(what string, want func(float64) float64) {
			t.Helper()
			heard := r.hear(7)
			for _, part := range []float64{0.25, 0.5, 0.75, 1, 1.1} {
				near(t, fmt.Sprint(what, " at ", part), heard.at(int(part*4800)-1, left), want(min(part, 1)), 1e-3)
			}
		}
		voice := audio.Loop(r, r.flat()).FadeIn(0.1)
		follows("FadeIn", func(x float64) float64 { return 0.5 * math.Sqrt(x) })
		voice.FadeTo(0.2, 0.1)
		follows("FadeTo", func(x float64) float64 { return 0.5 - 0.4*x })
		audio.Effects.FadeTo(r, 3, 0.1)
		follows("a bus's FadeTo", func(x float64) float64 { return 0.1 + 0.2*x })
		voice.FadeOut(0.1)
		follows("FadeOut", func(x float64) float64 { return 0.3 * math.Sqrt(1-x) })
		voice.SetVolume(1).FadeIn(0)
		r.wantLevel("a sound that has faded out", 0)
	})
}

func TestAFadeThatIsAskedForInEveryFrameStillArrives(t *testing.T) {
	scripted(t, func(r *rig) {
		voice := audio.Loop(r, r.flat())
		for range 6 {
			voice.FadeTo(0, 0.1)
			r.hear(1)
		}
		faulttest.Equal(t, r.hear(1).peak(left), 0)
	})
}

func TestBusesScaleTheirOwnSoundsAndMasterScalesAll(t *testing.T) {
	const speech audio.Bus = "speech"
	scripted(t, func(r *rig) {
		speech.SetVolume(r, 0.5) // before there is any sound
		quiet := r.put("quiet.wav", wave{level: 0.125}.file())
		audio.Loop(r, quiet).SetVolume(2)
		audio.Loop(r, quiet).SetBus(speech)
		audio.Loop(r, quiet).SetBus(audio.Master)
		r.wantLevel("the sum", 0.125*(2+0.5+1))
		audio.Effects.SetVolume(r, 0.25)
		r.wantLevel("with the effects down", 0.125*(0.5+0.5+1))
		audio.Master.SetVolume(r, 0.5)
		r.Go("a")
		r.wantLevel("with the master down, in the next scene", 0.125*(0.5+0.5+1)/2)
	})
}

func TestALoudSumIsTurnedDownAndNotClipped(t *testing.T) {
	scripted(t, func(r *rig) {
		voice := audio.Loop(r, r.put("tone.wav", wave{hertz: 600}.file())).SetVolume(8)
		heard := r.settled()
		level, rest := heard.tone(left, 600)
		near(t, "the peak", heard.peak(left), 1, 0.001)
		near(t, "the tone", level, 1, 0.03)
		near(t, "the distortion", rest, 0, 0.015) // clipping would make 0.3
		voice.SetVolume(1)
		r.hear(45)
		r.wantLevel("what follows", 0.5)
	})
}

func TestTheSignalIsTheSameInAnyPiecesAndAsBytes(t *testing.T) {
	start := func(r *rig) {
		audio.Loop(r, r.put("tone.wav", wave{hertz: 440, rate: 22050}.file())).SetPan(0.3).FadeIn(0.01)
		r.frame()
	}
	var want, got signal
	scripted(t, func(r *rig) {
		start(r)
		want = r.hear(2)
	})
	scripted(t, func(r *rig) {
		start(r)
		for size := 0; len(got) < len(want); size += 13 {
			piece := make([]byte, size)
			n, err := r.mixer.Read(piece)
			faulttest.OK(t, err)
			faulttest.Equal(t, n, size/8*8)
			for sample := range slices.Chunk(piece[:n], 4) {
				got = append(got, math.Float32frombits(binary.LittleEndian.Uint32(sample)))
			}
		}
	})
	if !slices.Equal(got[:len(want)], want) || want.peak(right) < 0.49 {
		t.Error("Read and Mix differ, or are silent")
	}
}

func TestValuesOutOfRangeAreRefusedEvenWithNoSound(t *testing.T) {
	scripted(t, func(r *rig) {
		var none audio.Voice
		for _, misuse := range []func(){
			func() { none.SetVolume(-1) }, func() { none.SetVolume(100) }, func() { none.FadeTo(math.NaN(), 1) }, func() { none.FadeTo(1, -1) },
			func() { none.SetPan(math.NaN()) }, func() { none.SetPitch(0) }, func() { none.FadeIn(math.Inf(1)) }, func() { none.FadeOut(-1) },
			func() { audio.Music.SetVolume(r, 17) }, func() { audio.Music.FadeTo(r, 1, -1) }, func() { audio.PlayMusic(r, r.flat(), -1) },
			func() { audio.Play(nil, r.flat()) }, func() { audio.EncodeWAV(rate, 2, []float32{0}) },
		} {
			faulttest.Panics(t, fault.InvalidValue, misuse)
		}
	})
}
