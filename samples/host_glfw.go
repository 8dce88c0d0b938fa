//go:build glfw

package main

import (
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/glfw"
)

func init() { hosts["glfw"] = func() port.Host { return glfw.New() } }
