package main

// horde returns the sounds of the sample of that name.
func horde() map[string]*track {
	return map[string]*track{
		"horde/art/sounds/bolt.wav":  effect(0.09, 0.05).add(0, 0.09, 1, glide(900, 300, 0.08)).add(0, 0.05, 0.4, noise(0.6, 0.2, 0.05)),
		"horde/art/sounds/fall.wav":  effect(0.1, 0.1).add(0, 0.1, 1, noise(0.5, 0.05, 0.08)).add(0, 0.07, 0.6, glide(260, 110, 0.06)),
		"horde/art/sounds/nova.wav":  effect(0.7, 0.4).add(0, 0.7, 1, noise(0.5, 0.02, 0.5)).add(0, 0.5, 0.9, glide(190, 40, 0.3)),
		"horde/art/sounds/hurt.wav":  run(reed, 0.05, "D4 G#3"),
		"horde/art/sounds/level.wav": run(bell, 0.07, "D5 F5 A5 D6"),
		"horde/art/sounds/pick.wav":  run(bell, 0.05, "A5 D6"),
		"horde/art/sounds/theme.wav": vigil(),
	}
}

// vigil goes through D minor, B flat, G minor and A.
func vigil() *track {
	const pace = 0.14
	return tune(64, pace).
		play(reed, 0, 2*pace, 0.6, `
			D2 D3 D2 D3 D2 D3 C3 D3   A#2 A#3 A#2 A#3 A#2 A#3 A2 A#2
			G2 G3 G2 G3 G2 G3 F2 G2   A2 A3 A2 A3 A2 A3 C#3 E3`).
		play(bell, 0, pace, 0.2, `
			D4 F4 A4 F4 D4 F4 A4 F4 D4 F4 A4 F4 D5 A4 F4 A4   D4 F4 A#4 F4 D4 F4 A#4 F4 D4 F4 A#4 F4 D5 A#4 F4 A#4
			D4 G4 A#4 G4 D4 G4 A#4 G4 D4 G4 A#4 G4 D5 A#4 G4 A#4   C#4 E4 A4 E4 C#4 E4 A4 E4 C#4 E4 A4 E4 C#5 A4 E4 A4`).
		play(chime, 0, 4*pace, 0.6, "D5 . F5 E5   D5 . A#4 .   G5 . F5 D5   E5 . C#5 A4")
}
