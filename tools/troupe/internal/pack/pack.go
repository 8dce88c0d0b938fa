// Package pack writes a checkout's modules as a folder that GOPROXY can name.
package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/troupe2d/troupe/tools/troupe/internal/checkout"
	"github.com/troupe2d/troupe/tools/troupe/internal/folder"
)

// CheckVersion says why Troupe's modules cannot have a version, or returns nil.
func CheckVersion(version string) error {
	if version == "" || semver.Canonical(version) != version {
		return fmt.Errorf("%q is not a version: want one such as v0.1.0 or v0.2.0-beta.1", version)
	}
	if module.CheckPathMajor(version, "") != nil {
		return fmt.Errorf("%s needs other module paths: want a version that starts with v0 or v1", version)
	}
	return nil
}

// Write adds a version of every module to dir, and returns their number. It refuses
// to change a version that is there, since go.sum files remember its contents.
func Write(from checkout.Checkout, version, dir string) (int, error) {
	modules, err := from.Modules()
	if err != nil {
		return 0, err
	}
	names, err := from.Files()
	if err != nil {
		return 0, err
	}
	escaped, err := module.EscapeVersion(version)
	if err != nil {
		return 0, err
	}
	files := folder.Files{}
	for _, name := range modules {
		contents, err := read(from, name, names)
		if err != nil {
			return 0, err
		}
		if contents["go.mod"], err = rewrite(name+"/go.mod", contents["go.mod"], version, modules); err != nil {
			return 0, err
		}
		archive, err := zipUp(module.Version{Path: checkout.Prefix + name, Version: version}, contents)
		if err != nil {
			return 0, fmt.Errorf("%s: %w", name, err)
		}
		stem := checkout.Prefix + name + "/@v/" + escaped
		switch old, err := os.ReadFile(filepath.Join(dir, stem+".zip")); {
		case errors.Is(err, fs.ErrNotExist):
			files[stem+".mod"], files[stem+".zip"], files[stem+".info"] = contents["go.mod"], archive, info(version)
		case err != nil:
			return 0, err
		case !bytes.Equal(old, archive):
			return 0, fmt.Errorf("%s already has %s of %s, with other contents: nothing was written; pick a new version", dir, version, name)
		}
	}
	if err := files.Create(dir); err != nil {
		return 0, err
	}
	for _, name := range modules {
		if err := index(filepath.Join(dir, checkout.Prefix+name)); err != nil {
			return 0, err
		}
	}
	return len(modules), nil
}

// read returns the files under a module's folder, with the repository's licence.
func read(from checkout.Checkout, name string, all []string) (folder.Files, error) {
	files := folder.Files{}
	if licence, err := os.ReadFile(from.Path("LICENSE")); err == nil {
		files["LICENSE"] = licence
	}
	for _, file := range all {
		if inside, ok := strings.CutPrefix(file, name+"/"); ok {
			var err error
			if files[inside], err = os.ReadFile(from.Path(file)); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// rewrite makes a go.mod require its siblings at a version, and replace nothing.
func rewrite(name string, text []byte, version string, modules []string) ([]byte, error) {
	file, err := modfile.Parse(name, text, nil)
	if err != nil {
		return nil, err
	}
	for _, r := range slices.Clone(file.Require) {
		if sibling, ok := strings.CutPrefix(r.Mod.Path, checkout.Prefix); ok {
			if !slices.Contains(modules, sibling) {
				return nil, fmt.Errorf("%s requires %s, which is not in go.work", name, r.Mod.Path)
			}
			err = errors.Join(err, file.AddRequire(r.Mod.Path, version))
		}
	}
	for _, r := range slices.Clone(file.Replace) {
		if !strings.HasPrefix(r.Old.Path, checkout.Prefix) {
			return nil, fmt.Errorf("%s replaces %s, which a package cannot do", name, r.Old.Path)
		}
		err = errors.Join(err, file.DropReplace(r.Old.Path, r.Old.Version))
	}
	file.Cleanup()
	return modfile.Format(file.Syntax), err
}

func info(version string) []byte {
	when, err := module.PseudoVersionTime(version)
	if err != nil {
		when = time.Now().UTC().Truncate(time.Second)
	}
	text, _ := json.Marshal(struct { // which cannot fail
		Version string
		Time    time.Time
	}{version, when})
	return text
}

// index writes the two files that say which versions of a module its folder has.
func index(dir string) error {
	entries, err := os.ReadDir(filepath.Join(dir, "@v"))
	if err != nil {
		return err
	}
	stems := map[string]string{}
	for _, entry := range entries {
		stem := strings.TrimSuffix(entry.Name(), ".info")
		if version, err := module.UnescapeVersion(stem); err == nil && path.Ext(entry.Name()) == ".info" {
			stems[version] = stem
		}
	}
	versions := slices.SortedFunc(maps.Keys(stems), semver.Compare)
	if len(versions) == 0 {
		return fmt.Errorf("%s has a .zip with no .info: delete it, and pack again", filepath.Join(dir, "@v"))
	}
	latest, err := os.ReadFile(filepath.Join(dir, "@v", stems[versions[len(versions)-1]]+".info"))
	if err != nil {
		return err
	}
	list := strings.Join(slices.DeleteFunc(versions, module.IsPseudoVersion), "\n") + "\n"
	return errors.Join(
		os.WriteFile(filepath.Join(dir, "@v", "list"), []byte(list), 0o666),
		os.WriteFile(filepath.Join(dir, "@latest"), latest, 0o666),
	)
}

// URL returns a folder as GOPROXY names it.
func URL(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}
	return strings.ReplaceAll(address.String(), ",", "%2C") // which parts GOPROXY's entries
}
