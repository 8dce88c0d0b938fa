package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/txtar"
)

// breaks returns the incompatible changes from one listing to another.
func (t *tree) breaks(promised, now []byte) (changes []string, err error) {
	before, after := t.read(promised), t.read(now)
	for _, path := range slices.Sorted(maps.Keys(before.sources)) {
		if !promises(path) {
			continue
		}
		name := strings.TrimPrefix(path, root)
		if after.sources[path] == nil {
			changes = append(changes, name+": the package is gone")
			continue
		}
		old, err := before.Import(path)
		if err != nil {
			return nil, err
		}
		present, err := after.Import(path)
		if err != nil {
			return nil, err
		}
		for _, change := range apidiff.Changes(old, present).Changes {
			if !change.Compatible {
				changes = append(changes, name+": "+change.Message)
			}
		}
	}
	return changes, nil
}

// reader type-checks the packages of a listing as they are imported.
type reader struct {
	others  types.Importer
	files   *token.FileSet
	sources map[string][]byte
	checked map[string]*types.Package
}

func (t *tree) read(listing []byte) *reader {
	r := &reader{t.compiled, token.NewFileSet(), map[string][]byte{}, map[string]*types.Package{}}
	for _, file := range txtar.Parse(listing).Files {
		r.sources[root+file.Name] = file.Data
	}
	return r
}

func (r *reader) Import(path string) (*types.Package, error) {
	switch {
	case !strings.HasPrefix(path, root):
		return r.others.Import(path)
	case r.checked[path] != nil:
		return r.checked[path], nil
	case r.sources[path] == nil:
		return nil, fmt.Errorf("%s is not listed", path)
	}
	file, err := parser.ParseFile(r.files, strings.TrimPrefix(path, root), r.sources[path], 0)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: r, IgnoreFuncBodies: true}
	r.checked[path], err = config.Check(path, r.files, []*ast.File{file}, nil)
	return r.checked[path], err
}
