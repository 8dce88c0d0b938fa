package sdl

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/troupe2d/troupe/rendererport"
)

func TestTexelsAreNormalisedAndClamped(t *testing.T) {
	got := convert(nil, []rendererport.Vertex{
		{Texel: rendererport.Point{X: 16, Y: 16}},
		{Texel: rendererport.Point{X: 64 + 1.0/256, Y: -1.0 / 256}},
	}, image.Pt(64, 32))
	for i, want := range []sdl.FPoint{{X: 0.25, Y: 0.5}, {X: 1, Y: 0}} {
		if got[i].TexCoord != want {
			t.Errorf("vertex %d samples %v, want %v", i, got[i].TexCoord, want)
		}
	}
}
