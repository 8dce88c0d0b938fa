package mix

// Level is a gain as the loop wants it: where it last jumped to, and where it has
// been told to fade since. The zero value is 1.
type Level struct {
	jumps, changes    uint32
	from, to, seconds float32
}

// Set jumps to a gain.
func (l *Level) Set(gain float64) {
	*l = Level{jumps: l.jumps + 1, changes: l.changes + 1, from: float32(gain), to: float32(gain)}
}

// Fade goes to a gain in a straight line from wherever the level is. Asking for
// the fade that is under way changes nothing.
func (l *Level) Fade(gain, seconds float64) {
	if l.changes == 0 {
		l.Set(1)
	}
	if l.to != float32(gain) || l.seconds != float32(seconds) {
		l.changes, l.to, l.seconds = l.changes+1, float32(gain), float32(seconds)
	}
}

// Silent reports whether the level has jumped to zero and is to stay there.
func (l Level) Silent() bool { return l.changes != 0 && l.to == 0 && l.seconds == 0 }

// follower is a level as the mixer has it.
type follower struct {
	seen         Level
	value, start float32
	blocks       int // since the fade began
}

func (f *follower) follow(l Level) {
	if l.changes == 0 {
		l.to, f.value = 1, 1
	}
	if l.jumps != f.seen.jumps {
		f.value = l.from
	}
	if l != f.seen {
		f.seen, f.start, f.blocks = l, f.value, 0
	}
}

func (f *follower) advance() {
	if f.value == f.seen.to {
		return
	}
	f.blocks++
	if passed := float32(f.blocks) * blockSeconds; passed < f.seen.seconds {
		f.value = between(f.start, f.seen.to, passed/f.seen.seconds)
	} else {
		f.value = f.seen.to
	}
}
