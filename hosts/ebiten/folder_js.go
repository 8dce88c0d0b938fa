package ebiten

import (
	"io/fs"

	"github.com/troupe2d/troupe/hosts/ebiten/internal/web"
)

func (f *Folder) open(name string) (fs.File, error) {
	return web.Fetch(f.path, name, func(loaded, total int64) {
		f.total.Add(total)
		f.loaded.Add(loaded)
	})
}
