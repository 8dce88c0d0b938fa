package asset

import "github.com/troupe2d/troupe/core/internal/state"

// Sound refers to a sound file. Equal values are the same sound. The zero value
// is silence.
type Sound struct {
	name     string `troupe:"store"`
	streamed bool   `troupe:"store"`
}

func init() { state.Builtin[Sound]("troupe.Sound") }

// SoundFile refers to a short sound among the game's assets, which is decoded
// whole when it loads. Paths are cleaned as an image's are.
func SoundFile(name string) Sound { return Sound{name: cleanPath("a sound", name)} }

// MusicFile refers to a long sound, which is streamed: only the file's own bytes
// are kept, and they are decoded while it plays.
func MusicFile(name string) Sound { return Sound{cleanPath("a sound", name), true} }

// Name returns the cleaned path.
func (s Sound) Name() string { return s.name }

// IsZero reports whether s is silence.
func (s Sound) IsZero() bool { return s == Sound{} }

// IsStreamed reports whether s came from MusicFile.
func (s Sound) IsStreamed() bool { return s.streamed }

// Preloadable implements [Any].
func (Sound) Preloadable() {}
