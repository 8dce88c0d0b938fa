package main

import (
	"image/color"
	"slices"
)

// meadowThings has 16x32 tiles that stand on their cell, four to a row: two walls,
// a bramble and a boulder; then four frames each of three flowers, a crystal and a
// gem; then the cursor, reeds, toadstools and a stalagmite.
func meadowThings() canvas {
	tall := func() canvas { return newCanvas(16, 32) }
	bramble, boulder := tall(), tall()
	bramble.ball(8, 23, 7, 7, ramp{night[1], violet[0], needle[1], needle[2], needle[3]}, 420)
	for _, at := range [...][2]int{{3, 20}, {9, 18}, {7, 24}, {11, 24}} {
		bramble.stencil(at[0], at[1], violet, "43", "21")
	}
	bramble.stencil(1, 14, wood, "....4....4....", ".4..3...3...4.", "..3........3..", "", "", "", "", "", "4............4")
	boulder.ball(8, 25, 7, 5, stone, 120)
	tiles := []canvas{wall(0), wall(1), bramble.outlined().grounded(8, 29, 8, 3), boulder.outlined().grounded(8, 29, 8, 3)}
	for _, petals := range []ramp{red, gold, violet} {
		for beat := range 4 {
			c := tall()
			c.paste(flower(petals)(beat), 0, 10)
			tiles = append(tiles, c)
		}
	}
	for beat := range 4 {
		c := tall()
		for i, shard := range [...][2]int{{8, 9}, {4, 18}, {12, 16}} {
			c.twin(shard[0], shard[1], teal, append([]string{"4", "43"}, slices.Repeat([]string{[]string{"343", "332"}[min((beat+i)%4, 1)]}, 27-shard[1])...)...)
			c.rect(shard[0]-3, 26, 6, 3, teal[1])
		}
		c.stencil(5+beat%2*4, 10+beat*3, cream, ".4.", "444", ".4.")
		tiles = append(tiles, c.outlined().grounded(8, 29, 8, 3))
	}
	for beat, rise := range []int{0, 1, 2, 1} {
		c := tall()
		c.paste(gem(), 2, 14-rise)
		c = c.grounded(8, 29, 4, 2)
		c.stencil(1+beat%2*10, 12+beat*2, gold, ".4.", "444", ".4.")
		tiles = append(tiles, c)
	}
	cursor, reeds, toadstools, spike := tall(), tall(), tall(), tall()
	corners := []string{"444..........444", "4..............4", "4..............4"}
	cursor.stencil(0, 16, cream, corners...)
	cursor.stencil(0, 29, cream, corners[2], corners[1], corners[0])
	for i, top := range []int{17, 12, 15} {
		reeds.rect(4+i*4, top, 1, 29-top, leaf[2+i%2])
		reeds.slab(3+i*4, top, 2, 5, wood, 2)
	}
	for _, at := range [...][2]int{{5, 19}, {11, 23}} {
		toadstools.twin(at[0], at[1]+3, cream, "3", "3", "3")
		toadstools.twin(at[0], at[1], red, "33", "343", "4332")
	}
	spike.twin(8, 12, gloom, "4", "4", "4", "43", "43", "43", "43", "443", "433", "433", "433", "4332", "4332", "4332", "44332", "43322", "332222")
	return sheet(4, append(tiles, cursor, reeds.outlined(), toadstools.outlined(), spike.outlined().grounded(8, 29, 8, 3))...)
}

func gem() canvas {
	c := newCanvas(12, 12)
	c.twin(6, 2, ramp{red[1], red[2], blossom[2], blossom[3], cream[4]}, "343", "3443", "34433", "22222", "2332", "232", "23", "2")
	return c.outlined()
}

func wall(kind int) canvas {
	c := newCanvas(16, 32)
	bricks(c, 0, 22, 16, 9)
	c.rect(0, 22, 16, 9, shadow)
	c.rect(0, 22, 16, 2, shadow)
	c.rect(0, 31, 16, 1, stone[0])
	c.slab(0, 6, 16, 16, stone, 1)
	c.slab(0, 6, 9+kind*2, 8, stone, 3)
	c.slab(9+kind*2, 6, 7-kind*2, 8, stone, 3)
	c.slab(0, 14, 6, 8, stone, 3)
	c.slab(6, 14, 10, 8, stone, 3)
	if kind == 1 {
		c.stencil(3, 17, leaf, "..343..", "3433332", ".23322.", "..232..", "..2.2..", "..3.1..", "..2....", "..1....")
	}
	return c
}

// caveMouth is 48x64 like the trees, and stands on the foot of a cliff.
func caveMouth() canvas {
	c := newCanvas(48, 64)
	for x, y := range area(8, 28, 32, 33) {
		if far := reach(x, min(y, 48), 24, 48, 13, 16); far <= 1000 {
			c.dot(x, y, night[max(y-52+(x+y)%2*2, 0)/4])
		}
	}
	for _, at := range [...][2]int{{10, 56}, {10, 48}, {12, 40}, {17, 34}} {
		c.ball(at[0], at[1], 4, 5, stone, 60)
		c.ball(48-at[0], at[1], 4, 5, stone, 60)
	}
	c.ball(24, 31, 5, 5, stone, 0)
	c.twin(24, 28, teal, "4", "43", "43", "32", "2")
	return c.outlined()
}

// glow is a white light that fades in rings, to be tinted and added.
func glow(radius int) canvas {
	c := newCanvas(2*radius, 2*radius)
	for x, y := range c.pixels() {
		level := max(0, 1000-reach(x, y, radius, radius, radius, radius)+(x+y)%2*50) / 150
		c.dot(x, y, color.NRGBA{255, 255, 255, uint8(level * (level + 2) * 3)})
	}
	return c
}
