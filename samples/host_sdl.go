//go:build sdl

package main

import (
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/sdl"
)

func init() { hosts["sdl"] = func() port.Host { return sdl.New() } }
