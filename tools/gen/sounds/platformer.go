package main

// platformer returns that sample's sounds.
func platformer() map[string]*track {
	const folder = "platformer/assets/sounds/"
	return map[string]*track{
		folder + "jump.wav":   effect(0.14, 0.16).add(0, 0.14, 1, glide(260, 760, 0.2)),
		folder + "spring.wav": effect(0.35, 0.25).add(0, 0.35, 1, glide(120, 900, 0.5)).add(0, 0.2, 0.4, glide(240, 1800, 0.5)),
		folder + "coin.wav":   run(bell, 0.06, "C6 G6"),
		folder + "stomp.wav":  knock(220, 0.12),
		folder + "hurt.wav":   run(reed, 0.06, "F4 C#4 G#3"),
		folder + "lit.wav":    run(chime, 0.11, "C5 E5 G5 C6 E6 G6"),
		folder + "theme.wav":  foxtrot(),
	}
}

// foxtrot goes through C, A minor, F and G, and then F, G, E minor to A minor, and home.
func foxtrot() *track {
	const pace = 0.22
	return tune(64, pace).
		play(bass, 0, 2*pace, 0.7, `
			C3 G2 C3 G2   A2 E3 A2 E3   F2 C3 F2 C3   G2 D3 G2 B2
			F2 C3 F2 A2   G2 D3 G2 F2   E2 B2 A2 E3   F2 G2 C3 G2`).
		play(bell, pace, 2*pace, 0.16, `
			E4+G4 E4+G4 E4+G4 E4+G4   C4+E4 C4+E4 C4+E4 C4+E4   C4+F4 C4+F4 C4+F4 C4+F4   B3+D4 B3+D4 B3+D4 B3+D4
			C4+F4 C4+F4 C4+F4 C4+F4   B3+D4 B3+D4 B3+D4 B3+D4   B3+E4 B3+E4 C4+E4 C4+E4   C4+F4 B3+D4 C4+E4 C4+E4`).
		play(harp, 0, pace, 0.7, `
			G4 C5 E5 . G5 . E5 D5   C5 . A4 . . C5 E5 .   F5 . E5 C5 A4 . C5 .   D5 . . B4 G4 . . .
			A4 C5 F5 . A5 . G5 F5   G5 . D5 . . B4 D5 .   E5 G5 . E5 C5 . E5 .   F5 . D5 . C5 . . .`)
}
