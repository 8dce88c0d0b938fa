package sdl

import "testing"

func TestScaleFollowsXftDPI(t *testing.T) {
	for resources, want := range map[string]float64{
		"":                                   1,
		"Xft.antialias:\t1\nXft.dpi:\t144\n": 1.5,
		"Xft.dpi : 120.0":                    1.25,
		"Xft.dpiX:\t192\nrofi.dpi:\t192\n":   1,
		"Xft.dpi:\t0\n":                      1,
		"Xft.dpi:\tNaN\n":                    1,
	} {
		if got := xftScale(resources); got != want {
			t.Errorf("%q gives %v, want %v", resources, got, want)
		}
	}
}
