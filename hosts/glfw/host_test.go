package glfw

import (
	"bytes"
	"errors"
	"image"
	"log"
	"runtime"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
)

// untouched is a loop that must not be called.
type untouched struct{ t *testing.T }

func (u untouched) Start(port.Renderer)  { u.t.Error("Start was called") }
func (u untouched) Frame(port.Tick) bool { u.t.Error("Frame was called"); return false }
func (u untouched) Stop()                { u.t.Error("Stop was called") }

func TestRunWithNoDisplayNamesTheCauseAndPrintsNothing(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can be left without a display")
	}
	t.Setenv("DISPLAY", "")
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)

	for range 2 {
		err := New().Run(port.Config{Size: image.Pt(64, 64)}, untouched{t})
		if !errors.Is(err, fault.HostFailure) {
			t.Fatalf("got %v, want a host failure", err)
		}
		for _, want := range []string{"glfw: no display", `DISPLAY is ""`, "X11: "} {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%q lacks %q", err, want)
			}
		}
	}
	if logged.Len() > 0 || log.Writer() != &logged {
		t.Errorf("the standard logger got %q, and writes to a %T", logged.String(), log.Writer())
	}
}

func TestOthersLogLinesPassWhileGLFWStarts(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	err := attempt(func() error { log.Print("saving"); return nil })
	if err != nil || !strings.Contains(logged.String(), "saving") {
		t.Errorf("got %v, and the log has %q", err, logged.String())
	}
}

func TestRunRefusesAnEmptyWindow(t *testing.T) {
	if err := New().Run(port.Config{Size: image.Pt(64, 0)}, untouched{t}); !errors.Is(err, fault.InvalidValue) {
		t.Errorf("got %v, want an invalid value", err)
	}
}

func TestFullscreenNeedsARun(t *testing.T) {
	var host port.Fullscreener = New()
	if err := host.SetFullscreen(true); !errors.Is(err, fault.InvalidState) {
		t.Errorf("got %v, want an invalid state", err)
	}
}

func TestRatioIsTheExactDPIOver96(t *testing.T) {
	for _, dpi := range []float64{96, 100, 110.5, 120, 144, 192, 301} {
		if got := ratioOf(float32(dpi) / 96); got != dpi/96 {
			t.Errorf("at %v DPI the ratio is %v, want %v", dpi, got, dpi/96)
		}
	}
	if got := ratioOf(0); got != 1 {
		t.Errorf("with no DPI the ratio is %v, want 1", got)
	}
}
