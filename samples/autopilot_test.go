package main

import "testing"

func TestTheSeedDecidesTheChecksum(t *testing.T) {
	for _, sample := range []string{"garden", "swarm -count 200", "blocks"} {
		sum := func(seed string) string { return stateAfter(t, sample+" -autopilot -frames 40 -seed "+seed).Checksum }
		if first, again, other := sum("7"), sum("7"), sum("8"); first != again || first == other {
			t.Errorf("%s: seed 7 gave %s and %s, and seed 8 gave %s", sample, first, again, other)
		}
	}
}

func TestHelloMovesOnlyWhenPlayed(t *testing.T) {
	if idle := stateAfter(t, "hello -frames 20"); idle.X != 400 || idle.Y != 225 {
		t.Errorf("with no input it moved to (%g, %g)", idle.X, idle.Y)
	}
	if played := stateAfter(t, "hello -frames 20 -autopilot"); played.X < 440 || played.Y <= 225 {
		t.Errorf("on autopilot it is at (%g, %g), want right of and below the start", played.X, played.Y)
	}
}

func TestGardenGoesThroughItsDoorAndBack(t *testing.T) {
	if in := stateAfter(t, "garden -autopilot -seed 1 -frames 200"); in.Scene != "cottage" || in.Doors != 1 {
		t.Errorf("after 200 frames: %+v, want the cottage", in)
	}
	out := stateAfter(t, "garden -autopilot -seed 1 -frames 380")
	if out.Scene != "garden" || out.Doors != 2 || out.X != 320 || out.Y < 152 || out.Y > 236 {
		t.Errorf("after 380 frames: %+v, want the path below the door", out)
	}
}

func TestSwarmTakesAtMostEightDrawCalls(t *testing.T) {
	s := stateAfter(t, "swarm -seed 1 -frames 2")
	if s.Sprites != 20_000 || s.Images != 50 || s.DrawCalls < 1 || s.DrawCalls > 8 {
		t.Errorf("%d sprites from %d images took %d draw calls", s.Sprites, s.Images, s.DrawCalls)
	}
}

func TestBlocksAutopilotClearsLines(t *testing.T) {
	if s := stateAfter(t, "blocks -autopilot -seed 1 -frames 600"); s.Lines < 4 {
		t.Errorf("it cleared %d lines in ten seconds, want 4 or more", s.Lines)
	}
}
