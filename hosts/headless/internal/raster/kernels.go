package raster

// paintPortable paints a job in plain Go. It defines the bytes that the vector
// kernels must give.
func (j *job) paintPortable(k kernel) {
	if k < fill {
		j.paintRectangle(k)
	} else {
		j.paintSpans(k)
	}
}

func (j *job) paintRectangle(k kernel) {
	colours := j.scratch[:j.width]
	for y := range j.height {
		dst := j.dst[y*j.dstStride:][:j.width]
		switch {
		case k == blit && j.shading == plain:
			colours = j.src[y*j.srcStride:][:j.width]
		case k == blit:
			copy(colours, j.src[y*j.srcStride:])
			j.shade(colours, 0, y)
		case y == 0 || j.rows[y] != j.rows[y-1]:
			j.stretch(colours, j.rows[y], k == stretchLinear)
			j.shade(colours, 0, y)
		}
		j.blend(dst, colours)
	}
}

func (j *job) paintSpans(k kernel) {
	for y, s := range j.spans {
		left, right := s[leftEnd], s[rightEnd]
		if left >= right {
			continue
		}
		dst := j.dst[y*j.dstStride:][left:right]
		if k == fill && j.shading != graded {
			j.blendFlat(dst)
			continue
		}
		colours := j.scratch[:len(dst)]
		if k == fill {
			c := j.colour.at(left, y)
			for x := range colours {
				colours[x] = j.colour.next(&c)
			}
		} else {
			j.sample(colours, j.u.at(left, y), j.v.at(left, y), k == affineLinear)
			j.shade(colours, left, y)
		}
		j.blend(dst, colours)
	}
}

// stretch samples one row of a stretch, at the texel position v.
func (j *job) stretch(colours []pixel, v int32, linear bool) {
	row := int(v>>16) * j.srcStride
	for x, c := range j.columns[:len(colours)] {
		at := row + int(c.base) + int(c.offset)
		if linear {
			colours[x] = j.bilinear(at, c.weight, uint8(v>>8))
		} else {
			colours[x] = j.src[at]
		}
	}
}

// sample samples one span, from the texel position (u0, v0).
func (j *job) sample(colours []pixel, u0, v0 int32, linear bool) {
	for x := range colours {
		u := max(0, min(u0+j.u.lanes[x%group], j.lastU))
		v := max(0, min(v0+j.v.lanes[x%group], j.lastV))
		at := int(v>>16)*j.srcStride + int(u>>16)
		if linear {
			colours[x] = j.bilinear(at, uint8(u>>8), uint8(v>>8))
		} else {
			colours[x] = j.src[at]
		}
		if x%group == group-1 {
			u0, v0 = u0+j.u.step, v0+j.v.step
		}
	}
}

func (j *job) bilinear(at int, right, down uint8) pixel {
	above, below := j.src[at:][:2], j.src[at+j.srcStride:][:2]
	top := above[0].widen().mix(above[1].widen(), wide(right))
	bottom := below[0].widen().mix(below[1].widen(), wide(right))
	return top.mix(bottom, wide(down)).narrow()
}

// shade multiplies the colours of a row that begins at (left, y).
func (j *job) shade(colours []pixel, left int32, y int) {
	switch j.shading {
	case tinted:
		for x, c := range colours {
			colours[x] = c.times(j.tint)
		}
	case graded:
		at := j.colour.at(left, y)
		for x, c := range colours {
			colours[x] = c.times(j.colour.next(&at))
		}
	}
}

func (j *job) blend(dst, colours []pixel) {
	dst = dst[:len(colours)]
	if j.add {
		for x, c := range colours {
			dst[x] = dst[x].widen().plus(c.widen())
		}
		return
	}
	for x, c := range colours {
		if c>>24 == 0xff {
			dst[x] = c
		} else if c != 0 {
			dst[x] = (dst[x].widen() * wide(^c>>24)).div255().plus(c.widen())
		}
	}
}

func (j *job) blendFlat(dst []pixel) {
	tint, kept := j.tint, wide(^j.tint>>24)
	if j.add {
		kept = 0xff
	}
	if kept == 0 {
		for x := range dst {
			dst[x] = tint
		}
		return
	}
	for x, d := range dst {
		dst[x] = (d.widen() * kept).div255().plus(tint.widen())
	}
}

// at returns the channels at a pixel.
func (g *gradient) at(x int32, y int) (channels [4]int32) {
	for i := range channels {
		channels[i] = g.start[i] + x*g.dx[i] + int32(y)*g.dy[i]
	}
	return channels
}

// next returns the colour of channels, and moves them one pixel to the right.
func (g *gradient) next(channels *[4]int32) (p pixel) {
	for i := range channels {
		p |= pixel(max(0, min(channels[i]>>gradientBits, 0xff))) << (8 * i)
		channels[i] += g.dx[i]
	}
	return p
}
