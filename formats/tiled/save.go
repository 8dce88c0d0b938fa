package tiled

import "github.com/troupe2d/troupe/core/save"

func init() { save.Provide[tileAnimation]("tiled.TileAnimation") }
