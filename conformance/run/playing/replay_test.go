package playing

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/conformance/run/internal/xvfb"
	"github.com/troupe2d/troupe/core/replay"
)

func stateOf(t *testing.T, line []byte) (s state) {
	t.Helper()
	if err := json.Unmarshal(line, &s); err != nil || s.Checksum == "" {
		t.Fatalf("-state printed %q: %v", line, err)
	}
	s.Host = ""
	return s
}

// stepsIn returns how far a recording that is still being written has got.
func stepsIn(path string) int {
	data, _ := os.ReadFile(path)
	recording, err := replay.Read(path, bytes.NewReader(data))
	if err != nil {
		return 0
	}
	return recording.Steps
}

// recordWithRealKeys plays starfall in real time, and closes its window.
func recordWithRealKeys(t *testing.T, display *xvfb.Server, host, path string) state {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var stdout, stderr bytes.Buffer
	game := command(ctx, display, launcher, "starfall", "-host", host, "-size", "400x225", "-seed", "7", "-record", path, "-state")
	game.Stdout, game.Stderr = &stdout, &stderr
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	playOn := func(steps int) {
		goal := stepsIn(path) + steps
		if err := xvfb.Await(ctx, "starfall to play on", func() (bool, error) { return stepsIn(path) >= goal, nil }); err != nil {
			t.Error(err)
		}
	}
	playOn(10)
	for _, keys := range []string{"keydown space keydown a", "keyup a keydown w key x", "keyup w key p", "key p", "keydown d", "keyup d keyup space"} {
		run(t, display, "xdotool", strings.Fields(keys)...)
		playOn(12)
	}
	window, err := display.Find(ctx, "Troupe: starfall")
	if err == nil {
		err = display.Ask(window, "_NET_CLOSE_WINDOW")
	}
	if err != nil {
		t.Error(err)
	}
	if err := game.Wait(); err != nil {
		t.Fatalf("%v: %v\n%s", game, err, &stderr)
	}
	return stateOf(t, stdout.Bytes())
}

func TestStarfallRecordedWithRealKeysReplaysOnTheOtherHosts(t *testing.T) {
	t.Parallel()
	display, path := startDisplay(t, xvfb.Options{Openbox: true}), filepath.Join(t.TempDir(), "keys.replay")
	want := recordWithRealKeys(t, display, "ebiten", path)

	if idle := stateOf(t, run(t, display, launcher, "starfall", "-host", "headless", "-seed", "7", "-frames", strconv.Itoa(want.Steps),
		"-record", path+".idle", "-state")); idle == want {
		t.Fatal("the keys changed nothing")
	}
	for _, host := range []string{"headless", "sdl", "glfw"} {
		if got := stateOf(t, run(t, display, launcher, "starfall", "-host", host, "-size", "320x240", "-replay", path, "-state")); got != want {
			t.Errorf("%s: got %+v, want %+v", host, got, want)
		}
	}
}

func TestReplaysReachTheSameChecksumOnEveryCPU(t *testing.T) {
	t.Parallel()
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	type target struct{ env, runner []string }
	targets := map[string]target{
		"arm64": {[]string{"GOARCH=arm64"}, []string{"qemu-aarch64-static"}},
		"wasm":  {[]string{"GOOS=js", "GOARCH=wasm"}, []string{filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec")}},
		"v3":    {[]string{"GOARCH=amd64", "GOAMD64=v3"}, nil},
	}
	if cpu, _ := os.ReadFile("/proc/cpuinfo"); runtime.GOARCH != "amd64" || !bytes.Contains(cpu, []byte(" avx2")) {
		targets["v3"] = target{targets["v3"].env, []string{"qemu-x86_64-static", "-cpu", "max"}}
	}
	output := func(t *testing.T, env []string, line ...string) []byte {
		t.Helper()
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), line[0], line[1:]...)
		cmd.Dir, cmd.Env, cmd.Stderr = filepath.Join("..", "..", ".."), env, &stderr
		stdout, err := cmd.Output()
		if err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
		}
		return stdout
	}

	dir, small := t.TempDir(), []string{"-host", "headless", "-size", "32x18", "-state"}
	want := map[string]state{}
	for _, game := range []string{"starfall", "meadow"} {
		want[game] = stateOf(t, output(t, nil, slices.Concat(
			[]string{launcher, game, "-seed", "7", "-autopilot", "-frames", "900", "-record", filepath.Join(dir, game)}, small)...))
	}
	for name, target := range targets {
		t.Run(name, func(t *testing.T) {
			program := filepath.Join(dir, name)
			output(t, slices.Concat(os.Environ(), target.env), "go", "build", "-o", program, "./samples/internal/launchbare")
			for game := range want {
				line := slices.Concat(target.runner, []string{program, game, "-replay", filepath.Join(dir, game)}, small)
				// Wasm has little room for an environment.
				if got := stateOf(t, output(t, []string{"PATH=" + os.Getenv("PATH")}, line...)); got != want[game] {
					t.Errorf("%s: got %+v, want %+v", game, got, want[game])
				}
			}
		})
	}
}
