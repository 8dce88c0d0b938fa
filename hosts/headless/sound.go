package headless

import (
	"math"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
)

// speaker is a sound device on the virtual clock. It mixes only while it is listened to.
type speaker struct {
	mixer                port.Mixer
	listening, unplugged bool
	heard                []float32
	owed                 float64 // the part of a frame of sound that is left over
}

// Listen has the host keep the game's sound, for Heard: after each frame, as much as
// that frame's time. Call it before Run.
func (h *Host) Listen() { h.speaker.listening = true }

// Heard returns the sound since it was last called: left and right samples in turn,
// at [port.SoundRate].
func (h *Host) Heard() []float32 {
	heard := h.speaker.heard
	h.speaker.heard = nil
	return heard
}

// UnplugSpeaker leaves the host with no sound device.
func (h *Host) UnplugSpeaker() { h.speaker.unplugged = true }

// StartSound implements [port.Speaker].
func (h *Host) StartSound(mixer port.Mixer) { h.speaker.mixer = mixer }

// SoundErr implements [port.Speaker].
func (h *Host) SoundErr() error {
	if h.speaker.unplugged {
		return fault.New(fault.HostFailure, "headless: the speaker is unplugged")
	}
	return nil
}

// StopSound implements [port.Speaker].
func (h *Host) StopSound() { h.speaker.mixer = nil }

// audibleLoop plays a speaker for the length of each frame.
type audibleLoop struct {
	port.Loop
	speaker *speaker
}

func (l audibleLoop) Frame(tick port.Tick) bool {
	more := l.Loop.Frame(tick)
	if s := l.speaker; s.listening {
		due := s.owed + float64(tick.Elapsed*port.SoundRate)
		frames, from := math.Round(due), len(s.heard)
		s.owed, s.heard = due-frames, append(s.heard, make([]float32, 2*max(int(frames), 0))...)
		if s.mixer != nil && !s.unplugged {
			s.mixer.Mix(s.heard[from:])
		}
	}
	return more
}
