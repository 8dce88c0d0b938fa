package doctor

import (
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/tools/troupe/internal/scratch"
)

// lacking returns a Linux desktop with everything but these.
func lacking(names ...string) Machine {
	has := func(name string) bool { return !slices.Contains(names, strings.Fields(name)[0]) }
	return Machine{
		OS: "linux", Arch: "amd64", Go: "go1.26.8", Compiler: "gcc",
		Cgo: has("cgo"), WasmScript: has("wasm"), Display: has("display"),
		Program: has, Headers: has, Library: has,
	}
}

func report(m Machine) string {
	var text strings.Builder
	m.Report(&text)
	return text.String()
}

func TestEachLackStopsOnlyTheHostsThatNeedItAndHasARemedy(t *testing.T) {
	for lacks, want := range map[string][]string{
		"":                      {"sdl       yes     yes\nglfw      yes     yes\n\nNothing is missing."},
		"display":               {"headless  yes     yes\nebiten    yes     no    a display\nbrowser   yes     yes\n", "xvfb-run"},
		"gcc":                   {"ebiten    yes     yes\n", "sdl       no      no    a C compiler (gcc)", "\n  sudo apt-get install gcc libc6-dev\n"},
		"cgo":                   {"ebiten    yes     yes\n", "glfw      no      no    cgo", "CGO_ENABLED=1"},
		"wasm":                  {"browser   no      no", "lib/wasm"},
		"libXrandr.so.2":        {"ebiten    yes     no    libXrandr.so.2", "install libxrandr2\n"},
		"xclip":                 {"Nothing is missing."},
		"xcursor apt-get":       {"sdl       yes     yes\nglfw      no", "sudo dnf install libXcursor-devel\n"},
		"sdl2 apt-get dnf":      {"sdl       no", "sudo pacman -S sdl2\n"},
		"gl apt-get dnf pacman": {"Debian packages: libgl-dev\n"},
	} {
		t.Run(lacks, func(t *testing.T) { scratch.Has(t, report(lacking(strings.Fields(lacks)...)), want...) })
	}
}

func TestAMacNeedsNothingOfX11(t *testing.T) {
	m := lacking("display", "libX11.so.6", "x11", "sdl2")
	m.OS = "darwin"
	scratch.Has(t, report(m), "ebiten    yes     yes\n", "glfw      yes     yes\n", "brew install sdl2\n")
}

func TestAnOldGoBuildsNothing(t *testing.T) {
	m := lacking()
	m.Go = "go1.25.3"
	if text := report(m); strings.Contains(text, "yes") || !strings.Contains(text, "Install Go 1.26") {
		t.Error(text)
	}
}

func TestTheManualShowsARealReport(t *testing.T) {
	scratch.Has(t, scratch.Read(t, "../../../../docs/shipping.md"), report(lacking("xclip", "xsel", "wl-copy", "sdl2")))
}
