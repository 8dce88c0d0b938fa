package mp3_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/formats/internal/soundtest"
	"github.com/troupe2d/troupe/formats/mp3"
)

// The fixtures are a quarter second of soundtest's tones through lame: stereo.mp3 with -V 4
// and tags; 22050.mp3 with -b 80 -p, and --scale 1.0526 to undo that mode's own scaling;
// 11025.mp3 and 8000.mp3 with -V 2; and bare.mp3 with -b 64 -t, which leaves the note out.

func TestEncodersPaddingIsTakenOff(t *testing.T) {
	for name, c := range map[string]struct{ rate, channels int }{"stereo.mp3": {44100, 2}, "22050.mp3": {22050, 2}, "11025.mp3": {11025, 1}} {
		t.Run(name, func(t *testing.T) {
			soundtest.Tones(t, mp3.Decoder{}, soundtest.File(t, name), c.rate, c.channels, c.rate/4)
		})
	}
}

func TestTagsThatLookLikeFramesAreSkipped(t *testing.T) {
	decoy := slices.Concat([]byte("APETAGEX\xff\xfb\x90\x00"), make([]byte, 600))
	tag := slices.Concat([]byte("ID3\x03\x00\x00\x00\x00\x04\x64"), decoy)
	soundtest.Tones(t, mp3.Decoder{}, slices.Concat(tag, make([]byte, 99), soundtest.File(t, "stereo.mp3"), decoy), 44100, 2, 11025)
}

func TestFileWithNoNoteIsPlayedWhole(t *testing.T) {
	s, samples, err := soundtest.Decode(mp3.Decoder{}, soundtest.File(t, "bare.mp3"))
	if err != nil || s.Frames != 11*1152 || slices.Max(samples) < 0.45 {
		t.Errorf("%d frames, error %v: want 11 MP3 frames of a tone", s.Frames, err)
	}
}

func TestBrokenFilesSayWhy(t *testing.T) {
	good := soundtest.File(t, "stereo.mp3")
	for cause, c := range map[string]struct {
		file []byte
		code fault.Code
	}{
		"cut short":      {good[:len(good)/2], fault.BadData},
		"no whole frame": {slices.Concat(good[:10], bytes.Repeat([]byte{0xff}, 4000)), fault.BadData},
		"change":         {slices.Concat(good, soundtest.File(t, "22050.mp3")), fault.Unsupported},
		"8000":           {soundtest.File(t, "8000.mp3"), fault.Unsupported},
	} {
		if _, _, err := soundtest.Decode(mp3.Decoder{}, c.file); !errors.Is(err, c.code) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %v with %q", err, c.code, cause)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(soundtest.File(f, "stereo.mp3"))
	f.Add(soundtest.File(f, "11025.mp3"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if s, _, err := soundtest.Decode(mp3.Decoder{}, file); err == nil && (s.Rate < 11025 || s.Rate > 48000) {
			t.Errorf("a rate of %d was accepted", s.Rate)
		}
	})
}
