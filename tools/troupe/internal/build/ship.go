package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/troupe2d/troupe/tools/troupe/internal/folder"
	"github.com/troupe2d/troupe/tools/troupe/internal/web"
)

// Product is a game as it ships.
type Product struct {
	// Path is the program, or the web's folder.
	Path string
	// Download is the size in bytes of the program, as a player fetches it.
	Download int64
}

// Ship builds the game into a folder. A build that fails leaves the last one there.
func (g Game) Ship(ctx context.Context, dist string) (Product, error) {
	if g.Target != Web {
		file := filepath.Join(dist, fmt.Sprintf("%s-%s-%s%s", filepath.Base(g.Dir), g.Target, g.Arch, g.Suffix()))
		if err := g.Compile(ctx, file); err != nil {
			return Product{}, err
		}
		info, err := os.Stat(file)
		if err != nil {
			return Product{}, err
		}
		return Product{file, info.Size()}, nil
	}
	program, err := g.Wasm(ctx)
	if err != nil {
		return Product{}, err
	}
	program = program.Compressed(g.Debug)
	files, err := g.Folder(program)
	if err != nil {
		return Product{}, err
	}
	dir := filepath.Join(dist, "web")
	return Product{dir, int64(len(program.Gzip))}, files.Sync(dir)
}

// Wasm compiles a game whose target is the web.
func (g Game) Wasm(ctx context.Context) (program web.Program, err error) {
	scratch, err := os.MkdirTemp("", "troupe-")
	if err != nil {
		return program, err
	}
	defer os.RemoveAll(scratch)
	file := filepath.Join(scratch, "game.wasm")
	if err := g.Compile(ctx, file); err != nil {
		return program, err
	}
	if program.Wasm, err = os.ReadFile(file); err != nil {
		return program, err
	}
	// The game's go.mod may select another toolchain than this tool's, and the script must match.
	root, err := g.tool().Run(ctx, "env", "GOROOT")
	if err != nil {
		return program, err
	}
	program.Exec, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return program, err
}

// Extras is the folder whose files go beside a game's page.
func (g Game) Extras() string { return filepath.Join(g.Dir, "web") }

// Folder returns all that a web server needs: the program, a page and the game's extras.
func (g Game) Folder(program web.Program) (folder.Files, error) {
	extras := folder.Files{}
	if _, err := os.Stat(g.Extras()); !errors.Is(err, fs.ErrNotExist) {
		if extras, err = folder.Read(os.DirFS(g.Extras())); err != nil {
			return nil, fmt.Errorf("%s: %w", g.Extras(), err)
		}
	}
	files := program.Files()
	for _, name := range extras.Names() {
		if files[name] != nil {
			return nil, fmt.Errorf("%s has the name of a file that the build makes: rename it", filepath.Join(g.Extras(), name))
		}
	}
	files["index.html"] = web.Page{Title: g.PageTitle(), Icon: extras["icon.png"] != nil}.HTML()
	maps.Copy(files, extras)
	return files, nil
}

// PageTitle returns Title, the heading that opens the game's README, or its folder's name.
func (g Game) PageTitle() string {
	readme, _ := os.ReadFile(filepath.Join(g.Dir, "README.md"))
	heading := ""
	if found := regexp.MustCompile(`^\x{feff}?\s*# +(.+)`).FindSubmatch(readme); found != nil {
		heading = regexp.MustCompile(`\\([[:punct:]])`).ReplaceAllString(strings.TrimSpace(string(found[1])), "$1")
	}
	return cmp.Or(g.Title, heading, filepath.Base(g.Dir))
}
