package sph

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics/fluid/internal/tank"
)

// point is a particle, or its image in a wall, with the particle's slot.
type point struct {
	x, y, u, v float32
	slot       int32
}

// splits is how many bins lie across one radius. A row of bins is a radius high,
// so a particle's neighbours are in three runs of slots.
const splits = 3

// bins holds the particles sorted by row and then from left to right.
type bins struct {
	width, height float32
	columns, rows int
	start         []int32 // by bin: its first slot
	slot          []int32 // by particle
	particle      []int32 // by slot
	points        []point // by slot
}

func newBins(size geom.Vec2) bins {
	b := bins{width: float32(size.X), height: float32(size.Y)}
	column, row := locate(b.width, b.height)
	b.columns, b.rows = column+1, row+1
	b.start = make([]int32, b.columns*b.rows+2)
	return b
}

func locate(x, y float32) (column, row int) { return int(x * (splits / radius)), int(y * (1 / radius)) }

// sort is a counting sort, and the only part of a substep that is serial.
func (b *bins) sort(l *tank.Liquid) {
	n := l.Len()
	b.slot, b.particle, b.points = tank.Resized(b.slot, n), tank.Resized(b.particle, n), tank.Resized(b.points, n)
	clear(b.start)
	counts := b.start[2:]
	for i := range b.slot {
		x := l.Position(i)
		column, row := locate(float32(x.X), float32(x.Y))
		b.slot[i] = int32(row*b.columns + column)
		counts[b.slot[i]]++
	}
	total := int32(0)
	for k, count := range counts {
		total += count
		counts[k] = total
	}
	next := b.start[1:] // filling a bin moves its entry on to the start of the next
	for i, bin := range b.slot {
		slot, x, v := next[bin], l.Position(i), l.Velocity(i)
		next[bin]++
		b.slot[i], b.particle[slot] = slot, int32(i)
		b.points[slot] = point{float32(x.X), float32(x.Y), float32(v.X), float32(v.Y), slot}
	}
}

// neighbours is the room that one search needs.
type neighbours struct {
	chosen [256]int32
	images [4 * most]point
}

// find returns some points, and which of them are within the radius of self.
// Self is one of them, except perhaps in a crowd.
func (n *neighbours) find(b *bins, self point) (points []point, chosen []int32) {
	column, row := locate(self.x, self.y)
	left, right := max(column-splits, 0), min(column+splits+1, b.columns)
	count := 0
	for j := max(row-1, 0); j < min(row+2, b.rows); j++ {
		start := b.start[j*b.columns:]
		count = n.scan(b.points[start[left]:start[right]], self.x, self.y, count)
	}
	count = n.thin(count)
	if self.x > radius && self.y > radius && self.x < b.width-radius && self.y < b.height-radius {
		return b.points, n.chosen[:count]
	}

	// An image is near only if what it shows is, so the list has all that is needed.
	points = n.images[:count]
	for k := range points {
		points[k] = b.points[n.chosen[k]]
	}
	points = mirror(points, self, true, 0)
	points = mirror(points, self, true, b.width)
	points = mirror(points, self, false, 0)
	points = mirror(points, self, false, b.height)
	for k := range points {
		n.chosen[k] = int32(k)
	}
	return points, n.chosen[:n.thin(len(points))]
}

// thin keeps an even sample of a crowd.
func (n *neighbours) thin(count int) int {
	if count <= most {
		return count
	}
	for k := range most {
		n.chosen[k] = n.chosen[k*min(count, len(n.chosen))/most]
	}
	return most
}

// scan adds the slots of the points near (x, y) to the count chosen so far. It
// counts by a sign bit, because a branch here would be mispredicted half the time.
func (n *neighbours) scan(points []point, x, y float32, count int) int {
	for k := range points {
		p := &points[k]
		dx, dy := x-p.x, y-p.y
		n.chosen[uint8(count)] = p.slot
		count += int(math.Float32bits(float32(dx*dx)+float32(dy*dy)-radius*radius) >> 31)
	}
	return count
}

// mirror appends the images of points in a wall, if they are near self and
// there is room.
func mirror(points []point, self point, upright bool, wall float32) []point {
	gap := self.y - wall
	if upright {
		gap = self.x - wall
	}
	if gap > radius || gap < -radius {
		return points
	}
	for _, p := range points {
		if upright {
			p.x, p.u = wall+(wall-p.x), -p.u
		} else {
			p.y, p.v = wall+(wall-p.y), -p.v
		}
		if x, y := self.x-p.x, self.y-p.y; float32(x*x)+float32(y*y) < radius*radius && len(points) < cap(points) {
			points = append(points, p)
		}
	}
	return points
}
