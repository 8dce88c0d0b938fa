package ebiten

import (
	"image/color"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/troupe2d/troupe/rendererport"
)

func TestSpritesGiveTheVerticesOfTheirTriangles(t *testing.T) {
	type point = rendererport.Point
	batch := rendererport.Batch{Sprites: []rendererport.Sprite{{}, {
		Origin: point{X: 1, Y: 2}, Across: point{X: 30, Y: 4}, Down: point{X: -5, Y: 60},
		From: point{X: 9, Y: 8}, To: point{X: 7, Y: 16}, Tint: color.RGBA{R: 51, G: 102, B: 0, A: 255},
	}}}
	got, want := make([]ebiten.Vertex, 8), make([]ebiten.Vertex, 8)
	spriteVertices(got, batch.Sprites)
	vertices, _ := new(rendererport.Triangles).Of(&batch)
	triangleVertices(want, vertices)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if last := (ebiten.Vertex{DstX: 26, DstY: 66, SrcX: 7, SrcY: 16, ColorR: 0.2, ColorG: 0.4, ColorA: 1}); got[7] != last {
		t.Errorf("the last corner is %v, want %v", got[7], last)
	}
}
