package ebiten

import (
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/ebiten/internal/web"
)

// Storage implements [port.Storer], in the IndexedDB of the page's origin.
func (*Host) Storage(game string) port.Storage { return web.Storage(game) }
