// Package playing tests the samples as people run them: the launcher's own
// process, in real windows. The test cache cannot see the launcher's sources, so
// run it with -count=1.
package playing

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/troupe2d/troupe/conformance/run/internal/xvfb"
)

// patience is far more than one run takes, so that a busy machine passes.
const patience = 3 * time.Minute

var windowedHosts = []string{"ebiten", "sdl", "glfw"}

// launcher is the path of the samples' program, with every host linked.
var launcher string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "troupe-playing")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	launcher = filepath.Join(dir, "samples")
	build := exec.Command("go", "build", "-tags", "sdl,glfw", "-o", launcher, "./samples")
	build.Dir = filepath.Join("..", "..", "..")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the samples: %w\n%s", err, output)
	}
	m.Run() // its result is the exit status
	return nil
}

// startDisplay starts an X server for one test, with the mouse in its far corner,
// where it is over no window.
func startDisplay(t *testing.T, options xvfb.Options) *xvfb.Server {
	t.Helper()
	display, err := xvfb.Start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Stop)
	run(t, display, "xdotool", "mousemove", fmt.Sprint(display.Size.X-1), fmt.Sprint(display.Size.Y-1))
	return display
}

// command returns a program that opens its windows on display, and ends with ctx.
func command(ctx context.Context, display *xvfb.Server, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = display.Env()
	xvfb.EndWithParent(cmd)
	return cmd
}

// run runs a program to its end, and returns its standard output.
func run(t *testing.T, display *xvfb.Server, program string, args ...string) []byte {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var stderr bytes.Buffer
	cmd := command(ctx, display, program, args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	return stdout
}
