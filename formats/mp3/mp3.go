// Package mp3 lets a game play MP3 files:
//
//	game.Options{SoundDecoders: []audio.Decoder{mp3.Decoder{}}}
package mp3

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	gomp3 "github.com/hajimehoshi/go-mp3"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/formats/internal/guard"
)

// Decoder is an [audio.Decoder] of MP3 at 11,025 to 48,000 frames a second.
//
// An encoder adds silence at both ends. LAME and FFmpeg note how much in the first
// frame, and this takes it off, so that the sound loops with no gap.
type Decoder struct{}

// Recognizes implements [audio.Decoder].
func (Decoder) Recognizes(file []byte) bool {
	return bytes.HasPrefix(file, []byte("ID3")) || frameAt(bytes.TrimLeft(file, "\x00")) != nil
}

// Decode implements [audio.Decoder].
func (Decoder) Decode(file []byte) (stream audio.Stream, err error) {
	defer guard.Recover("MP3", &err)
	frames, err := framesOf(file)
	if err != nil {
		return stream, err
	}
	first := frames[0]
	if first.rate() == 8000 {
		return stream, fault.New(fault.Unsupported, "it is MP3 at 8000 frames a second: want 11025 or more")
	}
	note, noted := first.note()
	if noted {
		frames = frames[1:]
	}
	if len(frames) == 0 || int64(len(frames)+1) < note.frames { // some count the note's own
		return stream, fault.New(fault.BadData, "it is cut short: it has %d of %d MP3 frames", len(frames), note.frames)
	}
	r := &reader{frames: frames, channels: first.channels(), skip: note.lead}
	length := int64(len(frames))*first.samples() - note.lead - note.trail
	return audio.Stream{Rate: first.rate(), Channels: r.channels, Frames: length, Read: r.read}, nil
}

// reader turns the library's output, which is always 16-bit stereo, into samples.
type reader struct {
	frames   []frame
	channels int
	skip     int64
	decoder  *gomp3.Decoder // nil before the first read
	pcm      [4096]byte
}

const pcmFrame = 4 // bytes

func (r *reader) read(samples []float32) (n int, err error) {
	defer guard.Recover("MP3", &err)
	if r.decoder == nil {
		if r.decoder, err = gomp3.NewDecoder(feed(r.frames)); err != nil {
			return 0, err
		}
		if _, err := io.CopyN(io.Discard, r.decoder, pcmFrame*r.skip); err != nil {
			return 0, err
		}
	}
	got, err := io.ReadFull(r.decoder, r.pcm[:min(len(r.pcm), len(samples)/r.channels*pcmFrame)])
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	n = got / pcmFrame * r.channels
	for i := range n {
		samples[i] = float32(int16(binary.LittleEndian.Uint16(r.pcm[i*pcmFrame/r.channels:]))) / (1 << 15)
	}
	return n, err
}
