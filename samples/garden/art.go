package garden

import (
	"embed"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/graphics"
)

//go:embed art
var art embed.FS

// These only name files and frames. The renderer loads what a scene shows.
var (
	groundPicture  = graphics.Whole(asset.ImageFile("art/ground.png"))
	cottagePicture = graphics.Whole(asset.ImageFile("art/cottage.png"))
	roomPicture    = graphics.Whole(asset.ImageFile("art/room.png"))

	propSheet     = graphics.GridSheet(asset.ImageFile("art/props.png"), graphics.Grid{Width: 48, Height: 64})
	gardenerSheet = graphics.GridSheet(asset.ImageFile("art/gardener.png"), graphics.Grid{Width: 20, Height: 28})
	livelySheet   = graphics.GridSheet(asset.ImageFile("art/lively.png"), graphics.Grid{Width: 16, Height: 20})
)

// prop is a frame of propSheet.
type prop int

const (
	oak prop = iota
	cherry
	pine
	bush
	rock
	fence
	hive
	table
	bed
	shelves
)

// The rows of livelySheet.
const (
	poppyRow = iota
	marigoldRow
	asterRow
	henWalkRow
	henPeckRow
	rippleRow
	fireRow
	catRow
)

// upright returns a sprite whose foot, this many pixels down its frame, is on
// the Transform. Sorting by y then compares feet.
func upright(picture graphics.Picture, foot, height float64) *graphics.Renderable {
	return graphics.Sprite(picture).SetLayer(standing).SetPivot(0.5, foot/height)
}
