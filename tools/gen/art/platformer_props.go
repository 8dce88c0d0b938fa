package main

// wayside is the platformer's 48x48 props, which stand on their bottom edge.
func wayside() canvas {
	return sheet(5, thicket(leaf), thicket(blossom), lampPost(), fingerPost(), brokenColumn(),
		crystals(teal), crystals(violet), toadstools(), springCap(), raft())
}

// foliage is a clump of leaves, lit from the top right.
func (c canvas) foliage(cx, cy, rx, ry int, r ramp, light int) {
	for col, row := range area(0, 0, rx/2+2, ry*2/3+2) { // from the bottom up, so that leaves hang over those below
		x, y := cx-rx+col*4-row%2*2+hash(col, row, cx)%3-1, cy+ry-row*3+hash(col, row, cy)%3-1
		if reach(x, y, cx, cy, rx, ry) <= 800+hash(col, row, rx)%500 {
			level := light - (reach(x, y, cx+rx/3, cy-ry*2/3, rx, ry)+hash(col, row, ry)%520)/760
			c.stencil(x-3, y-2, ramp{r.at(level - 1), r.at(level)}, "..111..", ".11111.", "1111110", ".101100", ".0.10..", "...0...")
		}
	}
}

// limb is a tapering length of trunk or branch.
func (c canvas) limb(x0, y0, x1, y1, from, to int) {
	steps := max(abs(x1-x0), abs(y1-y0))
	for i := range steps + 1 {
		x, y, thick := x0+(x1-x0)*i/steps, y0+(y1-y0)*i/steps, from+(to-from)*i/steps
		for dx := range thick {
			level := dx * 3 / thick
			if dx == thick-1 {
				level = 3
			} else if hash(dx, y/4, x0)%4 == 0 {
				level = max(level-1, 0)
			}
			c.rect(x-thick/2+dx, y, 1, 2, wood[level])
		}
	}
}

func maple(r ramp, salt int) canvas {
	c := newCanvas(96, 112)
	lean := salt*3 - 6
	for _, clump := range [...][4]int{{48, 42, 30, 17}, {24, 54, 15, 9}, {72, 52, 16, 10}} {
		c.foliage(clump[0], clump[1], clump[2], clump[3], r, 1)
	}
	c.limb(48+lean, 80, 26, 54, 5, 2)
	c.limb(48+lean, 74, 72, 50, 5, 2)
	c.limb(48+lean, 82, 47, 44, 8, 4)
	c.limb(48, 104, 48+lean, 80, 10, 8)
	c.limb(48, 111, 48, 103, 17, 10)
	for i, clump := range [...][4]int{{48, 17, 18, 11}, {29, 28, 16, 10}, {68, 28, 16, 10}, {18, 45, 12, 8}, {78, 44, 12, 8}, {49, 35, 15, 9}, {34, 47, 10, 6}} {
		c.foliage(clump[0]+hash(i, 0, salt)%7-3, clump[1]+hash(i, 1, salt)%5-2, clump[2], clump[3], r, 3+min(clump[0]/36, 1))
	}
	return c
}

func snowyFir() canvas {
	c := newCanvas(96, 112)
	c.limb(48, 111, 48, 80, 8, 5)
	for tier := 5; tier >= 0; tier-- {
		half, top := 9+tier*4, 14+tier*12
		for dx, down := range area(-half, 0, 2*half+1, 24) {
			under := down - abs(dx)*18/half
			if under < 0 || down > 19+hash(dx/2, tier, 1)%5 {
				continue
			}
			shade := needle[min(max(dx+half/2, 0)*2/half, 2)]
			if under < 4+hash(dx/3, tier, 2)%4 || down > 12 && down < 15+hash(dx/3, tier, 3)%3 {
				shade = rgb([...]uint32{0x8fa5d4, 0xe1edfa}[min(max(dx+4, 0), 1)])
			}
			c.dot(48+dx, top+down, shade)
		}
	}
	return c
}

// masonry lays courses of stone wherever inside says.
func (c canvas) masonry(inside func(x, y int) bool) {
	worn := shades(0x372f55, 0x544a70, 0x7a6c8a, 0xa695a3, 0xd8c3b8)
	for x, y := range c.pixels() {
		if !inside(x, y) {
			continue
		}
		u := x + y/7%2*6
		level := 1 + min(hash(u/12, y/7, 2)%3, 1)
		if y%7 == 6 || u%12 == 0 || !inside(x-1, y) {
			level--
		} else if y%7 == 0 || !inside(x+2, y) {
			level++
		}
		if !inside(x+1, y) || !inside(x, y-1) {
			level = 4
		}
		c.dot(x, y, worn[level])
	}
}

func ruinedArch() canvas {
	c := newCanvas(96, 112)
	c.masonry(func(x, y int) bool {
		doorway := abs(2*x-95) < 36 && y >= 72 || reach(x, y, 48, 72, 18, 20) <= 1000
		return !doorway && x >= 16 && x < 80 && y >= 35+max(x-40+y/7%2*6, 0)/12*7
	})
	c.foliage(26, 37, 11, 4, leaf, 3)
	c.foliage(19, 48, 4, 9, leaf, 3)
	c.foliage(76, 107, 8, 5, leaf, 3)
	return c
}

func beaconTower() canvas {
	c := newCanvas(96, 112)
	c.masonry(func(x, y int) bool {
		wide := abs(2*x - 95)
		return y >= 49 && wide < 26+(y-49)/3 || y >= 42 && y < 49 && wide < 40 || y >= 105 && wide < 60
	})
	c.rect(43, 92, 10, 20, night[0])
	c.rect(45, 90, 6, 2, night[0])
	c.rect(46, 62, 4, 9, night[0])
	c.rect(37, 20, 22, 22, night[1])
	for _, x := range [...]int{35, 58} {
		c.slab(x, 20, 3, 22, gold, 1)
	}
	for y := range 14 {
		c.slab(46-y-y*y/30, 7+y, 4+2*(y+y*y/30), 3, teal, 1)
	}
	c.ball(48, 5, 3, 3, gold, 0)
	return c
}

func thicket(r ramp) canvas {
	c := newCanvas(48, 48)
	c.foliage(23, 40, 12, 8, r, 3)
	c.foliage(11, 45, 8, 5, r, 3)
	c.foliage(35, 45, 9, 5, r, 4)
	return c
}

func lampPost() canvas {
	c := newCanvas(48, 48)
	c.slab(13, 8, 4, 41, wood, 2)
	c.slab(11, 10, 17, 3, wood, 2)
	c.stencil(20, 13, night, "...33...", "...33...", "..3443..", ".344332.", "33333222")
	c.stencil(21, 18, gold, "134431", "244442", "244442", "244442", "134431")
	c.stencil(21, 23, night, "333222")
	return c.outlined()
}

func fingerPost() canvas {
	c := newCanvas(48, 48)
	c.slab(22, 29, 4, 20, wood, 2)
	c.slab(15, 31, 18, 10, wood, 3)
	c.stencil(19, 33, wood, "......0...", "......00..", "000000000.", "......00..", "......0...")
	return c.outlined()
}

func brokenColumn() canvas {
	c := newCanvas(48, 48)
	c.masonry(func(x, y int) bool { return x >= 17 && x < 31 && y >= 14+x/4%3*3 || x >= 14 && x < 34 && y >= 42 })
	return c
}

func crystals(r ramp) canvas {
	c := newCanvas(48, 48)
	for _, shard := range [...][4]int{{24, 30, 4, 1}, {17, 19, 3, -4}, {30, 20, 3, 5}, {22, 11, 3, -1}, {35, 9, 2, 7}} {
		foot, tall, half, lean := shard[0], shard[1], shard[2], shard[3]
		for up := range tall {
			wide := min(half, (tall-up)*2/3)
			for dx := -wide; dx <= wide; dx++ {
				level := 2 + max(min(dx, 1), -1) - max(6-up, 0)/4
				if dx == 0 {
					level = 4
				}
				c.dot(foot+up*lean/12+dx, 47-up, r.at(level))
			}
		}
	}
	return c.outlined()
}

// fungus is a stalk under a spotted dome.
func (c canvas) fungus(cx, high, rx, ry int, r ramp) {
	dome := newCanvas(48, 48)
	dome.ball(cx, 48-high, rx, ry, r, 0)
	c.slab(cx-rx/4-1, 48-high, rx/2+2, high+1, cream, 2)
	for x, y := range area(cx-rx, 48-high-ry, 2*rx, ry+2) {
		if dome.solid(x, y) {
			c.dot(x, y, dome.NRGBAAt(x, y))
			if (x+y/4*3)%6 < 2 && y%4 < 2 && y < 48-high {
				c.dot(x, y, cream[4])
			}
		}
	}
}

func toadstools() canvas {
	c := newCanvas(48, 48)
	c.fungus(21, 11, 6, 5, blossom)
	c.fungus(30, 5, 4, 3, blossom)
	return c.outlined()
}

func springCap() canvas {
	c := newCanvas(48, 48)
	c.fungus(24, 7, 11, 8, red)
	return c.outlined()
}

// raft is the lift, 48x8 in the middle of its frame, with a crystal that holds it up.
func raft() canvas {
	c := newCanvas(48, 48)
	c.stencil(20, 28, teal, "12344321", "12344321", ".123431.", ".123421.", "..2342..", "..1341..", "...33...")
	c.slab(7, 26, 34, 3, stone, 1)
	for x := 1; x < 46; x += 9 {
		c.slab(x, 20, 10, 6, wood, 3)
	}
	c.slab(1, 20, 4, 7, gold, 2)
	c.slab(43, 20, 4, 7, gold, 2)
	return c.outlined()
}
