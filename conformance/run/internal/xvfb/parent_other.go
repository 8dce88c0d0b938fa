//go:build !linux

package xvfb

import "os/exec"

// EndWithParent does nothing: only Linux can end a child with its parent.
func EndWithParent(*exec.Cmd) {}
