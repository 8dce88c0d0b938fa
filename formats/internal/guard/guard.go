// Package guard keeps a decoding library's panics from a game.
package guard

import "github.com/troupe2d/troupe/core/fault"

// Recover is deferred, and turns a panic into an error about data of some format.
func Recover(format string, err *error) {
	if cause := recover(); cause != nil {
		*err = fault.New(fault.BadData, "its %s data is damaged (%v)", format, cause)
	}
}
