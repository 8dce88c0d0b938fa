package xvfb

import (
	"os/exec"
	"syscall"
)

// EndWithParent has cmd ended if this process dies without stopping it.
func EndWithParent(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} }
