package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/troupe2d/troupe/core/audio"
)

// track is a mono sound being made.
type track struct {
	rate    float64
	peak    float64 // that the file is scaled to
	samples []float64
}

func newTrack(rate, seconds, peak float64) *track {
	return &track{rate, peak, make([]float64, int(math.Round(rate*seconds)))}
}

// add mixes in a signal that rises in 3 ms and dies away to nothing. What runs past the
// end comes round to the start, so that a tune's last notes ring over its join.
func (tr *track) add(at, seconds, gain float64, signal func(t float64) float64) *track {
	first := int(math.Round(at * tr.rate))
	for i := range int(seconds * tr.rate) {
		t := float64(i) / tr.rate
		left := 1 - t/seconds
		tr.samples[(first+i)%len(tr.samples)] += gain * min(t/0.003, 1) * left * left * signal(t)
	}
	return tr
}

func (tr *track) wav() []byte {
	scale := tr.peak / max(slices.Max(tr.samples), -slices.Min(tr.samples))
	samples := make([]float32, len(tr.samples))
	for i, sample := range tr.samples {
		samples[i] = float32(sample * scale)
	}
	return audio.EncodeWAV(int(tr.rate), 1, samples)
}

// instrument is how long a note rings, and the strength of each of its harmonics.
type instrument struct {
	ring      float64
	harmonics []float64
}

var (
	bell  = instrument{0.45, []float64{1, 0.2, 0, 0.12}}
	reed  = instrument{0.3, []float64{1, 0.1, 0.4, 0, 0.2, 0, 0.1}}
	harp  = instrument{0.9, []float64{1, 0.4, 0.15, 0.06}}
	chime = instrument{1.8, []float64{1, 0.08, 0.1}}
	bass  = instrument{0.8, []float64{1, 0.5, 0.25, 0.1}}
)

// play adds notes such as "C4 F#4 . C4+E4" at an even pace. A dot is a rest.
func (tr *track) play(voice instrument, from, pace, gain float64, notes string) *track {
	for beat, chord := range strings.Fields(notes) {
		for name := range strings.SplitSeq(strings.Trim(chord, "."), "+") {
			if name != "" {
				tr.add(from+float64(beat)*pace, voice.ring, gain, tr.note(voice, pitch(name)))
			}
		}
	}
	return tr
}

// note has higher harmonics fade sooner, as a struck string's do.
func (tr *track) note(voice instrument, hertz float64) func(float64) float64 {
	return func(t float64) (sum float64) {
		for i, strength := range voice.harmonics {
			if f := hertz * float64(i+1); f < 0.45*tr.rate {
				sum += strength * math.Exp(-2*float64(i)*t/voice.ring) * math.Sin(2*math.Pi*f*t)
			}
		}
		return sum
	}
}

func pitch(name string) float64 {
	fromA4 := strings.IndexByte("C D EF G A B", name[0]) + strings.Count(name, "#") - 9 + 12*(int(name[len(name)-1])-'4')
	return 440 * math.Exp2(float64(fromA4)/12)
}

// glide is a tone that slides from one pitch most of the way to another in some seconds.
func glide(from, to, seconds float64) func(float64) float64 {
	return func(t float64) float64 {
		return math.Sin(2 * math.Pi * (to*t + (from-to)*seconds/3*(1-math.Exp(-3*t/seconds))))
	}
}

// noise is a hiss whose brightness, from 0 to 1, changes over some seconds.
func noise(from, to, seconds float64) func(float64) float64 {
	dice := rand.NewPCG(1, 2)
	var once, twice float64
	return func(t float64) float64 {
		brightness := from + (to-from)*min(t/seconds, 1)
		once += brightness * (float64(int64(dice.Uint64()))/(1<<63) - once)
		twice += brightness * (once - twice)
		return twice / math.Sqrt(brightness)
	}
}
