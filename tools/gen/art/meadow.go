package main

import "image/color"

// meadowGround has 16x16 tiles, sixteen to a row: grass, cave floor and rock; cave
// roof by its open sides; then path, shade, moss and four frames of water, each by
// the corners that it covers. The tileset ground.tsx describes them.
func meadowGround() canvas {
	var tiles []canvas
	for kind := range 6 {
		tiles = append(tiles, turf(kind))
	}
	for kind := range 3 {
		tiles = append(tiles, caveFloor(kind))
	}
	lip, foot, darkFoot := rockFace(sand, 0), rockFace(sand, 2), rockFace(gloom, 2)
	for x := range 16 {
		hang, tuft := 3+hash(x/2, 0, 1)%4, 15-hash(x, 0, 2)%3
		lip.rect(x, 0, 1, hang+3, shadow)
		lip.rect(x, 0, 1, hang+1, grass[0])
		lip.rect(x, 0, 1, hang-1, grass[2])
		foot.rect(x, tuft-5, 1, 16, shadow)
		foot.rect(x, tuft, 1, 16, grass[0])
		darkFoot.rect(x, tuft-3, 1, 16, shadow)
		darkFoot.dot(x, 15, ink)
	}
	tiles = append(tiles, lip, rockFace(sand, 1), rockFace(sand, 3), foot, rockFace(gloom, 0), rockFace(gloom, 1), darkFoot)
	for open := range 16 {
		tiles = append(tiles, caveRoof(open))
	}
	for _, paint := range []painter{path, tint(shade), tint(moss), pool(0), pool(1), pool(2), pool(3)} {
		for corners := range 16 {
			tiles = append(tiles, patch(corners, paint))
		}
	}
	return sheet(16, tiles...)
}

var (
	gloom       = shades(0x1e1b3d, 0x2d2755, 0x3e3d6c, 0x55558a, 0x7478a8)
	shade, moss = color.NRGBA{0x2c, 0x6b, 0x4b, 60}, color.NRGBA{0x2f, 0xb3, 0xa8, 44}
)

func turf(kind int) canvas {
	c := newCanvas(16, 16)
	c.rect(0, 0, 16, 16, mix(grass[2], grass[3], 60))
	x, y := 2+hash(kind, 0, 1)%8, 2+hash(kind, 1, 1)%9
	switch kind {
	case 1, 2:
		c.stencil(x, y, grass, "1.1", ".1.")
	case 3:
		c.stencil(x, y, grass, "4..", "4.4", "1.1")
	case 4:
		c.stencil(x, y, cream, ".4.", "4.4", ".4.")
		c.dot(x+1, y+1, gold[2])
	case 5:
		c.stencil(x, y, gold, "3....", "....3", ".3...")
	}
	return c
}

func caveFloor(kind int) canvas {
	c := newCanvas(16, 16)
	c.rect(0, 0, 16, 16, mix(gloom[2], gloom[3], 45))
	c.stencil(2+kind*3, 9-kind*3, gloom, [][]string{{}, {".43.", "3332", ".11.", "", "......3", "......1"}, {"22...", "..22.", "..2.22"}}[kind]...)
	return c
}

// rockFace is boulders in courses, which join up with any other rockFace.
func rockFace(r ramp, salt int) canvas {
	c := newCanvas(16, 16)
	dull := ramp{mix(r[0], wood[0], 55), mix(r[0], wood[0], 20), r[0], r[1], r[2]}
	if r == gloom {
		dull = r
	}
	c.rect(0, 0, 16, 16, dull[0])
	for _, x := range []int{0, 16} {
		c.ball(x, 12, 5, 4, dull, 0)
	}
	c.ball(8, 11+salt%2, 4, 4, dull, 100)
	c.ball(4+salt%2, 4, 5, 4, dull, 100)
	c.ball(12, 4, 4, 4+salt/2, dull, 100)
	return c
}

// caveRoof has a lit rim on its open sides: 1 above, 2 right, 4 below, 8 left.
func caveRoof(open int) canvas {
	c := newCanvas(16, 16)
	for x, y := range c.pixels() {
		near := 16
		for side, far := range [...]int{y, 15 - x, 15 - y, x} {
			if open>>side&1 != 0 {
				near = min(near, far+hash(x/3, y/3, side)%2)
			}
		}
		c.dot(x, y, [...]color.NRGBA{gloom[3], gloom[4], gloom[2], gloom[1], gloom[0], gloom[0], night[0]}[min(near, 6)])
	}
	return c
}

// painter colours a pixel of a patch by its depth: under 0 outside, and up to 180.
type painter func(x, y, depth int) color.NRGBA

// patch covers some corners of a tile: 1 top left, 2 top right, 4 bottom left and
// 8 bottom right.
func patch(corners int, paint painter) canvas {
	c := newCanvas(16, 16)
	for x, y := range c.pixels() {
		u, v, weight := 2*x+1, 2*y+1, 0
		for corner, share := range [...]int{(32 - u) * (32 - v), u * (32 - v), (32 - u) * v, u * v} {
			weight += corners >> corner & 1 * share
		}
		wobble := [...]int{0, 6, 10, 6, 0, -6, -10, -6}
		c.dot(x, y, paint(x, y, weight/4-76+(wobble[x/2]+wobble[(y/2+3)%8])/2))
	}
	return c
}

func path(x, y, depth int) color.NRGBA {
	switch {
	case depth < 20:
		return color.NRGBA{}
	case depth < 36:
		return grass[1]
	case depth < 62:
		return sand[1]
	case depth < 110+hash(x/2, y, 1)%50, hash(x/2, y, 2)%23 == 0:
		return sand[2]
	}
	return sand[3]
}

func tint(with color.NRGBA) painter {
	return func(x, y, depth int) color.NRGBA {
		if depth < hash(x, y/2, 1)%70 {
			return color.NRGBA{}
		}
		return with
	}
}

func pool(beat int) painter {
	return func(x, y, depth int) color.NRGBA {
		lap := [...]int{0, 8, 16, 8}[beat]
		switch along := (x + y/8*7 + 16 - lap/8) % 16; {
		case depth < -42:
			return color.NRGBA{}
		case depth < -26:
			return shadow
		case depth < -4:
			return sand[1]
		case depth < 12+lap:
			return water[4]
		case depth < 70+lap+(x+y)%2*24:
			return water[3]
		case y%8 == 3 && along > 3 && along < 7+(beat+y/8*2)%4:
			return mix(water[2], water[3], 70)
		}
		return water[2]
	}
}
