package ebiten

import (
	"io/fs"
	"sync/atomic"
)

// Folder is a game's files, kept beside the program and not embedded in it, for
// game.Options.Assets. In a browser each is fetched over HTTP when it is first needed.
type Folder struct {
	path          string
	loaded, total atomic.Int64
}

// NewFolder returns the files under path. On the desktop that is relative to the
// working directory. In a browser it is a URL, which may be relative to the page's.
func NewFolder(path string) *Folder { return &Folder{path: path} }

// Open implements [fs.FS]. In a browser it waits for the server's answer, its errors
// name the URL and the status, and a folder cannot be listed.
func (f *Folder) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return f.open(name)
}

// Progress returns the bytes that have come over HTTP, and the bytes in all of the
// files that have begun to. They are equal while none is on its way, and zero on the
// desktop. It may be called from any goroutine.
func (f *Folder) Progress() (loaded, total int64) { return f.loaded.Load(), f.total.Load() }
