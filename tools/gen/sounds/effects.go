package main

import "strings"

// effect is kept well under full scale, so that several can sound over the music.
func effect(seconds, peak float64) *track { return newTrack(16000, seconds, peak) }

// run is a few quick notes.
func run(voice instrument, pace float64, notes string) *track {
	return effect(pace*float64(len(strings.Fields(notes))-1)+voice.ring+0.005, 0.35).play(voice, 0, pace, 1, notes)
}

func bolt() *track { return effect(0.11, 0.1).add(0, 0.11, 1, glide(1500, 420, 0.1)) }

func blast() *track {
	return effect(0.5, 0.4).add(0, 0.5, 1, noise(0.4, 0.02, 0.35)).add(0, 0.3, 0.6, glide(150, 45, 0.2))
}

func whoosh() *track {
	return effect(0.28, 0.25).add(0, 0.28, 1, noise(0.06, 0.6, 0.2)).add(0, 0.2, 0.3, glide(220, 880, 0.4))
}

func knock(hertz, seconds float64) *track {
	return effect(seconds, 0.15+1.5*seconds).add(0, seconds, 1, glide(1.6*hertz, hertz, 0.02)).add(0, 0.02, 0.4, noise(0.4, 0.2, 0.02))
}

func rustle() *track {
	return effect(0.2, 0.25).add(0, 0.07, 1, noise(0.7, 0.4, 0.07)).add(0.06, 0.13, 0.8, noise(0.5, 0.8, 0.1)).add(0.05, 0.08, 0.4, glide(400, 800, 0.1))
}

func splash() *track {
	return effect(0.35, 0.25).add(0, 0.35, 1, noise(0.5, 0.15, 0.3)).add(0.02, 0.08, 0.5, glide(350, 900, 0.15)).add(0.13, 0.07, 0.3, glide(500, 1300, 0.15))
}

func cluck() *track {
	tr := effect(0.2, 0.12)
	for harmonic := 1.0; harmonic <= 3; harmonic++ {
		tr.add(0, 0.06, 1/harmonic, glide(520*harmonic, 380*harmonic, 0.06)).add(0.11, 0.08, 1/harmonic, glide(620*harmonic, 400*harmonic, 0.08))
	}
	return tr
}
