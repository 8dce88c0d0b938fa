// Package folder writes sets of files without harming what else is there.
package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Files holds contents by slash-separated name.
type Files map[string][]byte

// Names returns the names in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// manifest lists what Sync wrote in a folder, and so may replace.
const manifest = ".troupe-files"

// Create writes files of which none exists yet. If it cannot write all, it leaves none.
func (f Files) Create(dir string) (err error) {
	if err := f.vacant(dir, nil); err != nil {
		return err
	}
	var written []string
	defer func() {
		if err != nil {
			remove(dir, written)
		}
	}()
	for _, name := range f.Names() {
		place := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(place), 0o777); err != nil {
			return err
		}
		file, err := os.OpenFile(place, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		written = append(written, name)
		_, err = file.Write(f[name])
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// Sync writes the files in place of those of the last Sync there. It touches no others.
func (f Files) Sync(dir string) error {
	list, err := os.ReadFile(filepath.Join(dir, manifest))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	old := strings.FieldsFunc(string(list), func(r rune) bool { return r == '\n' || r == '\r' })
	old = append(slices.DeleteFunc(old, func(name string) bool { return !filepath.IsLocal(name) }), manifest)
	if err := f.vacant(dir, old); err != nil {
		return err
	}
	remove(dir, old)
	all := maps.Clone(f)
	all[manifest] = []byte(strings.Join(f.Names(), "\n") + "\n")
	return all.Create(dir)
}

func (f Files) vacant(dir string, ours []string) error {
	var taken []string
	for _, name := range f.Names() {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !slices.Contains(ours, name) {
			taken = append(taken, name)
		}
	}
	if len(taken) > 5 {
		taken = append(taken[:4], fmt.Sprintf("and %d more", len(taken)-4))
	}
	if len(taken) > 0 {
		return fmt.Errorf("%s already has %s: nothing was written; move what is in the way, or name another folder", dir, strings.Join(taken, ", "))
	}
	return nil
}

// remove deletes files, and the folders below dir that this empties.
func remove(dir string, names []string) {
	for _, name := range names {
		for name != "." && os.Remove(filepath.Join(dir, name)) == nil {
			name = filepath.Dir(name)
			// A link to a folder would go even if the folder is not empty.
			if info, err := os.Lstat(filepath.Join(dir, name)); err != nil || !info.IsDir() {
				break
			}
		}
	}
}

// Read returns the regular files of a tree.
func Read(tree fs.FS) (Files, error) {
	files := Files{}
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
	return files, err
}
