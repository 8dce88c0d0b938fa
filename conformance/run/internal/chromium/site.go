package chromium

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Build writes a package into a folder as game.wasm, with Go's wasm_exec.js.
func Build(folder, pkg string) error {
	// With the flags that tools/troupe ships a game with, so that the two share Go's cache.
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", filepath.Join(folder, "game.wasm"), pkg)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build %s for the browser: %w\n%s", pkg, err, output)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env GOROOT: %w", err)
	}
	script, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "wasm_exec.js"), script, 0o666)
}
