// Package ebiten is the Ebitengine host: a desktop window with no cgo, or a
// canvas in a browser.
//
// Ebitengine sets some limits. It opens one window in a process's life, and
// slows to 60 frames a second without focus. It reports input once a frame, so
// the order of keys within a frame is lost, a click is placed where the pointer
// ended the frame, and a wheel notch that reverses the last within 100 ms is
// dropped.
package ebiten

import (
	"os"
	"runtime"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/rendererport"
)

const check = rendererport.Checks("ebiten")

// Host runs a game on Ebitengine.
type Host struct {
	wrap    func(rendererport.Device) rendererport.Device
	running bool
	typist  typist
	speaker speaker
}

var (
	_ port.Host         = (*Host)(nil)
	_ port.Fullscreener = (*Host)(nil)
	_ port.Typist       = (*Host)(nil)
	_ port.Clipboard    = (*Host)(nil)
)

// used is set by the first Run, since Ebitengine panics if it is run again.
var used atomic.Bool

// New returns a host. It opens nothing until Run.
func New() *Host { return &Host{} }

// WrapDevice has the renderer draw on wrap's result in place of the host's own
// device, which wrap is given. Call it before Run; a later call replaces it.
func (h *Host) WrapDevice(wrap func(rendererport.Device) rendererport.Device) { h.wrap = wrap }

// Run implements [port.Host]. Call it from the main goroutine, once in a
// process. The loop is called on other goroutines, where it may also draw with
// Ebitengine itself. If the loop panics, Run stops it and returns the panic.
func (h *Host) Run(config port.Config, loop port.Loop) error {
	if err := check.Window(config.Size); err != nil {
		return err
	}
	if used.Swap(true) {
		return fault.New(fault.HostFailure, "ebiten: Ebitengine runs only once in a process, and has already run in this one")
	}
	ebiten.SetWindowTitle(config.Title)
	ebiten.SetWindowSize(config.Size.X, config.Size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetVsyncEnabled(!config.Unthrottled)

	g := &game{host: h, config: config, loop: loop}
	err := ebiten.RunGame(g)
	switch {
	case err == nil:
	case g.device == nil:
		return fault.Wrap(fault.HostFailure, err, "ebiten: cannot open a window%s", likelyCause())
	default:
		g.fail(fault.Wrap(fault.HostFailure, err, "ebiten: the window failed"))
	}
	if g.device != nil {
		g.device.lost = true
		g.stop()
	}
	return g.err
}

// likelyCause adds what Ebitengine's own errors leave out on X11.
func likelyCause() string {
	switch runtime.GOOS {
	case "windows", "darwin", "js", "android", "ios":
		return ""
	}
	if display := os.Getenv("DISPLAY"); display != "" {
		return " with OpenGL on display " + display
	}
	return ": there is no display (DISPLAY is not set)"
}

// SetFullscreen implements [port.Fullscreener]. The new size arrives in a later tick.
func (h *Host) SetFullscreen(on bool) error {
	if !h.running {
		return fault.New(fault.InvalidState, "ebiten: SetFullscreen needs a running game")
	}
	ebiten.SetFullscreen(on)
	return nil
}
