package doctor

import (
	"go/version"
	"slices"
)

// A need is something that a host cannot do without.
type need struct {
	name string
	met  bool
	// packages provide it. Where there are none, advice says what to do.
	packages packages
	advice   string
}

// packages are names for each installer, and empty where it has none.
type packages struct{ apt, dnf, pacman, brew, msys2 string }

type host struct {
	name       string
	build, run []need
	// extras are missed, but stop nothing.
	extras []need
}

func (m Machine) hosts() []host {
	goTool := []need{{
		name: "Go 1.26", met: !version.IsValid(m.Go) || version.Compare(m.Go, "go1.26") >= 0,
		advice: "Install Go 1.26 or later.",
	}}
	cgo := slices.Concat(goTool, []need{
		{name: "cgo", met: m.Cgo, advice: "Set CGO_ENABLED=1."},
		m.compiler(),
	})
	pkgConfig := need{name: "pkg-config", met: m.Program("pkg-config"),
		packages: packages{"pkg-config", "pkgconf-pkg-config", "pkgconf", "pkgconf", "mingw-w64-ucrt-x86_64-pkgconf"}}
	sdl := []need{pkgConfig, {name: "SDL 2.0.22 or later", met: m.Headers("sdl2 >= 2.0.22"),
		packages: packages{"libsdl2-dev", "SDL2-devel", "sdl2", "sdl2", "mingw-w64-ucrt-x86_64-SDL2"}}}
	script := need{name: "Go's lib/wasm/wasm_exec.js", met: m.WasmScript, advice: "Install a whole Go distribution: this one has no lib/wasm."}

	var x linux
	if m.OS != "windows" && m.OS != "darwin" {
		x = m.linux()
		x.headers = append(x.headers, pkgConfig)
	}
	return []host{
		{name: "headless", build: goTool},
		{name: "ebiten", build: goTool, run: slices.Concat(x.window, x.extensions), extras: x.clipboard},
		{name: "browser", build: append(slices.Clone(goTool), script), run: x.browser},
		{name: "sdl", build: slices.Concat(cgo, sdl), run: x.window},
		{name: "glfw", build: slices.Concat(cgo, x.headers), run: x.window},
	}
}

func (m Machine) compiler() need {
	n := need{name: "a C compiler (" + m.Compiler + ")", met: m.Program(m.Compiler),
		packages: packages{apt: "gcc libc6-dev", dnf: "gcc", pacman: "gcc", msys2: "mingw-w64-ucrt-x86_64-gcc"}}
	if m.OS == "darwin" {
		n.advice = "Run xcode-select --install."
	}
	return n
}

// linux is what Windows and macOS come with, and other systems may lack.
type linux struct{ window, extensions, headers, clipboard, browser []need }

func (m Machine) linux() (x linux) {
	library := func(file string, p packages) need { return need{name: file, met: m.Library(file), packages: p} }
	headers := func(name string, p packages) need {
		return need{name: "the headers of " + name, met: m.Headers(name), packages: p}
	}
	anyOf := func(programs ...string) bool { return slices.ContainsFunc(programs, m.Program) }
	display := need{name: "a display", met: m.Display, advice: "Set DISPLAY: run on a desktop with X11 or XWayland, or under xvfb-run."}

	x.window = []need{
		display,
		library("libX11.so.6", packages{apt: "libx11-6", dnf: "libX11", pacman: "libx11"}),
		{name: "OpenGL", met: m.Library("libGL.so.1") || m.Library("libGLESv2.so.2") && m.Library("libEGL.so.1"),
			packages: packages{apt: "libgl1 libgles2 libegl1 libgl1-mesa-dri", dnf: "mesa-libGL mesa-dri-drivers", pacman: "libglvnd mesa"}},
	}
	x.headers = []need{
		headers("gl", packages{apt: "libgl-dev", dnf: "mesa-libGL-devel", pacman: "libglvnd"}),
		headers("x11", packages{apt: "libx11-dev", dnf: "libX11-devel", pacman: "libx11"}),
		headers("xxf86vm", packages{apt: "libxxf86vm-dev", dnf: "libXxf86vm-devel", pacman: "libxxf86vm"}),
	}
	for _, e := range []struct{ name, abi string }{{"randr", "2"}, {"i", "6"}, {"cursor", "1"}, {"inerama", "1"}, {"render", "1"}, {"ext", "6"}} {
		x.extensions = append(x.extensions, library("libX"+e.name+".so."+e.abi,
			packages{apt: "libx" + e.name + e.abi, dnf: "libX" + e.name, pacman: "libx" + e.name}))
		x.headers = append(x.headers, headers("x"+e.name,
			packages{apt: "libx" + e.name + "-dev", dnf: "libX" + e.name + "-devel", pacman: "libx" + e.name}))
	}
	x.clipboard = []need{{name: "xclip, for the clipboard", met: anyOf("xclip", "xsel", "wl-copy"),
		packages: packages{apt: "xclip", dnf: "xclip", pacman: "xclip"}}}
	x.browser = []need{{name: "a web browser",
		met:      anyOf("chromium", "chromium-browser", "google-chrome", "firefox", "firefox-esr", "microsoft-edge", "brave-browser"),
		packages: packages{apt: "chromium", dnf: "chromium", pacman: "chromium"}}}
	return x
}
