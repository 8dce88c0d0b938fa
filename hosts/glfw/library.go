package glfw

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/troupe2d/troupe/core/fault"
)

// startGLFW connects to the display.
func startGLFW() error {
	err := attempt(func() error {
		if err := glfw.Init(); err != nil {
			return err
		}
		glfw.DefaultWindowHints() // Init hides its failure, and this panics after one
		return nil
	})
	if err == nil {
		return nil
	}
	where := ""
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		where = fmt.Sprintf(" (DISPLAY is %q)", os.Getenv("DISPLAY"))
	}
	return fault.Wrap(fault.HostFailure, err, "glfw: no display to open a window on%s", where)
}

// stopGLFW closes the window, and with it frees all that its context holds.
func stopGLFW() { glfw.Terminate() }

// guard makes GLFW calls, and returns the error that go-gl reports by panicking.
func guard(action string, calls func()) (err error) {
	defer func() {
		if cause := libraryError(recover()); cause != nil {
			err = fault.Wrap(fault.HostFailure, cause, "glfw: cannot %s", action)
		}
	}()
	calls()
	return nil
}

// libraryError returns a recovered value if go-gl raised it, and raises any other again.
func libraryError(recovered any) error {
	if recovered == nil {
		return nil
	}
	err, ok := recovered.(*glfw.Error)
	if !ok {
		panic(recovered)
	}
	return err
}

// attempt makes GLFW calls that may fail for want of a display or a driver.
// go-gl gives the platform's reason only to the standard logger, so attempt
// listens there, and returns that reason in place of what followed from it.
func attempt(calls func() error) (err error) {
	listener := &logListener{next: log.Writer()}
	log.SetOutput(listener)
	defer func() {
		log.SetOutput(listener.next)
		if cause := libraryError(recover()); cause != nil {
			err = cause
		}
		if err != nil && listener.reason != nil {
			err = listener.reason
		}
	}()
	return calls()
}

// logListener keeps go-gl's first complaint, and passes on what others log.
type logListener struct {
	next   io.Writer
	reason error
}

func (l *logListener) Write(line []byte) (int, error) {
	_, reason, ours := bytes.Cut(line, []byte("PlatformError: "))
	if !ours {
		return l.next.Write(line)
	}
	if l.reason == nil {
		l.reason = errors.New(string(bytes.TrimSpace(reason)))
	}
	return len(line), nil
}
