package main

import "image/color"

// The platformer's backdrops are as high as its rooms. All but the sky repeat sideways.
const vistaWidth, vistaHeight = 512, 240

// loopNoise is noise that repeats every vistaWidth pixels. Size must divide that.
func loopNoise(x, y, size, salt int) int {
	x = (x%vistaWidth + vistaWidth) % vistaWidth
	col, row, u, v := x/size, y/size, x%size, y%size
	across := func(row int) int {
		return hash(col, row, salt)%256*(size-u) + hash((col+1)%(vistaWidth/size), row, salt)%256*u
	}
	return (across(row)*(size-v) + across(row+1)*v) / (size * size)
}

// banded rounds a percentage down to a multiple of step, with a dithered edge.
func banded(percent, step, x, y int) int {
	return min(max(percent+(x+y)%2*step/4, 0)/step*step, 100)
}

// heavens runs through the colours from the top down, with stars above a height.
func heavens(stops []color.NRGBA, starsAbove int) canvas {
	c := newCanvas(400, vistaHeight)
	for x, y := range c.pixels() {
		along := min(y*(len(stops)-1)*100/170, (len(stops)-1)*100-1)
		c.dot(x, y, mix(stops[along/100], stops[along/100+1], banded(along%100, 25, x, y)))
	}
	for i := range starsAbove {
		x, y := hash(i, 0, 5)%400, hash(i, 1, 5)%starsAbove
		light := (30 + hash(i, 2, 5)%70) * (starsAbove - y) / starsAbove
		c.dot(x, y, mix(c.NRGBAAt(x, y), cream[4], light))
		if light > 66 {
			for _, d := range [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				c.dot(x+d[0], y+d[1], mix(c.NRGBAAt(x, y+2), cream[4], 25))
			}
		}
	}
	return c
}

// withDisc adds a sun or a moon in rings of light.
func (c canvas) withDisc(cx, cy, radius int, face, halo color.NRGBA) canvas {
	for x, y := range c.pixels() {
		far := reach(x, y, cx, cy, radius, radius)
		for _, ring := range [...]int{1500, 2600, 4800, 9000} {
			if far+(x+y)%2*ring/14 < ring {
				c.dot(x, y, mix(c.NRGBAAt(x, y), halo, 17))
			}
		}
		if far <= 1000 {
			c.dot(x, y, face)
		}
	}
	return c
}

func (c canvas) withAurora() canvas {
	for x, y := range c.pixels() {
		for salt, hem := range [...]int{52, 84} {
			above := hem + loopNoise(x, 0, 64, 40+salt)/6 + loopNoise(x, 0, 16, salt)/40 - y
			if above > -3 {
				light := min(above*14+40, 52-above*130/(70+loopNoise(x, 0, 4, salt)/3)) * loopNoise(x+40, 0, 128, 7+salt) / 190
				c.dot(x, y, mix(c.NRGBAAt(x, y), mix(rgb(0x55f0b8), violet[3], min(max(above*3, 0), 100)), banded(light, 8, x, y)))
			}
		}
	}
	return c
}

// cloudBanks are long clouds, lit from below.
func cloudBanks(r ramp) canvas {
	c := newCanvas(vistaWidth, vistaHeight)
	for i, bank := range [...][3]int{{70, 46, 62}, {210, 34, 40}, {345, 62, 70}, {455, 38, 44}, {160, 84, 46}, {268, 106, 48}, {440, 98, 52}, {40, 104, 34}} {
		cx, base, half := bank[0], bank[1], bank[2]
		puffs := newCanvas(vistaWidth, vistaHeight)
		puffs.ball(cx, base, half, 2, r, 0)
		for at := -half * 3 / 4; at < half*3/4; at += 6 + hash(at, i, 1)%7 {
			rise := 2 + (half-abs(at))*(2+hash(at, i, 2)%9)/(base+30)
			puffs.ball(cx+at, base-rise*2/3, rise+4, rise, r, 0)
		}
		puffs.ball(cx+half/3*(i%2*2-1), base+4, half/2, 1, r, 0)
		for x, y := range area(cx-half-2, base-24, 2*half+4, 30) {
			if puffs.solid(x, y) {
				level := 1 + base/80
				if y > base-5+loopNoise(x, 0, 8, i)/60 || !puffs.solid(x+2, y-2) {
					level++
				}
				if !puffs.solid(x, y+1) {
					level++
				}
				c.dot(x, y, r.at(level))
			}
		}
	}
	return c
}

// mountainRange is snowy peaks, lit from the right, whose feet are lost in haze.
func mountainRange(r ramp, haze color.NRGBA) canvas {
	c := newCanvas(vistaWidth, vistaHeight)
	for i, peak := range [...][2]int{{232, 112}, {20, 98}, {318, 108}, {440, 92}, {158, 88}, {380, 76}, {92, 68}, {490, 112}, {196, 118}} {
		for dx, y := range area(-140, peak[1], 280, vistaHeight-peak[1]) {
			x, down := (peak[0]+dx+vistaWidth)%vistaWidth, y-peak[1]
			if down < abs(dx)*4/5+(loopNoise(x, 0, 16, i)/22+loopNoise(x, 0, 4, i)/90-5)*min(abs(dx), 12)/12 {
				continue
			}
			crag := loopNoise(x+y*dx/max(abs(dx), 1)/2, y/2, 4, i) - 128
			level := 0
			if dx > (loopNoise(y, 0, 8, i)-128)*min(down, 20)/300+down/5+crag*down/900 {
				level = 2
			} else if crag > 50 {
				level = 1
			}
			if y+crag/9 < 102 {
				level = 3 + level/2
				if level == 3 {
					c.dot(x, y, mix(r[1], r[3], 55))
					continue
				}
			}
			c.dot(x, y, mix(r[level], haze, banded((y-108)*2, 14, x, y)))
		}
	}
	return c
}

// treeLine is a hill of firs in silhouette, with light on their right and mist below.
func treeLine(foot, tall, apart int, shade, rim, mist color.NRGBA) canvas {
	shape := newCanvas(vistaWidth, vistaHeight)
	hill := func(x int) int { return foot + loopNoise(x, 0, 64, tall)/11 - 12 }
	for x := range vistaWidth {
		shape.rect(x, hill(x), 1, vistaHeight, shade)
	}
	for x := 0; x < vistaWidth; x += apart/2 + hash(x, 0, tall)%apart {
		height, tier := tall/2+hash(x, 1, tall)%(tall*2/3), 3+tall/14
		for down := range height + 6 {
			half := down/5 + down%tier*min(down, 14)/20
			for dx := -half; dx <= half; dx++ {
				shape.dot((x+dx+vistaWidth)%vistaWidth, hill(x)-height+down, shade)
			}
		}
	}
	c := newCanvas(vistaWidth, vistaHeight)
	for x, y := range c.pixels() {
		if shape.solid(x, y) {
			c.dot(x, y, mix(shade, mist, banded((y-foot+10)*5/2, 16, x, y)))
			if !shape.solid((x+1)%vistaWidth, y-1) && y < hill(x) {
				c.dot(x, y, rim)
			}
		}
	}
	return c
}

// dripstone is a cave's far wall of spikes and columns, which stand out by up to jut pixels.
func dripstone(salt, jut int, shade, rim color.NRGBA) canvas {
	rocky := func(x, y int) bool {
		spike := func(salt int) int {
			n := loopNoise(x+loopNoise(y, 0, 8, salt)/70, 0, 16, salt)
			return jut + n*n/1100 + max(loopNoise(x, 0, 32, salt)-190, 0)*2 + loopNoise(x, 0, 4, salt)/22
		}
		return y < 22+spike(salt) || y > 222-spike(salt)/2-spike(salt+1)/3
	}
	c := newCanvas(vistaWidth, vistaHeight)
	for x, y := range c.pixels() {
		switch {
		case !rocky(x, y):
		case !rocky(x+1, y):
			c.dot(x, y, rim)
		case !rocky(x+4, y) || loopNoise(x, y/5, 4, salt) > 205:
			c.dot(x, y, mix(shade, rim, 30))
		default:
			c.dot(x, y, shade)
		}
	}
	return c
}

// softHalo is white light that fades from its middle, to be tinted and added.
func softHalo(size int) canvas {
	c := newCanvas(size, size)
	for x, y := range c.pixels() {
		near := max(1000-reach(x, y, size/2, size/2, size/2, size/2), 0)
		c.dot(x, y, color.NRGBA{255, 255, 255, uint8(near * near / 1000 * near / 1000 * 150 / 1000)})
	}
	return c
}
