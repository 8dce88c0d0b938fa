//go:build !js

package ebiten

import (
	"cmp"
	"io/fs"
	"os"
)

func (f *Folder) open(name string) (fs.File, error) { return os.DirFS(cmp.Or(f.path, ".")).Open(name) }
