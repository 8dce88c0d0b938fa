package asset_test

import (
	"image/color"
	"testing"

	"github.com/troupe2d/troupe/core/asset"
)

func TestColorKeyMakesAnotherImageOfTheSameFile(t *testing.T) {
	plain := asset.ImageFile("tiles.png")
	black := plain.WithColorKey(color.NRGBA{})
	if key, ok := black.ColorKey(); !ok || key != (color.NRGBA{A: 255}) || black.Name() != "tiles.png" {
		t.Errorf("the key of %q is %v, %v", black.Name(), key, ok)
	}
	if _, ok := plain.ColorKey(); ok || black == plain || black != plain.WithColorKey(color.NRGBA{A: 9}) {
		t.Error("images must be equal just when their files and keys are")
	}
	plainText, _ := plain.MarshalText()
	blackText, _ := black.MarshalText()
	if string(plainText) == string(blackText) {
		t.Error("the key does not reach the checksum")
	}
}
