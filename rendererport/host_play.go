package rendererport

import (
	"errors"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
)

// Play is the middle of Run, for a host that owns its loop. It starts loop with
// a renderer on device, calls frames, and stops loop exactly once, however that
// ends. It returns the error of frames, and any panic as an error with its stack.
func Play(device Device, config port.Config, loop port.Loop, frames func() error) (err error) {
	renderer := New(device, config)
	defer func() { err = errors.Join(err, fault.Catch(loop.Stop)) }()
	if panicked := fault.Catch(func() {
		loop.Start(renderer)
		err = frames()
	}); panicked != nil {
		return panicked
	}
	return err
}
