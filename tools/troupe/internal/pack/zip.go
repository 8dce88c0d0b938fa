package pack

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"time"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/troupe2d/troupe/tools/troupe/internal/folder"
)

// zipUp returns a module's archive, which leaves out the modules nested in it. The
// same files give the same bytes.
func zipUp(m module.Version, files folder.Files) ([]byte, error) {
	var entries []zip.File
	for _, name := range files.Names() {
		entries = append(entries, entry{name, files[name]})
	}
	var archive bytes.Buffer
	err := zip.Create(&archive, m, entries)
	return archive.Bytes(), err
}

// entry is a file in memory, and its own fs.FileInfo.
type entry struct {
	name string
	data []byte
}

func (e entry) Path() string                 { return e.name }
func (e entry) Lstat() (fs.FileInfo, error)  { return e, nil }
func (e entry) Open() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(e.data)), nil }
func (e entry) Name() string                 { return path.Base(e.name) }
func (e entry) Size() int64                  { return int64(len(e.data)) }
func (e entry) Mode() fs.FileMode            { return 0o644 }
func (e entry) ModTime() time.Time           { return time.Time{} }
func (e entry) IsDir() bool                  { return false }
func (e entry) Sys() any                     { return nil }
