package main

// props is what stands still, in 48x64 frames with the foot at (24, 58).
func props() canvas {
	return sheet(5, tree(leaf), tree(blossom), pine(), bush(), rock(), fence(), hive(), table(), bed(), shelves())
}

func tree(crown ramp) canvas {
	c := newCanvas(48, 64)
	c.slab(21, 36, 7, 22, wood, 2)
	c.stencil(18, 54, wood, "...3221211...", "..332212111..", ".33221221110.", "3221.111..100")
	c.rect(21, 40, 7, 6, wood[0])
	for _, b := range [][4]int{{24, 31, 15, 11}, {12, 29, 9, 9}, {36, 29, 9, 9}, {15, 18, 10, 9}, {33, 19, 10, 9}, {24, 12, 11, 9}, {23, 26, 11, 9}} {
		c.ball(b[0], b[1], b[2], b[3], crown, 260)
	}
	return c.outlined().grounded(25, 57, 18, 6)
}

func pine() canvas {
	c := newCanvas(48, 64)
	c.slab(22, 46, 5, 12, wood, 1)
	for tier := 3; tier >= 0; tier-- {
		top, rows := 2+tier*9, 15+tier*2
		for x, y := range area(4, top, 40, rows) {
			half, down := 1+(y-top)*(8+tier*3)/rows+tier, y-top
			if abs(x-24) > half || down > rows-1-hash(x/2, tier, 1)%3-abs(x-24)/6 {
				continue
			}
			level := 2 - (x-24+hash(x, y/3, 2)%5-2)*2/(half+2)
			if tier > 0 && down < 8 {
				level--
			} else if down > rows-6 && x < 26 && hash(x, y/2, 3)%3 == 0 {
				level++
			}
			c.dot(x, y, needle.at(level))
		}
	}
	return c.outlined().grounded(25, 57, 15, 5)
}

func bush() canvas {
	c := newCanvas(48, 64)
	for _, b := range [][2]int{{24, 48}, {18, 53}, {30, 53}} {
		c.ball(b[0], b[1], 7, 6, leaf, 260)
	}
	for _, b := range [][2]int{{17, 52}, {23, 46}, {28, 53}, {32, 50}, {22, 54}} {
		c.stencil(b[0], b[1], red, "43", "21")
	}
	return c.outlined().grounded(25, 58, 15, 4)
}

func rock() canvas {
	c := newCanvas(48, 64)
	c.ball(23, 53, 8, 6, stone, 120)
	c.ball(30, 56, 4, 3, stone, 120)
	c.stencil(18, 48, grass, "..343", "3332.", "21...")
	return c.outlined().grounded(25, 58, 12, 3)
}

// fence joins up with copies of itself 16 pixels apart.
func fence() canvas {
	c := newCanvas(48, 64)
	for _, y := range []int{48, 53} {
		c.rect(0, y, 48, 1, cream[2])
		c.rect(0, y+1, 48, 1, cream[0])
	}
	for _, x := range []int{18, 26} {
		c.slab(x, 45, 4, 13, cream, 3)
		c.rect(x+1, 44, 2, 1, cream[4])
	}
	c = c.outlined()
	c.rect(16, 59, 16, 2, shadow)
	part := newCanvas(48, 64)
	for x, y := range area(16, 0, 16, 64) {
		part.dot(x, y, c.NRGBAAt(x, y))
	}
	return part
}

func hive() canvas {
	c := newCanvas(48, 64)
	c.slab(18, 53, 3, 5, wood, 2)
	c.slab(27, 53, 3, 5, wood, 2)
	for i, half := range []int{7, 7, 6, 4} {
		c.ball(24, 49-3*i, half, 3, gold, 0)
	}
	c.slab(16, 51, 16, 3, wood, 3)
	c.stencil(22, 48, gold, ".##.", "####", "####")
	return c.outlined().grounded(25, 58, 11, 3)
}

func table() canvas {
	c := newCanvas(48, 64)
	c.slab(10, 48, 4, 10, wood, 1)
	c.slab(34, 48, 4, 10, wood, 1)
	c.slab(8, 47, 32, 4, wood, 2)
	c.slab(7, 34, 34, 14, wood, 3)
	c.slab(17, 34, 14, 17, cream, 3)
	c.ball(24, 38, 4, 4, blue, 0)
	c.stencil(21, 30, leaf, "......", "......", ".2..2.", "..22..", "..12..")
	c.stencil(20, 28, red, ".3...4.", "343.342", ".2...2.")
	c.ball(35, 41, 3, 2, orange, 0)
	return c.outlined().grounded(24, 57, 19, 4)
}

func bed() canvas {
	c := newCanvas(48, 64)
	c.slab(11, 16, 26, 12, wood, 2)
	c.slab(12, 24, 24, 30, cream, 2)
	c.slab(16, 24, 16, 7, cream, 4)
	for x, y := range area(12, 34, 24, 20) {
		c.dot(x, y, teal[1+(x/4+(y+2)/4)%2])
	}
	c.slab(12, 33, 24, 4, teal, 3)
	c.slab(11, 51, 26, 7, wood, 2)
	return c.outlined().grounded(25, 57, 16, 4)
}

func shelves() canvas {
	c := newCanvas(48, 64)
	c.slab(9, 22, 30, 36, wood, 2)
	for row := range 3 {
		top := 25 + row*11
		c.rect(11, top, 26, 9, wood[0])
		for i := range 8 {
			if h := hash(i, row, 1); h%7 != 0 {
				c.slab(12+i*3, top+1+h%3, 3, 8-h%3, []ramp{red, teal, gold, blue, cream}[h/7%5], 2)
			}
		}
	}
	return c.outlined().grounded(25, 58, 17, 3)
}
