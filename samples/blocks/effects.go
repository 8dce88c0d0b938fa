package blocks

import (
	"image"
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
)

var (
	// shards are small copies of a block, which sets their Picture.
	shards = particle.Effect{
		Burst: 4, Shape: particle.Box(cellSize, cellSize), Life: particle.Between(0.5, 0.9),
		Direction: geom.V(0, -1), Spread: 2.4, Speed: particle.Between(40, 130), Gravity: geom.V(0, 380),
		Size: particle.Between(3, 5), Sizes: []float64{1, 1, 0}, Spin: particle.Between(-9, 9), Depth: 1,
	}
	dust = particle.Effect{
		Burst: 6, Shape: particle.Box(cellSize, 0), Life: particle.Between(0.2, 0.45),
		Direction: geom.V(0, -1), Spread: 3, Speed: particle.Between(15, 55), Drag: 5,
		Size: particle.Between(3, 6), Colors: []color.NRGBA{graphics.RGBA(0xd8d0ffb0), {}}, Blend: graphics.Additive, Depth: 1,
	}
)

func middleOf(cell image.Point) geom.Vec2 {
	return wellArea.Min().Add(geom.V(float64(cell.X)+0.5, float64(cell.Y)+0.5).Scale(cellSize))
}

// thud raises dust under a piece that has been dropped.
func (r *round) thud() {
	for _, cell := range r.Piece.cells() {
		if cell.Y == rows-1 || cell.Y >= -1 && r.Well.Get(cell.X, cell.Y+1) != empty {
			particle.Play(r.Scene(), middleOf(cell).Add(geom.V(0, cellSize/2)), dust)
		}
	}
	graphics.MainView(r.Scene()).Shake(1, 0.1)
}

// shatter breaks up the full rows, just before they go.
func (r *round) shatter() {
	blocks := 0
	for cell, s := range r.Well.All() {
		if r.Well.full(cell.Y) {
			effect := shards
			effect.Picture = tileOf(s)
			particle.Play(r.Scene(), middleOf(cell), effect)
			blocks++
		}
	}
	graphics.MainView(r.Scene()).Shake(float64(1+blocks/columns), 0.25)
}
