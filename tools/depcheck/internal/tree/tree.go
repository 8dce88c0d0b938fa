// Package tree finds a repository's modules and packages and parses their
// files, whatever their build tags, without running the go command.
package tree

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"

	"github.com/troupe2d/troupe/tools/depcheck/internal/rules"
)

// Tree is the Go code under one root. Its names are from the root, with slashes.
type Tree struct {
	Root     string // absolute, free of links
	Modules  []*Module
	Packages []*Package
	Broken   []Finding // files that do not parse
	Fset     *token.FileSet
}

// Module is a folder with a go.mod.
type Module struct {
	rules.Place
	File     *modfile.File
	Packages []*Package
}

// Package is a folder of Go files.
type Package struct {
	rules.Place
	Module *Module
	Files  []*File
}

// File is a Go file. One that does not parse has an empty Syntax.
type File struct {
	Name   string
	Role   rules.Role
	Syntax *ast.File
}

// Load reads the code under root. It parses whole files in the folders that
// whole selects, and only imports elsewhere.
func Load(root string, r *rules.Rules, whole func(dir string) bool) (*Tree, error) {
	root, err := filepath.Abs(root)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return nil, err
	}
	t := &Tree{Root: root, Fset: token.NewFileSet()}
	if err := t.walk(".", nil, r); err != nil {
		return nil, err
	}
	if len(t.Packages) == 0 && len(t.Broken) == 0 {
		return nil, fmt.Errorf("%s holds no Go package to check", root)
	}
	t.Broken = append(t.Broken, t.Each(func(p *Package) []Finding { return t.parse(p, whole(p.Dir)) })...)
	return t, nil
}

// Abs returns where a name of the tree is on disk.
func (t *Tree) Abs(name string) string { return filepath.Join(t.Root, filepath.FromSlash(name)) }

func (t *Tree) walk(dir string, module *Module, r *rules.Rules) error {
	entries, err := os.ReadDir(t.Abs(dir))
	if err != nil {
		return err
	}
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == "go.mod" }) {
		if module, err = t.readModule(dir); err != nil {
			return err
		}
	}
	var files []*File
	for _, e := range entries {
		switch base, name := e.Name(), path.Join(dir, e.Name()); {
		case base[0] == '.' || base[0] == '_':
		case !e.IsDir():
			if strings.HasSuffix(base, ".go") {
				files = append(files, &File{Name: name})
			}
		case base != "testdata" && base != "vendor" && base != "node_modules" && !r.Ignores(name):
			if err := t.walk(name, module, r); err != nil {
				return err
			}
		}
	}
	switch {
	case len(files) == 0:
	case module == nil:
		t.Broken = append(t.Broken, Finding{files[0].Name, 1, "no go.mod lies between this file and the root of the check"})
	default:
		inner := path.Join(strings.Split(dir, "/")[depth(module.Dir):]...)
		p := &Package{rules.Place{Path: path.Join(module.Path, inner), Dir: dir}, module, files}
		t.Packages, module.Packages = append(t.Packages, p), append(module.Packages, p)
	}
	return nil
}

func depth(dir string) int {
	if dir == "." {
		return 0
	}
	return strings.Count(dir, "/") + 1
}

func (t *Tree) readModule(dir string) (*Module, error) {
	name := path.Join(dir, "go.mod")
	data, err := os.ReadFile(t.Abs(name))
	if err != nil {
		return nil, err
	}
	file, err := modfile.Parse(name, data, nil)
	if err != nil {
		return nil, err
	}
	if file.Module == nil {
		return nil, fmt.Errorf("%s:1: no module line", name)
	}
	m := &Module{Place: rules.Place{Path: file.Module.Mod.Path, Dir: dir}, File: file}
	t.Modules = append(t.Modules, m)
	return m, nil
}

func (t *Tree) parse(p *Package, whole bool) (broken []Finding) {
	mode := parser.ImportsOnly
	if whole {
		mode = parser.ParseComments
	}
	for _, f := range p.Files {
		var syntax *ast.File
		data, err := os.ReadFile(t.Abs(f.Name))
		if err == nil {
			syntax, err = parser.ParseFile(t.Fset, f.Name, data, mode)
		}
		if err != nil {
			line, cause := 1, err.Error()
			if list, ok := errors.AsType[scanner.ErrorList](err); ok {
				line, cause = list[0].Pos.Line, list[0].Msg
			}
			broken = append(broken, Finding{f.Name, line, "cannot be checked: " + cause})
			syntax = &ast.File{Name: ast.NewIdent("_")}
		}
		f.Syntax = syntax
		if strings.HasSuffix(f.Name, "_test.go") {
			f.Role = rules.Test
			if strings.HasSuffix(syntax.Name.Name, "_test") {
				f.Role = rules.ExternalTest
			}
		}
	}
	return broken
}

// Each calls visit on the packages in parallel and gathers what it finds.
func (t *Tree) Each(visit func(*Package) []Finding) []Finding {
	found := make([][]Finding, len(t.Packages))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, p := range t.Packages {
		slots <- struct{}{}
		running.Go(func() {
			found[i] = visit(p)
			<-slots
		})
	}
	running.Wait()
	return slices.Concat(found...)
}

// Resolve says where an import made in module from leads, and whether that is
// the standard library. As for the go command, the longest module path wins.
func (t *Tree) Resolve(from *Module, importPath string) (place rules.Place, standard bool) {
	place.Path = importPath
	longest := 0
	claims := func(module string) bool {
		if len(module) <= longest || !strings.HasPrefix(importPath+"/", module+"/") {
			return false
		}
		longest = len(module)
		return true
	}
	for _, m := range slices.Concat([]*Module{from}, t.Modules) {
		if claims(m.Path) {
			place.Dir = path.Join(m.Dir, importPath[len(m.Path):])
		}
	}
	for _, r := range from.File.Require {
		if claims(r.Mod.Path) {
			place.Dir = ""
		}
	}
	first, _, _ := strings.Cut(importPath, "/")
	return place, longest == 0 && !strings.Contains(first, ".")
}

// Name returns the shortest way to speak of a place.
func Name(place rules.Place) string {
	if place.Dir == "." {
		return place.Path
	}
	return cmp.Or(place.Dir, place.Path)
}
