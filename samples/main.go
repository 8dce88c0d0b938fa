// Command samples plays Troupe's sample games on any host:
//
//	go run ./samples [NAME] [flags]
//
// Each game is a package in a folder beside this file, and imports no host.
package main

import (
	"os"

	"github.com/troupe2d/troupe/samples/hello"
	"github.com/troupe2d/troupe/samples/internal/kit"
	"github.com/troupe2d/troupe/samples/internal/launch"
)

// samples is in the order that -list prints. Add a sample with one line here.
var samples = []func() kit.Sample{
	hello.Sample,
}

func launcher() launch.Launcher {
	return launch.Launcher{Samples: samples, Default: "hello", Hosts: hosts, Display: launch.HasDisplay()}
}

func main() {
	os.Exit(launcher().Main(os.Args[1:], os.Stdout, os.Stderr))
}
