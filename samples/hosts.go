package main

import (
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/ebiten"
)

// hosts are the windowed hosts in this build. Those that need cgo add themselves
// from files behind their build tags.
var hosts = map[string]func() port.Host{
	"ebiten": func() port.Host { return ebiten.New() },
}
