package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
)

// blob returns a shaded, translucent picture that differs with its number.
func blob(number, side int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			u, v := float64(x)/float64(side), float64(y)/float64(side)
			img.Set(x, y, color.NRGBA{
				R: uint8(number*53%156 + int(100*u)), G: uint8(number*91%156 + int(100*v)), B: uint8(number * 37),
				A: uint8(230 - 200*math.Hypot(u-0.5, v-0.5)),
			})
		}
	}
	return img
}

// samePicture allows 6 on each channel, and 0.5% of pixels beyond that.
func samePicture(a, b *image.RGBA) error {
	if a.Rect != b.Rect {
		return fmt.Errorf("the pictures are %v and %v", a.Rect, b.Rect)
	}
	outliers := 0
	for i := 0; i < len(a.Pix); i += 4 {
		for c := i; c < i+4; c++ {
			if max(a.Pix[c], b.Pix[c])-min(a.Pix[c], b.Pix[c]) > 6 {
				outliers++
				break
			}
		}
	}
	if pixels := len(a.Pix) / 4; outliers*200 > pixels {
		return fmt.Errorf("%d of %d pixels differ by more than 6", outliers, pixels)
	}
	return nil
}
