package port

import "io"

// SoundRate is the frames a second that a [Mixer] makes. A frame is two samples
// from -1 to 1, left then right.
const SoundRate = 48000

// Speaker is a Host that can play sound. A game starts it at most once in a run,
// when it first asks for a sound, and then stops it before the loop's Stop returns.
type Speaker interface {
	// StartSound has the host draw on mixer as fast as its device plays, whatever
	// the loop is doing. A device that is slow to open is not waited for.
	StartSound(mixer Mixer)
	// SoundErr returns why there is no device, once that is known, or why it failed.
	// It is called every frame, and must not block.
	SoundErr() error
	// StopSound returns once the host has made its last call on the mixer.
	StopSound()
}

// Mixer is a game's sound. Its methods may be called from any goroutine, one at a
// time. They allocate nothing and never wait for the loop.
type Mixer interface {
	// Mix fills samples with the next frames.
	Mix(samples []float32)
	// Read gives them as little-endian float32s instead. It never fails or ends.
	io.Reader
}
