//go:build linux

package sdl

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
)

// unused is a loop that must not be called.
type unused struct{ t *testing.T }

func (u unused) Start(port.Renderer)  { u.t.Error("Start was called") }
func (u unused) Frame(port.Tick) bool { u.t.Error("Frame was called"); return false }
func (u unused) Stop()                { u.t.Error("Stop was called") }

func wantFault(t *testing.T, err error, code fault.Code, words string) {
	t.Helper()
	if !errors.Is(err, code) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %q with %q", err, string(code), words)
	}
}

func TestRunWithNoDisplayNamesTheCause(t *testing.T) {
	if _, err := os.Stat("/dev/dri"); err == nil {
		t.Skip("SDL may drive this machine's display directly")
	}
	if os.Getenv("TROUPE_TEST_NO_DISPLAY") == "" {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = []string{"TROUPE_TEST_NO_DISPLAY=1", "XDG_RUNTIME_DIR=" + t.TempDir()}
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	config := port.Config{Size: image.Pt(64, 64)}
	wantFault(t, New().Run(config, unused{t}), fault.HostFailure, "no display")
	wantFault(t, New().Run(config, unused{t}), fault.HostFailure, "no display")
}

func TestRunRefusesAnEmptyWindow(t *testing.T) {
	wantFault(t, New().Run(port.Config{Size: image.Pt(64, 0)}, unused{t}), fault.InvalidValue, "64x0")
}

func TestFullscreenNeedsARunningGame(t *testing.T) {
	wantFault(t, New().SetFullscreen(true), fault.InvalidState, "running")
}
