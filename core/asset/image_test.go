package asset_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
)

func TestSpellingsOfOnePathAreOneImage(t *testing.T) {
	for _, path := range []string{`./art\hero.png`, "/art//hero.png", "maps/../art/hero.png"} {
		faulttest.Equal(t, asset.ImageFile(path), asset.ImageFile("art/hero.png"))
		faulttest.Equal(t, asset.ImageFile(path).Name(), "art/hero.png")
	}
	faulttest.Panics(t, fault.InvalidValue, func() { asset.ImageFile("") })
}

func TestImageInMemoryIsAPremultipliedCopyKnownByItsContent(t *testing.T) {
	src := image.NewNRGBA(image.Rect(5, 5, 7, 6))
	src.SetNRGBA(6, 5, color.NRGBA{R: 255, A: 128})
	before, twin := asset.ImageOf("a", src), asset.ImageOf("a", src)
	src.SetNRGBA(6, 5, color.NRGBA{})
	faulttest.Equal(t, before.Size(), image.Pt(2, 1))
	faulttest.Equal(t, before.Pixels().RGBAAt(1, 0), color.RGBA{R: 128, A: 128})
	text := func(i asset.Image) string {
		b, err := i.MarshalText()
		faulttest.OK(t, err)
		return string(b)
	}
	faulttest.Equal(t, text(before), text(twin))
	faulttest.Equal(t, text(before) == text(asset.ImageOf("a", src)), false)
}

func TestEachCanvasIsANewImage(t *testing.T) {
	a := asset.Canvas("map", 4, 2)
	faulttest.Equal(t, a == asset.Canvas("map", 4, 2), false)
	faulttest.Equal(t, [3]bool{a.IsCanvas(), a.IsZero(), asset.Image{}.IsZero()}, [3]bool{true, false, true})
	faulttest.Panics(t, fault.InvalidValue, func() { asset.Canvas("map", 0, 2) })
}
