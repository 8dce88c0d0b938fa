package build

import (
	"debug/pe"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/tools/troupe/internal/scratch"
	"github.com/troupe2d/troupe/tools/troupe/internal/web"
)

const toy = "package main\nimport _ \"embed\"\n//go:embed level.txt\nvar level string\nfunc main() { print(level) }\n"

func ship(t *testing.T, dir string, o Options) (Product, error) {
	t.Helper()
	game, err := Find(t.Context(), dir, o)
	scratch.Must(t, err)
	return game.Ship(t.Context(), filepath.Join(dir, "dist"))
}

func TestADesktopBuildIsOneFileThatNeedsNoOther(t *testing.T) {
	t.Parallel()
	dir := scratch.Program(t, toy, "level.txt", "a small island")
	made, err := ship(t, dir, Options{Debug: true})
	scratch.Must(t, err)

	scratch.Must(t, os.Remove(filepath.Join(dir, "level.txt")))
	_, err = ship(t, dir, Options{Debug: true})
	scratch.Fails(t, err, "main.go:3", "level.txt")
	if output, err := exec.Command(made.Path).CombinedOutput(); err != nil || string(output) != "a small island" {
		t.Errorf("the last good build printed %q: %v", output, err)
	}
	if all, _ := os.ReadDir(filepath.Join(dir, "dist")); len(all) != 1 {
		t.Errorf("dist has %v", all)
	}
}

func TestAWindowsReleaseOpensNoConsoleAndNamesNoFolderOfOurs(t *testing.T) {
	t.Parallel()
	dir := scratch.Program(t, "package main\nfunc main() {}\n")
	made, err := ship(t, dir, Options{Target: Windows, Arch: "amd64"})
	scratch.Must(t, err)
	if want := filepath.Join(dir, "dist", filepath.Base(dir)+"-windows-amd64.exe"); made.Path != want {
		t.Errorf("wrote %s, want %s", made.Path, want)
	}
	file, err := pe.Open(made.Path)
	scratch.Must(t, err)
	defer file.Close()
	if subsystem := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Errorf("the subsystem is %d", subsystem)
	}
	if strings.Contains(scratch.Read(t, made.Path), filepath.ToSlash(dir)) {
		t.Error("the program holds its source's path")
	}
}

func TestAHostThatNeedsCgoIsRefusedForAnotherSystem(t *testing.T) {
	t.Setenv("CGO_ENABLED", "")
	const sdl = "github.com/troupe2d/troupe/hosts/sdl"
	dir := scratch.Program(t, "package main\nimport _ \""+sdl+"\"\nfunc main() {}\n",
		"go.mod", "module toy\ngo 1.26.0\nrequire "+sdl+" v0.0.0\nreplace "+sdl+" => ./sdl\n",
		"sdl/go.mod", "module "+sdl+"\n", "sdl/sdl.go", "package sdl\n")
	for _, o := range []Options{{Target: Web}, {Target: Windows, Arch: "386"}} {
		_, err := ship(t, dir, o)
		scratch.Fails(t, err, "hosts/sdl, which needs cgo", "use hosts/ebiten")
	}
}

func TestAGamesOwnFilesJoinItsPage(t *testing.T) {
	program := web.Program{Wasm: []byte("wasm")}
	game := Game{Dir: scratch.Folder(t, "README.md", "\ufeff# Cats \\& \\<script\\>\r\n", "web/icon.png", "icon", "web/maps/1.tmx", "map")}
	files, err := game.Folder(program)
	scratch.Must(t, err)
	scratch.Has(t, string(files["index.html"]), "<title>Cats &amp; &lt;script&gt;</title>", "<h1>Cats &amp; &lt;script&gt;</h1>", `href="icon.png"`)
	scratch.Has(t, string(files["maps/1.tmx"]), "map")

	scratch.Write(t, game.Dir, "web/index.html", "my own page")
	files, err = game.Folder(program)
	scratch.Must(t, err)
	scratch.Has(t, string(files["index.html"]), "my own page")

	scratch.Write(t, game.Dir, "web/game.wasm", "stale")
	_, err = game.Folder(program)
	scratch.Fails(t, err, "game.wasm has the name of a file that the build makes")
}
