package main

// ground is the garden's floor. Package garden knows where its lane, beds and
// pond lie.
func ground() canvas {
	c := newCanvas(640, 416)
	for x, y := range c.pixels() {
		patch := (3*noise(x, 2*y, 56, 1)+noise(x, 2*y, 11, 2))/4 + hash(x, y/2, 3)%15
		c.dot(x, y, grass[min(max((patch-30)/68+1, 1), 3)])
	}
	for i := range 1100 {
		x, y := hash(i, 0, 4)%640, hash(i, 1, 4)%416
		switch i % 14 {
		case 0:
			c.stencil(x, y, cream, ".4.", "4.4", ".4.")
			c.dot(x+1, y+1, gold[2])
		case 1:
			c.stencil(x, y, gold, "3..", "..3")
		case 2, 3, 4, 5:
			c.stencil(x, y, grass, "4..", "4.4", "1.1")
		case 6, 7, 8:
			c.stencil(x, y, grass, "..0..", "0.0.0", ".0.0.")
		default:
			c.stencil(x, y, grass, "1.1", ".1.")
		}
	}
	lanes(c)
	pond(c)
	for _, top := range []int{158, 180} {
		c.rect(178, top+16, 94, 2, shadow)
		c.slab(176, top, 94, 16, wood, 3)
		for x, y := range area(178, top+2, 90, 11) {
			c.dot(x, y, wood[min(hash(x/2, y, 5)%5, y-top-2, 1)])
		}
	}
	return c
}

func lanes(c canvas) {
	depth := func(x, y int) int { // pixels inside the edge
		across := 12 - abs(y-224-noise(x, 0, 90, 6)/9)
		up := min(11-abs(x-320), y-130, 240-y)
		return max(across, up) + noise(x, y, 5, 7)/64 - 1
	}
	for x, y := range c.pixels() {
		switch d := depth(x, y); {
		case d == 0:
			c.dot(x, y, grass[1])
		case d > 0 && depth(x, y-1) <= 0:
			c.dot(x, y, sand[0])
		case d > 0 && d < 3:
			c.dot(x, y, sand[1])
		case d > 0:
			c.dot(x, y, sand[2+noise(x, 2*y, 9, 8)/150])
		}
	}
	for x, y := range c.pixels() {
		if depth(x, y) > 4 && hash(x, y, 9)%110 == 0 {
			c.stencil(x, y, sand, "44", "11")
		}
	}
	for i, y := 0, 146; y < 216; i, y = i+1, y+12 {
		c.ball(318+i%2*4, y+1, 6, 3, ramp{sand[0], sand[0], sand[0], sand[0], sand[0]}, 0)
		c.ball(318+i%2*4, y, 6, 3, ramp{stone[2], stone[2], stone[3], stone[3], stone[4]}, 0)
	}
}

func pond(c canvas) {
	far := func(x, y int) int { return reach(x, y, 432, 304, 60, 32) + noise(x, y, 16, 10) - 128 }
	for x, y := range area(350, 260, 164, 90) {
		switch d := far(x, y); {
		case d > 1200:
		case d > 1130:
			c.dot(x, y, grass[0])
		case d > 950:
			c.dot(x, y, sand[2])
		case far(x, y-3) > 950:
			c.dot(x, y, sand[0])
		case far(x, y-5) > 950:
			c.dot(x, y, water[1])
		case d > 890:
			c.dot(x, y, water[4])
		default:
			c.dot(x, y, water.at(1+(d+(x+y)%2*50)/340))
		}
	}
	for _, at := range [][2]int{{398, 300}, {409, 312}, {455, 290}, {462, 312}} {
		c.stencil(at[0], at[1], leaf, "..3333..", ".33443..", "3333.332", ".222222.", "..0000..")
	}
	c.stencil(457, 288, blossom, "4.4.", "3433", ".22.")
}
