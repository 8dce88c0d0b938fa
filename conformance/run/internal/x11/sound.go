package x11

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"sync"
	"time"

	"github.com/troupe2d/troupe/conformance"
	"github.com/troupe2d/troupe/core/port"
)

// Listen implements [conformance.Listener]. SDL's disk driver, or ALSA's file plugin over
// its null device, writes into a pipe that is emptied as fast as a speaker would play.
// It changes the environment, so a process can use it once.
func (d *Driver) Listen() (conformance.Ear, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return conformance.Ear{}, err
	}
	pipe := fmt.Sprintf("/dev/fd/%d", w.Fd())
	config, err := os.CreateTemp("", "troupe-alsa-*.conf")
	if err != nil {
		return conformance.Ear{}, err
	}
	_, err = fmt.Fprintf(config, "pcm.default { type file; slave.pcm { type null }; file %q; format raw }\n", pipe)
	err = errors.Join(err, config.Close(), routeSound("disk", config.Name()),
		os.Setenv("SDL_DISKAUDIOFILE", pipe), os.Setenv("SDL_DISKAUDIODELAY", "0"))

	device := new(speaker)
	go device.play(r)
	// Only this end is closed: the host opened the pipe anew, and oto never stops writing.
	return conformance.Ear{Heard: device.take, RealTime: true, Close: func() {
		_ = errors.Join(os.Remove(config.Name()), w.Close()) // neither can spoil a result
	}}, err
}

// Deafen implements [conformance.Listener].
func (d *Driver) Deafen() error { return routeSound("alsa", os.DevNull) }

// routeSound names SDL's driver and ALSA's whole configuration. An empty list of
// PulseAudio servers keeps oto from the desktop's.
func routeSound(sdlDriver, alsaConfig string) error {
	return errors.Join(os.Setenv("SDL_AUDIODRIVER", sdlDriver), os.Setenv("ALSA_CONFIG_PATH", alsaConfig), os.Setenv("PULSE_SERVER", ""))
}

// speaker is the pipe's far end.
type speaker struct {
	mu    sync.Mutex
	heard []float32
}

func (s *speaker) play(pipe io.Reader) {
	const period = 10 * time.Millisecond
	data := make([]byte, 8*port.SoundRate*period/time.Second)
	for range time.Tick(period) {
		if _, err := io.ReadFull(pipe, data); err != nil {
			return
		}
		s.mu.Lock()
		for i := 0; i < len(data); i += 4 {
			s.heard = append(s.heard, math.Float32frombits(binary.LittleEndian.Uint32(data[i:])))
		}
		s.mu.Unlock()
	}
}

func (s *speaker) take() (heard []float32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	heard, s.heard = s.heard, nil
	return heard
}
