package project

import (
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/troupe2d/troupe/tools/troupe/internal/checkout"
)

// Source is the Troupe that a game depends on. One field is set.
type Source struct {
	// Version is that of a package, or of a commit at a git URL.
	Version  string
	Checkout checkout.Checkout
}

// OwnSource returns the Troupe that this program came from.
func OwnSource() (Source, error) {
	// A build in a checkout may be stamped with a version too, but has no sum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" && info.Main.Replace == nil {
		return Source{Version: info.Main.Version}, nil
	}
	if c, ok := checkout.Own(); ok {
		return Source{Checkout: c}, nil
	}
	c, err := checkout.Find()
	return Source{Checkout: c}, err
}

func (s Source) String() string {
	if s.Version != "" {
		return "Troupe " + s.Version
	}
	return "the Troupe in " + string(s.Checkout)
}

// seenFrom returns a module's folder as a replace in dir names it. That is relative
// for a neighbour, so that the two can be moved, or cloned side by side elsewhere.
func (s Source) seenFrom(dir, module string) string {
	root, errRoot := filepath.EvalSymlinks(string(s.Checkout))
	actual, errDir := filepath.EvalSymlinks(filepath.Dir(dir))
	link, _ := filepath.EvalSymlinks(dir)
	// Through a link, ".." depends on the way that one came.
	direct := errRoot == nil && errDir == nil && actual == filepath.Dir(dir) && (link == "" || link == dir)
	if direct && (filepath.Dir(root) == actual || strings.HasPrefix(dir, root+string(filepath.Separator))) {
		if relative, err := filepath.Rel(dir, filepath.Join(root, module)); err == nil {
			return filepath.ToSlash(relative)
		}
	}
	return filepath.ToSlash(s.Checkout.Path(module))
}
