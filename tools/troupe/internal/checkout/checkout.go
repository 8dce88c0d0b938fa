// Package checkout finds and reads a copy of Troupe's repository.
package checkout

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// Prefix begins the path of every module of Troupe. Its folder follows.
const Prefix = "github.com/troupe2d/troupe/"

// Checkout is the absolute path of the repository's root.
type Checkout string

// Open checks that a folder is a checkout.
func Open(dir string) (Checkout, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	text, _ := os.ReadFile(filepath.Join(root, "core", "go.mod"))
	if modfile.ModulePath(text) != Prefix+"core" {
		return "", fmt.Errorf("%s is not a checkout of Troupe: it has no module core", dir)
	}
	return Checkout(root), nil
}

// around returns the checkout that holds a folder.
func around(dir string) (Checkout, bool) {
	for filepath.IsAbs(dir) && dir != filepath.Dir(dir) {
		if c, err := Open(dir); err == nil {
			return c, true
		}
		dir = filepath.Dir(dir)
	}
	return "", false
}

// Own returns the checkout that this program was built from, if it is still there.
func Own() (Checkout, bool) {
	_, source, _, _ := runtime.Caller(0)
	return around(filepath.Dir(source))
}

// Find returns the checkout around the current folder, or else the program's own.
func Find() (Checkout, error) {
	here, _ := os.Getwd()
	if c, ok := around(here); ok {
		return c, nil
	}
	if c, ok := Own(); ok {
		return c, nil
	}
	return "", errors.New("found no checkout of Troupe: run this in one, or name it with -troupe")
}

// Path returns the place of a file, given its slash-separated name.
func (c Checkout) Path(name string) string { return filepath.Join(string(c), filepath.FromSlash(name)) }

// Modules returns the folders of the modules that go.work joins.
func (c Checkout) Modules() ([]string, error) {
	name := c.Path("go.work")
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	work, err := modfile.ParseWork(name, text, nil)
	if err != nil {
		return nil, err
	}
	var folders []string
	for _, use := range work.Use {
		folder := path.Clean(use.Path)
		text, err := os.ReadFile(c.Path(folder + "/go.mod"))
		// Someone's game may have joined the workspace, from anywhere.
		if !filepath.IsLocal(folder) || err == nil && modfile.ModulePath(text) != Prefix+folder {
			continue
		} else if err != nil {
			return nil, err
		}
		folders = append(folders, folder)
	}
	slices.Sort(folders)
	return folders, nil
}

// Files returns the sorted names of the working tree's regular files, committed or
// not, less those that git ignores.
func (c Checkout) Files() ([]string, error) {
	list := c.walk
	if _, err := os.Stat(c.Path(".git")); err == nil {
		list = c.askGit
	}
	names, err := list()
	if err != nil {
		return nil, fmt.Errorf("listing the files of %s: %w", c, err)
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		info, err := os.Lstat(c.Path(name))
		return err != nil || !info.Mode().IsRegular()
	})
	slices.Sort(names)
	return slices.Compact(names), nil
}

func (c Checkout) askGit() ([]string, error) {
	output, err := exec.Command("git", "-C", string(c), "ls-files", "-z", "--cached", "--others", "--exclude-standard").Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = errors.New(strings.TrimSpace(string(exit.Stderr)))
	}
	return strings.Split(string(output), "\x00"), err
}

// walk lists an exported copy, which has no git to say what is a build's output.
func (c Checkout) walk() (names []string, err error) {
	err = fs.WalkDir(os.DirFS(string(c)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (name == "bin" || entry.Name() == "dist") {
			return fs.SkipDir
		}
		names = append(names, name)
		return err
	})
	return names, err
}
