package main

import "image/color"

// ramp is one material's shades, from shadow to highlight. Shadows lean towards
// violet and highlights towards yellow, as under a low sun.
type ramp [5]color.NRGBA

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func shades(a, b, c, d, e uint32) ramp { return ramp{rgb(a), rgb(b), rgb(c), rgb(d), rgb(e)} }

// at returns a shade, or the nearest that there is.
func (r ramp) at(level int) color.NRGBA { return r[min(max(level, 0), len(r)-1)] }

var (
	ink    = rgb(0x251d35)
	shadow = color.NRGBA{0x1c, 0x20, 0x48, 72}

	grass   = shades(0x3d7a52, 0x559a55, 0x65aa58, 0x76b85c, 0xa3d272)
	leaf    = shades(0x1f4a47, 0x2c6b4b, 0x43914f, 0x6fb855, 0xb0dc6e)
	needle  = shades(0x1b3544, 0x20504f, 0x2b6f5a, 0x459168, 0x7cba7c)
	sand    = shades(0x96704f, 0xbd9563, 0xd6b479, 0xe3c68c, 0xf3e0ae)
	wood    = shades(0x45293a, 0x6b3f3b, 0x935c41, 0xb87f50, 0xdba86c)
	stone   = shades(0x3e3d5c, 0x5d6079, 0x82889b, 0xa9b0ba, 0xd5dad8)
	cream   = shades(0x9c8489, 0xc7ae9f, 0xe8d5b7, 0xf7ead0, 0xfffbf0)
	skin    = shades(0x9a5650, 0xc97f64, 0xeeaa80, 0xfac79c, 0xffe3c0)
	night   = shades(0x14122b, 0x1e1b3d, 0x2d2755, 0x45356d, 0x6a4583)
	red     = shades(0x5e2440, 0x963044, 0xcc4848, 0xe9735a, 0xfaa883)
	orange  = shades(0x733038, 0xb5532f, 0xe8832f, 0xfaaa4a, 0xffd78a)
	gold    = shades(0x855030, 0xc48a32, 0xf0bf3e, 0xfbdd66, 0xfff6b5)
	teal    = shades(0x1c4a5e, 0x227c83, 0x2fb3a8, 0x66dcc3, 0xbdf7e0)
	water   = shades(0x28497c, 0x326ca3, 0x4191c2, 0x6cbcdb, 0xcdeff2)
	blue    = shades(0x282c66, 0x35489e, 0x4670d4, 0x6d9ff0, 0xb0d4ff)
	violet  = shades(0x3c2663, 0x603a9c, 0x8d57cf, 0xb783ea, 0xe0bdfa)
	blossom = shades(0x70335f, 0xad4f7f, 0xde7b9f, 0xf5a9bb, 0xffdfdf)
)
