package main

// tune is a loop of some beats. Its soft notes need no higher rate, which keeps it small.
func tune(beats int, pace float64) *track { return newTrack(8000, float64(beats)*pace, 0.25) }

// chase goes through A minor, F, C and G.
func chase() *track {
	const pace = 0.125
	return tune(64, pace).
		play(reed, 0, 2*pace, 0.6, `
			A2 A2 A3 A2 A2 A3 A2 G2   F2 F2 F3 F2 F2 F3 F2 A2
			C3 C3 C4 C3 C3 C4 C3 A2   G2 G2 G3 G2 G2 G3 G2 B2`).
		play(bell, 0, pace, 0.22, `
			A3 C4 E4 A4 E4 C4 A3 C4 E4 A4 E4 C4 A3 C4 E4 C4   A3 C4 F4 A4 F4 C4 A3 C4 F4 A4 F4 C4 A3 C4 F4 C4
			G3 C4 E4 G4 E4 C4 G3 C4 E4 G4 E4 C4 G3 C4 E4 C4   G3 B3 D4 G4 D4 B3 G3 B3 D4 G4 D4 B3 G3 B3 D4 B3`).
		play(harp, 0, 2*pace, 0.7, `
			E5 . . A5 . . G5 E5   F5 . . C5 . . D5 .
			E5 . . G5 . . E5 C5   D5 . . B4 . . D5 .`)
}

// stroll goes through D, B minor, G and A.
func stroll() *track {
	const pace = 0.3
	return tune(32, pace).
		play(bass, 0, 2*pace, 0.7, "D3 A2 D3 A2   B2 F#2 B2 F#2   G2 D3 G2 D3   A2 E3 A2 C#3").
		play(bell, pace, 2*pace, 0.2, "D4+F#4 D4+F#4 D4+F#4 D4+F#4   D4+F#4 D4+F#4 D4+F#4 D4+F#4   B3+D4 B3+D4 B3+D4 B3+D4   C#4+E4 C#4+E4 C#4+E4 C#4+E4").
		play(harp, 0, pace, 0.7, "F#5 . A5 F#5 E5 D5 . A4   B4 . D5 F#5 . E5 D5 .   B4 D5 G5 . F#5 . D5 B4   C#5 . E5 . A4 B4 C#5 E5")
}

// pasture goes through G, E minor, C and D.
func pasture() *track {
	const pace = 0.32
	return tune(32, pace).
		play(harp, 0, pace, 0.45, "G2 D3 G3 B3 D4 B3 G3 D3   E2 B2 E3 G3 B3 G3 E3 B2   C3 G3 C4 E4 G4 E4 C4 G3   D3 A3 D4 F#4 A4 F#4 D4 A3").
		play(chime, 0, pace, 0.6, "B4 . . D5 G5 . D5 .   E5 . . . B4 . G4 A4   G4 . . C5 E5 . G5 E5   D5 . . . A4 . . .")
}

// cavern is slow drips, in E minor.
func cavern() *track {
	const pace, drips = 0.5, "B4 . . E5 . G5 . .   F#5 . D5 . . B4 . ."
	return tune(16, pace).
		play(instrument{4, bass.harmonics}, 0, 8*pace, 0.5, "E2+B2+G3 D2+A2+F#3").
		play(chime, 0, pace, 0.6, drips).play(chime, 0.75*pace, pace, 0.2, drips)
}

// waltz goes through F, D minor, G minor and C.
func waltz() *track {
	const pace = 0.4
	return tune(24, pace).
		play(bass, 0, 3*pace, 0.6, "F3 C3 D3 A2 G2 D3 C3 G2").
		play(harp, 0, pace, 0.2, `
			. A3+C4 A3+C4 . A3+C4 A3+C4   . A3+D4 A3+D4 . A3+D4 A3+D4
			. A#3+D4 A#3+D4 . A#3+D4 A#3+D4   . G3+E4 G3+E4 . A#3+E4 A#3+E4`).
		play(chime, 0, pace, 0.55, "A4 . C5 F5 . E5   D5 . A4 F4 . A4   A#4 . D5 G5 . F5   E5 . C5 G4 . .")
}
