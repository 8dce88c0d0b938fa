package main

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/port"
)

func TestGamesAreHeardThroughoutAndNeverReachFullScale(t *testing.T) {
	const seconds, header = 5, 44
	for _, name := range []string{"garden", "starfall", "meadow", "blocks", "horde -count 400"} {
		path := filepath.Join(t.TempDir(), "heard.wav")
		heard := stateAfter(t, name+" -autopilot -seed 7 -frames 300 -wav "+path)
		if silent := stateAfter(t, name+" -autopilot -seed 7 -frames 300"); heard != silent {
			t.Errorf("with -wav the state is %+v, and without it %+v", heard, silent)
		}
		file, err := os.ReadFile(path)
		if err != nil || len(file) != header+4*seconds*port.SoundRate {
			t.Fatalf("%s: %d bytes and error %v, want %d s of 16-bit stereo", name, len(file), err, seconds)
		}
		for second := range slices.Chunk(file[header:], 4*port.SoundRate) {
			var peak float64
			for sample := range slices.Chunk(second, 2) {
				peak = max(peak, math.Abs(float64(int16(binary.LittleEndian.Uint16(sample))))/(1<<15))
			}
			if peak < 0.05 || peak > 0.9 {
				t.Errorf("%s has a second that peaks at %.3f, want 0.05 to 0.9", name, peak)
			}
		}
	}
}
