package main

import (
	"image/color"
	"slices"
)

// twin draws a stencil that ends at column mid, and its mirror image a shade darker.
func (c canvas) twin(mid, top int, r ramp, rows ...string) {
	for y, row := range rows {
		back := []byte(row)
		slices.Reverse(back)
		c.stencil(mid-len(row), top+y, r, row)
		c.stencil(mid, top+y, ramp{r[0], r[0], r[1], r[2], r[3]}, string(back))
	}
}

// craft has 24x24 frames, four to a row: the player's ship, a wisp, a diver, a
// gunner, a rock, a star, a bolt and an orb.
func craft() canvas {
	var frames []canvas
	for _, draw := range []func(canvas, int) canvas{ship, wisp, diver, gunner, asteroid, star, bolt, orb} {
		for beat := range 4 {
			frames = append(frames, draw(newCanvas(24, 24), beat))
		}
	}
	return sheet(4, frames...)
}

func ship(c canvas, beat int) canvas {
	c.twin(12, 8, blue, "3.........", "3....3....", "3...33....", "4..343....", "4.3432....", "434322....", "433221....", "3221......", "21........")
	c.twin(12, 2, cream, "4", "4", "44", "43", "443", "433", "433", "4433", "4333", "4332", "4332", "4332", "3322", "3221", "221")
	c.twin(12, 6, teal, "4", "33", "32", "22", "1")
	c.twin(12, 6, red, "4.........", "3.........", "", "", "", "", "", "3", "3")
	c = c.outlined()
	c.twin(12, 18, water, [][]string{{"344", "34", "24", "3"}, {"344", "244", "34", "23", "3", "2"}, {"344", "34", "3"}, {"344", "34", "34", "3", "2"}}[beat]...)
	return c
}

func wisp(c canvas, beat int) canvas {
	for i := range 4 {
		for y := range 7 - (i+beat)%2*2 {
			c.dot(7+i*3+(y/2+beat+i)%4/2, 13+y, blossom[3-y/3])
		}
	}
	c.ball(12, 10, 7+beat%2, 6-beat%2, blossom, 0)
	c.twin(12, 9, cream, "44.", "4#.", "4#.")
	return c.outlined()
}

func diver(c canvas, beat int) canvas {
	c.twin(12, 3+beat%2, orange, "4........", "43.......", "443......", "3443.....", ".3433....", ".23333...", "..23322..", "...2222..", "....121..")
	c.twin(12, 5, red, "3.", "33", "433", "433", "433", "333", "333", "332", "232", "33", "33", "23", "3", "3", "4")
	c.twin(12, 11, gold, "44", "34", "3")
	return c.outlined()
}

func gunner(c canvas, beat int) canvas {
	c.twin(12, 14, stone, "32.....33", "32.....32", "32.....32", "43......3", "........4")
	c.ball(12, 12, 11, 4, violet, 0)
	c.ball(12, 8, 5, 5, ramp{leaf[1], leaf[2], leaf[3], leaf[4], cream[4]}, 0)
	c.twin(12, 7, leaf, "#.", "#.")
	c.twin(12, 11, violet, "4.....", "44444")
	for i := range 5 {
		c.rect(3+i*4, 13-abs(i-2)/2, 2, 1, gold[1+3*min((i+beat)%4%3, 1)])
	}
	return c.outlined()
}

func asteroid(c canvas, beat int) canvas {
	c.ball(12, 12, 9, 9, stone, 190)
	for i, at := range [...][2]int{{7, 7}, {13, 12}, {7, 14}} {
		c.stencil(at[0], at[1], stone, ".00.", "0111", ".33.")
		c.stencil(at[0]+5, at[1]-1+i%2*5, orange, []string{"23", "34", "44", "34"}[(beat+i)%4], "2.")
	}
	return c.outlined()
}

func star(c canvas, beat int) canvas {
	c.twin(12, 6, gold, "4", "4", "44", "444443", "44433", "4333", "4333", "4332", "432..", "32...")
	c = c.outlined()
	c.stencil(4+beat%2*12, 4+beat/2*11, cream, ".3.", "343", ".3.")
	return c
}

func bolt(c canvas, beat int) canvas {
	c.twin(12, 7, teal, "4", "34", "34", "24", "24", "3", "3", "2", []string{"2", "1"}[beat%2], "1")
	return c
}

func orb(c canvas, beat int) canvas {
	for x, y := range c.pixels() {
		if far := reach(x, y, 12, 12, 4, 4) + beat%2*120; far < 1050 {
			c.dot(x, y, [...]color.NRGBA{cream[4], gold[3], red[3], red[2]}[far/270])
		}
	}
	return c.outlined()
}

// boss is one 88x52 frame of the mothership.
func boss(beat int) canvas {
	c := newCanvas(88, 52)
	for _, side := range []int{-1, 1} {
		c.slab(42+side*35, 26, 4, 18, stone, 2)
		c.slab(42+side*22, 30, 4, 11, stone, 2)
		c.slab(42+side*35, 43, 4, 3, red, 2+beat%2)
		c.ball(44+side*16, 11, 3, 9, stone, 0)
	}
	c.ball(44, 24, 38, 10, violet, 0)
	for _, side := range []int{-1, 1} {
		c.ball(44+side*35, 24, 7, 12, stone, 0)
		c.slab(39+side*35, 22, 10, 4, red, 2)
	}
	for i := range 14 {
		c.rect(17+i*4, 27-abs(2*i-13)/5, 2, 2, gold[1+3*((i+beat)%4/3)])
	}
	c.twin(44, 36, cream, "33..33..3", "33..33..3", ".3..43..4", ".4...4..4", ".....4...")
	c.ball(44, 23, 16, 15, stone, 0)
	c.ball(44, 24, 11, 10, night, 0)
	c.ball(44, 24, 9, 8, ramp{red[1], red[2], red[3], orange[3], gold[4]}, 0)
	c.ball(44, 25, 2+beat%2, 5, ramp{ink, ink, ink, ink, ink}, 0)
	return c.outlined()
}

// blasts has eight 32x32 frames of a fireball that swells and burns out from within.
func blasts() canvas {
	heat := [...]color.NRGBA{cream[4], gold[4], gold[3], orange[3], orange[2], red[2], red[1], violet[0]}
	var frames []canvas
	for beat, radius := range []int{5, 8, 11, 12, 13, 14, 14, 14} {
		c := newCanvas(32, 32)
		for x, y := range c.pixels() {
			far := reach(x, y, 16, 16, radius, radius) + 2*noise(x, y, 4, 7) - 200
			if far < 1000 && far > (beat-3)*230 && hash(x/2, y/2, beat)%9 > beat-4 {
				c.dot(x, y, heat[min(max(far, 0)/330+beat*3/4, len(heat)-1)])
			}
		}
		frames = append(frames, c)
	}
	return sheet(8, frames...)
}

// nebula is the 400x225 sky behind the stars that move.
func nebula() canvas {
	c := newCanvas(400, 225)
	rose := []color.NRGBA{night[0], mix(night[0], night[1], 50), night[1], mix(night[1], night[2], 50), night[2], mix(night[2], night[3], 50), night[3], mix(night[3], blossom[0], 60)}
	for x, y := range c.pixels() {
		cloud := (4*noise(x+y, y, 70, 3) + 2*noise(x, y, 27, 4) + noise(x, y, 9, 5)) / 7
		band := abs(y - 190 + x*2/5)
		dither := [...]int{0, 8, 12, 4}[x%2+y%2*2]
		c.dot(x, y, rose[min(max(cloud+30-band+dither, 0)/27, len(rose)-1)])
	}
	for i := range 220 {
		c.dot(hash(i, 0, 2)%400, hash(i, 1, 2)%225, mix(night[3], stone[2], i%4*20))
	}
	ring := func(front bool) {
		for x, y := range area(270, 130, 130, 90) {
			tilted := y + (x-334)/4
			if far := reach(x, tilted, 334, 172, 54, 11); far > 520 && far < 1000 && tilted >= 172 == front {
				c.dot(x, y, mix(night[3], blossom[1], 15+far/120%2*25))
			}
		}
	}
	ring(false)
	for x, y := range area(300, 140, 68, 68) {
		if reach(x, y, 334, 172, 29, 29) <= 1000 {
			light := max(0, 62-(reach(x, y, 322, 160, 29, 29)+(x+y)%2*110)/260*8)
			c.dot(x, y, mix(night[0], water[1+noise(x/5, y+x/4, 4, 6)/150], light+8))
		}
	}
	ring(true)
	c.ball(58, 52, 8, 8, ramp{night[1], night[2], night[3], night[4], night[4]}, 60)
	return c
}
