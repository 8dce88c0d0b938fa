// Package tilemap has grids of pictures: a [Map] is a component whose cells each
// hold a [Tile] of a [Tileset], placed by a [Layout]. A [Backdrop] is one picture
// that scrolls and repeats behind them. It draws nothing: a renderer reads these.
package tilemap

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// Tile is what a cell holds: Empty, or an ID of the map's tileset joined with
// any of the flags, as in wall|tilemap.FlipX. Zero is an ordinary ID.
type Tile uint32

const (
	// Empty is no tile.
	Empty Tile = 1<<27 - 1
	// MaxID is the highest ID.
	MaxID = Empty - 1
)

// The flags, in the order that they act on a tile's picture.
const (
	FlipDiagonal Tile = 1 << (27 + iota) // swaps its X and Y, and so its width and height
	FlipX                                // mirrors left and right
	FlipY                                // mirrors top and bottom
	Turn60                               // turns it clockwise about its middle, for hexagons
	Turn120                              // the same, twice as far; with Turn60, a half turn
)

// ID returns the tile without its flags.
func (t Tile) ID() Tile { return t & Empty }

// orient applies the tile's flags to a displacement.
func (t Tile) orient(v geom.Vec2) geom.Vec2 {
	if t&FlipDiagonal != 0 {
		v.X, v.Y = v.Y, v.X
	}
	if t&FlipX != 0 {
		v.X = -v.X
	}
	if t&FlipY != 0 {
		v.Y = -v.Y
	}
	switch t & (Turn60 | Turn120) {
	case Turn60:
		return v.Rotate(math.Pi / 3)
	case Turn120:
		return v.Rotate(2 * math.Pi / 3)
	case Turn60 | Turn120:
		return v.Scale(-1)
	}
	return v
}
