package launch

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/headless"
)

// startWAV has the host keep its sound for -wav, and returns what writes the file.
func (c *command) startWAV(host port.Host) (finish func() error, err error) {
	if c.wav == "" {
		return func() error { return nil }, nil
	}
	listener, ok := host.(*headless.Host)
	if !ok {
		return nil, usage("-wav needs -host headless")
	}
	listener.Listen()
	return func() error {
		return os.WriteFile(c.wav, audio.EncodeWAV(port.SoundRate, 2, listener.Heard()), 0o666)
	}, writable(c.wav)
}

// warnings is a log that prints what is no error, such as a missing sound device.
// Errors come by OnError.
type warnings struct{ out io.Writer }

func (warnings) Enabled(_ context.Context, level slog.Level) bool { return level == slog.LevelWarn }
func (w warnings) WithAttrs([]slog.Attr) slog.Handler             { return w }
func (w warnings) WithGroup(string) slog.Handler                  { return w }

func (w warnings) Handle(_ context.Context, r slog.Record) error {
	line := r.Message
	for a := range r.Attrs {
		line += ": " + a.Value.String()
	}
	_, err := fmt.Fprintln(w.out, "samples: warning:", line)
	return err
}
