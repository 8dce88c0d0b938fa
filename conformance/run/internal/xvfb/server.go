// Package xvfb starts a private X server, and finds and reads the windows on it.
package xvfb

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// startLimit is far more than a start takes, so that a busy machine passes.
const startLimit = 90 * time.Second

//go:embed openbox.xml
var openboxConfig []byte

// Options describe a server. The zero value is 1280x960 pixels with no window manager.
type Options struct {
	Size image.Point
	// DPI is the resource Xft.dpi, where 96 is ratio 1. Zero leaves it unset.
	DPI int
	// Openbox starts a window manager, which focus, minimising, closing and
	// fullscreen need. It draws no frames, takes no keys or clicks, and puts
	// each new window at (100, 100) with the focus.
	Openbox bool
}

// Server is a running Xvfb, and a connection to it.
type Server struct {
	*Display
	programs []*program
	dir      string
}

// Start starts a server on a free display, and returns once it is ready.
func Start(options Options) (_ *Server, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), startLimit)
	defer cancel()
	s := new(Server)
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot start a display: %w%s", err, s.stop())
		}
	}()
	name, err := s.startXvfb(ctx, cmp.Or(options.Size, image.Pt(1280, 960)))
	if err != nil {
		return nil, err
	}
	if s.Display, err = Connect(name); err != nil {
		return nil, err
	}
	if options.DPI != 0 {
		if err := s.SetDPI(options.DPI); err != nil {
			return nil, err
		}
	}
	if options.Openbox {
		if err := s.startOpenbox(ctx); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Server) startXvfb(ctx context.Context, size image.Point) (display string, err error) {
	r, w, err := os.Pipe()
	if err != nil {
		return "", err
	}
	defer r.Close()
	cmd := exec.Command("Xvfb", "-displayfd", "3", "-noreset", "-nolisten", "tcp",
		"-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	cmd.ExtraFiles = []*os.File{w}
	err = s.launch(cmd)
	w.Close()
	if err != nil {
		return "", err
	}
	defer context.AfterFunc(ctx, func() { r.Close() })()
	number, err := bufio.NewReader(r).ReadString('\n')
	if err != nil {
		return "", fmt.Errorf("no display number came from Xvfb: %w", err)
	}
	return ":" + strings.TrimSpace(number), nil
}

func (s *Server) startOpenbox(ctx context.Context) (err error) {
	if s.dir, err = os.MkdirTemp("", "troupe-openbox"); err != nil {
		return err
	}
	config := filepath.Join(s.dir, "rc.xml")
	if err := os.WriteFile(config, openboxConfig, 0o600); err != nil {
		return err
	}
	cmd := exec.Command("openbox", "--sm-disable", "--config-file", config)
	cmd.Env = append(s.Env(), "XDG_CACHE_HOME="+s.dir, "XDG_CONFIG_HOME="+s.dir)
	if err := s.launch(cmd); err != nil {
		return err
	}
	// Openbox announces itself before it listens, so see it take a window on.
	probe, err := s.NewWindow("probe")
	if err != nil {
		return err
	}
	defer probe.Destroy()
	return Await(ctx, "openbox to manage a window", func() (bool, error) {
		if err := probe.Map(); err != nil {
			return false, err
		}
		return probe.Managed()
	})
}

// Env returns this process's environment, changed so that a program opens its
// windows on this server and no other.
func (s *Server) Env() []string {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains([]string{"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XMODIFIERS", "SDL_VIDEODRIVER"}, name)
	})
	// The last three keep a game's sound from the desktop's speakers.
	return append(env, "DISPLAY="+s.Name, "SDL_AUDIODRIVER=dummy", "PULSE_SERVER=", "ALSA_CONFIG_PATH="+os.DevNull)
}

// Stop ends the server and its window manager. Later calls do nothing.
func (s *Server) Stop() { s.stop() }

// stop returns what the programs printed.
func (s *Server) stop() (output string) {
	if s.Display != nil {
		s.Close()
	}
	for _, p := range slices.Backward(s.programs) {
		if text := p.stop(); text != "" {
			output += "\n" + text
		}
	}
	s.programs = nil
	if s.dir != "" {
		os.RemoveAll(s.dir)
	}
	return output
}

type program struct {
	cmd    *exec.Cmd
	output bytes.Buffer
}

func (s *Server) launch(cmd *exec.Cmd) error {
	p := &program{cmd: cmd}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &p.output, &p.output, time.Second
	EndWithParent(cmd)
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("%w (on Debian, install the package %s)", err, strings.ToLower(cmd.Args[0]))
	}
	s.programs = append(s.programs, p)
	return nil
}

// stop asks first, so that Xvfb removes its socket.
func (p *program) stop() (output string) {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
	defer time.AfterFunc(5*time.Second, func() { _ = p.cmd.Process.Kill() }).Stop()
	_ = p.cmd.Wait() // the signal is its status
	return strings.TrimSpace(p.output.String())
}
