package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

const root = "github.com/troupe2d/troupe/"

// unpromised matches the packages that no program is meant to import.
var unpromised = regexp.MustCompile(`(^|/)internal(/|$)|^(samples|conformance/run)(/|$)`)

// tree is a workspace as the compiler sees it.
type tree struct {
	compiled types.Importer
	public   []*types.Package
}

func load(dir string) (*tree, error) {
	list := exec.Command("go", "list", "-tags", "sdl,glfw", "-deps", "-export", "-f", "{{.ImportPath}} {{.Name}} {{.Export}}", "work")
	list.Dir, list.Stderr = dir, os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	exports := map[string]string{}
	var paths []string
	for line := range strings.Lines(string(out)) {
		fields := strings.SplitN(strings.TrimRight(line, "\r\n"), " ", 3)
		path, name, export := fields[0], fields[1], fields[2]
		exports[path] = export
		if promises(path) && name != "main" && export != "" {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	t := &tree{compiled: importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})}
	for _, path := range paths {
		pkg, err := t.compiled.Import(path)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(pkg.Scope().Names(), token.IsExported) { // one of tests alone promises nothing
			t.public = append(t.public, pkg)
		}
	}
	return t, nil
}

func promises(path string) bool {
	rest, ours := strings.CutPrefix(path, root)
	return ours && !unpromised.MatchString(rest)
}
