package main

// cottage is 112x104, with the foot of its door at (56, 98).
func cottage() canvas {
	c := newCanvas(112, 104)
	for x, y := range area(12, 54, 88, 44) {
		c.dot(x, y, cream[3-noise(x, 2*y, 6, 1)/190])
	}
	bricks(c, 12, 89, 88, 9)
	for _, x := range []int{12, 41, 68, 97} {
		c.slab(x, 54, 3, 35, wood, 2)
	}
	for _, x := range []int{20, 76} {
		window(c, x, 66)
		c.slab(x-2, 81, 20, 5, wood, 2)
		for i := range 6 {
			c.stencil(x-1+i*3, 79, leaf, ".3.", "232")
			c.stencil(x-1+i*3, 78+i%2, []ramp{blossom, gold}[i%2], "43", "2.")
		}
	}
	c.slab(46, 68, 20, 30, wood, 1)
	for i := range 4 {
		c.slab(48+i*4, 70, 4, 28, teal, 1)
	}
	c.stencil(53, 74, gold, ".4433.", "443333", "433332", ".3322.")
	c.stencil(60, 85, gold, "43", "21")
	c.rect(12, 58, 88, 5, shadow)

	for x, y := range area(4, 14, 104, 45) {
		if inset := (58 - y) / 4; x < 4+inset || x >= 108-inset {
			continue
		}
		row, down := (y-14)/5, (y-14)%5
		column, along := (x+row%2*4)/8, (x+row%2*4)%8
		level := 2 + hash(column, row, 2)%5/4
		switch {
		case down == 4 || along == 0 && down > 0:
			level = 1
		case down == 0 && along < 6 && x < 40+hash(column, row, 3)%60:
			level++
		}
		c.dot(x, y, red.at(level))
	}
	c.slab(14, 11, 84, 4, red, 1)
	c.slab(4, 57, 104, 3, wood, 1)
	c.rect(80, 14, 13, 15, shadow)
	bricks(c, 78, 5, 12, 21)
	c.slab(76, 2, 16, 4, stone, 3)
	c = c.outlined()
	c.rect(101, 64, 6, 35, shadow)
	c.rect(14, 99, 93, 3, shadow)
	return c
}

func bricks(c canvas, left, top, w, h int) {
	for x, y := range area(left, top, w, h) {
		row := (y - top) / 4
		along := x - left + row%2*3
		level := 2 + hash(along/7, row, 4)%2
		if (y-top)%4 == 3 || along%7 == 6 {
			level = 1
		}
		c.dot(x, y, stone[level])
	}
}

func window(c canvas, x, y int) {
	c.slab(x, y, 16, 15, wood, 1)
	for _, pane := range [][2]int{{2, 2}, {9, 2}, {2, 8}, {9, 8}} {
		c.stencil(x+pane[0], y+pane[1], water, "22222", "23343", "23433", "24333", "23333")
	}
}

// room is the cottage's inside, 208x160, with its doorway in the middle of the bottom edge.
func room() canvas {
	c := newCanvas(208, 160)
	c.slab(0, 0, 208, 152, wood, 1)
	for x, y := range area(6, 6, 196, 42) {
		c.dot(x, y, cream[2+x/5%2])
	}
	for x := 6; x < 202; x += 7 {
		c.slab(x, 35, 7, 13, teal, 1)
	}
	c.slab(6, 33, 196, 3, wood, 2)
	for x, y := range area(6, 48, 196, 98) {
		row := y / 7
		along := x + hash(row, 0, 1)%40
		shade := mix(wood[2], wood[3], 35+hash(along/40, row, 2)%3*25)
		if y%7 == 6 || along%40 == 0 {
			shade = mix(wood[1], wood[2], 60)
		} else if hash(x/4, y, 3)%17 == 0 {
			shade = mix(wood[2], wood[3], 20)
		}
		c.dot(x, y, shade)
	}
	c.rect(6, 48, 196, 3, shadow)
	c.rect(6, 6, 196, 3, shadow)
	c.rect(6, 9, 3, 137, shadow)
	window(c, 58, 13)
	window(c, 134, 13)
	bricks(c, 86, 6, 36, 48)
	c.slab(83, 26, 42, 4, wood, 2)
	c.rect(94, 36, 20, 18, ink)
	c.rect(96, 34, 16, 2, ink)
	c.slab(84, 53, 40, 5, stone, 2)
	for x, y := range area(60, 68, 88, 52) {
		if d := reach(x, y, 104, 94, 42, 24); d <= 1000 {
			c.dot(x, y, [...]ramp{gold, red, red, red, red, cream, red, gold, red}[d/112][1+d/112%2])
		}
	}
	c.slab(92, 146, 24, 12, sand, 2)
	c.rect(92, 146, 24, 2, shadow)
	return c
}
