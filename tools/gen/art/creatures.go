package main

// walker has 20x28 frames with the feet at (10, 25): four of walking towards
// the viewer, four away and four to the right.
func walker(hat, shirt, overalls ramp) canvas {
	const down, up, right = 0, 1, 2
	var frames []canvas
	for facing := range 3 {
		for _, stride := range []int{0, 1, 0, -1} {
			c, bob := newCanvas(20, 28), abs(stride)
			for i, side := range []int{-1, 1} {
				x, y := 7+i*4, 20-max(stride*side, 0)*2
				if facing == right {
					x, y = 8+i+stride*side*2, 20-bob
				}
				c.stencil(x, y, overalls, "21", "21", "21")
				c.stencil(x, y+3, wood, "21", "10")
			}
			y := 2 - bob
			if facing == right {
				c.stencil(7, y+12, overalls, "232221", "322221", "322221", "322221", "322221", "222211", "221111")
				c.stencil(9-stride, y+12, shirt, "32", "32", "21")
				c.stencil(9-stride*2, y+15, skin, "32", "21")
			} else {
				c.stencil(4, y+12, shirt, ".3322222221.", "332222222211", "32........21")
				c.stencil(6, y+12, overalls, ".3....2.", ".3....2.", "33222221", "32222221", "32211221", "22222211", "22211111")
				c.stencil(4, y+15, skin, []string{"32", "21", "21"}[:2+stride]...)
				c.stencil(14, y+15, skin, []string{"21", "21", "21"}[:2-stride]...)
			}
			c.stencil(5, y+6, wood, "1111111111", "2211111110", "2221111110", "2211111110", ".11111110.", "..111100..")
			switch facing {
			case down:
				c.stencil(6, y+7, skin, ".222222.", "33#33#32", "33#33#32", "23333322", ".222222.")
			case right:
				c.stencil(9, y+7, skin, ".22222", "333#33", "233#33", ".33332", ".2222.")
			case up:
			}
			c.stencil(2, y, hat, "......4433......", ".....443332.....", ".....433322.....", "..443......322..", "4443333333332221", ".12222222222111.")
			c.stencil(7, y+3, shirt, "322211")
			frames = append(frames, c.outlined().grounded(10, 25, 7, 2))
		}
	}
	return sheet(4, frames...)
}

// lively has 16x20 frames with the foot at (8, 17), four to a row: three kinds of
// flower, a hen walking, a hen pecking, a ripple, a fire and a cat.
func lively() canvas {
	var frames []canvas
	for _, draw := range []func(int) canvas{flower(red), flower(gold), flower(violet), hen(false), hen(true), ripple, fire, cat} {
		for beat := range 4 {
			frames = append(frames, draw(beat))
		}
	}
	return sheet(4, frames...)
}

func flower(petals ramp) func(int) canvas {
	return func(beat int) canvas {
		c, sway := newCanvas(16, 20), []int{0, 1, 0, -1}[beat]
		c.stencil(5, 11, leaf, "...3...", "...3...", "43.3...", ".323.33", "..2232.", "...2...")
		c.stencil(6+sway, 6, petals, ".433.", "43332", "33.22", "33222", ".221.")
		c.dot(8+sway, 8, cream[4])
		return c.outlined().grounded(8, 17, 4, 2)
	}
}

func hen(pecking bool) func(int) canvas {
	return func(beat int) canvas {
		c, step, dip := newCanvas(16, 20), beat%2, beat%2
		if pecking {
			step, dip = 0, []int{0, 3, 6, 3}[beat]
		}
		c.stencil(5, 15, orange, [][]string{{".2.2.", ".3333"}, {"2...2", "33..3"}}[step]...)
		c.stencil(1, 8, cream, "44........", "344.44444.", "3444444443", "2342334443", ".234222332", ".12333321.", "..111111..")
		x := 8 + dip/3
		c.stencil(x, 5+dip, cream, ".44.", "44#4", "4443", "443.")
		c.stencil(x+1, 3+dip, red, "3.", "22", "..", "..", "..", "..2")
		c.dot(x+4, 7+dip, gold[2])
		return c.outlined().grounded(7, 17, 6, 2)
	}
}

func ripple(beat int) canvas {
	c := newCanvas(16, 20)
	c.stencil(3, 16, water, [][]string{{"....33"}, {"...3443"}, {"..34..43", "....33"}, {".33....33", "...3..3"}}[beat]...)
	return c
}

func fire(beat int) canvas {
	c := newCanvas(16, 20)
	for x := 2; x < 14; x++ {
		height := 13 - abs(2*x-15)*3/4 - hash(x/2, beat, 1)%5
		for up := range height {
			c.dot(x, 15-up, [...]ramp{red, orange, gold}[min((height-up)/3, 2)][3])
		}
	}
	c.slab(1, 15, 14, 3, wood, 2)
	return c
}

func cat(beat int) canvas {
	c := newCanvas(16, 20)
	c.ball(9, 14-beat/2, 5, 3+beat/2, orange, 0)
	c.stencil(1, 10, orange, "3....2.", "333322.", "3433321", "#433#21", "3443321", ".22211.")
	c.stencil(7, 15, orange, "4431311", ".221211")
	return c.outlined().grounded(8, 17, 8, 2)
}
