// Package watch notices when a game's files change. It looks at them in turn, which
// works on every file system and with editors that save by renaming.
package watch

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/troupe2d/troupe/tools/troupe/internal/gotool"
)

const interval = 200 * time.Millisecond

// Set is where to look.
type Set struct {
	// Root is a module, whose code counts in every folder: a package that the game
	// imports may not have been written yet.
	Root string
	// Code are other folders, whose own code counts.
	Code []string
	// Data are files and folders in which everything counts.
	Data []Pattern
}

// Pattern is a glob, as in go:embed, within a folder.
type Pattern struct{ Dir, Glob string }

// Of returns the set for a program's packages, with or without what they embed.
func Of(root string, packages []gotool.Package, embedded bool) Set {
	s := Set{Root: root}
	for _, p := range packages {
		if !p.Local() {
			continue
		}
		s.Code = append(s.Code, p.Dir, p.Module.Dir)
		for _, glob := range p.EmbedPatterns {
			if embedded {
				s.Data = append(s.Data, Pattern{p.Dir, strings.TrimPrefix(glob, "all:")})
			}
		}
	}
	slices.Sort(s.Code)
	s.Code = slices.Compact(s.Code)
	return s
}

// State is how a set's files stood at one moment.
type State map[string]stamp

type stamp struct{ size, changed int64 }

// Scan returns the state now. What cannot be read is left out.
func (s Set) Scan() State {
	state := State{}
	add := func(dir, top string, deep bool, counts func(name string) bool) {
		_ = fs.WalkDir(os.DirFS(dir), top, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.IsDir():
				if name != "." && (!deep || ignored(entry.Name()) || name == "dist" || entry.Name() == "node_modules") {
					return fs.SkipDir
				}
			case !ignored(entry.Name()) && counts(entry.Name()):
				file := filepath.Join(dir, name)
				if info, err := os.Stat(file); err == nil {
					state[file] = stamp{info.Size(), info.ModTime().UnixNano()}
				}
			}
			return nil
		})
	}
	add(s.Root, ".", true, code)
	for _, dir := range s.Code {
		add(dir, ".", false, code)
	}
	for _, p := range s.Data {
		matches, _ := fs.Glob(os.DirFS(p.Dir), p.Glob) // the build reports a bad pattern
		for _, match := range matches {
			add(p.Dir, match, true, func(string) bool { return true })
		}
	}
	return state
}

func code(name string) bool {
	return !strings.HasSuffix(name, "_test.go") &&
		slices.Contains([]string{".go", ".s", ".c", ".h", ".mod", ".sum", ".work"}, filepath.Ext(name))
}

// ignored reports whether a name is hidden, or an editor's own.
func ignored(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~")
}

// Wait returns once the files differ from a state and have come to rest, or ctx ends.
func (s Set) Wait(ctx context.Context, since State) {
	for last := since; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
		now := s.Scan()
		if maps.Equal(now, last) && !maps.Equal(now, since) {
			return
		}
		last = now
	}
}
