//go:build !js

package ebiten

import (
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/rendererport"
)

// Storage implements port.Storer, in the user's configuration folder.
func (h *Host) Storage(game string) port.Storage { return rendererport.UserStorage(game) }
