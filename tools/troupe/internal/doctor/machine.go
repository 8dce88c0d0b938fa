// Package doctor says which hosts a machine can build and run, and what it lacks for the rest.
package doctor

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/troupe2d/troupe/tools/troupe/internal/gotool"
)

// Machine is what was found on one.
type Machine struct {
	// OS and Arch are as Go names them, and Go is its version.
	OS, Arch, Go string
	// Compiler is the C compiler that cgo would call, and Cgo whether it is allowed to.
	Compiler string
	Cgo      bool
	// WasmScript says that Go has its wasm_exec.js.
	WasmScript bool
	Display    bool
	// Program reports whether one is on PATH, Headers whether pkg-config finds a
	// package, and Library whether the loader finds a shared library.
	Program, Headers, Library func(name string) bool
}

// Examine looks at this machine. It builds nothing and opens no window.
func Examine(ctx context.Context) (Machine, error) {
	text, err := gotool.Go{}.Run(ctx, "env", "-json", "GOVERSION", "GOROOT", "CC", "CGO_ENABLED", "PKG_CONFIG")
	if err != nil {
		return Machine{}, err
	}
	var env map[string]string
	if err := json.Unmarshal([]byte(text), &env); err != nil {
		return Machine{}, fmt.Errorf("reading go env's output: %w", err)
	}
	compiler, _, _ := strings.Cut(env["CC"], " ")
	return Machine{
		OS: runtime.GOOS, Arch: runtime.GOARCH, Go: env["GOVERSION"],
		Compiler: compiler,
		// Go turns cgo off by itself when it finds no compiler.
		Cgo:        env["CGO_ENABLED"] == "1" || !onPath(compiler),
		WasmScript: exists(filepath.Join(env["GOROOT"], "lib", "wasm", "wasm_exec.js")),
		Display:    os.Getenv("DISPLAY") != "",
		Program:    onPath,
		Headers: func(name string) bool {
			return exec.CommandContext(ctx, env["PKG_CONFIG"], "--exists", name).Run() == nil
		},
		Library: libraries(ctx),
	}, nil
}

func onPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

// libraries looks where Linux's loader does: in its cache, and in some folders.
func libraries(ctx context.Context) func(string) bool {
	cache, _ := exec.CommandContext(ctx, "/sbin/ldconfig", "-p").Output()
	folders := append(filepath.SplitList(os.Getenv("LD_LIBRARY_PATH")), "/usr/lib", "/usr/lib64", "/usr/local/lib")
	return func(name string) bool {
		for _, dir := range folders {
			if exists(filepath.Join(dir, name)) {
				return true
			}
		}
		return strings.Contains(string(cache), "\t"+name+" ")
	}
}
