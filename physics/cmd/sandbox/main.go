// Sandbox runs physics scenes and compares algorithms and parameters.
// docs/sandbox.md describes it.
package main

import (
	"github.com/troupe2d/troupe/physics/all"
	"github.com/troupe2d/troupe/physics/cmd/sandbox/lab"
)

func main() { lab.Main(all.Registry()) }
