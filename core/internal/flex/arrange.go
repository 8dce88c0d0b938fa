package flex

import (
	"cmp"
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// item is a node's working state while its parent arranges it.
type item struct {
	base   float64 // what it asks for along the main axis
	size   [2]float64
	frozen bool
	excess float64 // how far its limits moved it in this round
}

// arrange works out the children's sizes in a box of the given size, and returns
// the height of the content. If final, it places them too.
func (n *Node) arrange(size [2]float64, final bool) float64 {
	room := [2]float64{max(0, size[X]-n.padding(X)), max(0, size[Y]-n.padding(Y))}
	if n.Direction == Stack {
		return n.stack(room, final)
	}
	return n.flow(room, final)[Y]
}

func (n *Node) alignOf(c *Node) Align { return cmp.Or(c.AlignSelf, n.Align, Stretch) }

func (a Align) offset(free float64) float64 {
	switch a {
	case Center:
		return float64(free / 2)
	case End:
		return free
	}
	return 0
}

func (n *Node) put(c *Node, at [2]float64) {
	c.Box = geom.R(n.Before[X]+at[X], n.Before[Y]+at[Y], c.item.size[X], c.item.size[Y])
	c.place()
}

func (n *Node) stack(room [2]float64, final bool) (height float64) {
	for _, c := range n.Children {
		if c.Hidden {
			continue
		}
		size, across, down := &c.item.size, n.alignOf(c), cmp.Or(c.StackAlign, n.Align, Stretch)
		if size[X] = room[X]; across != Stretch || c.Size[X].Unit != Unset {
			size[X] = c.width(room[X], room[X])
		}
		size[X] = c.clamp(X, size[X])
		if size[Y] = room[Y]; !final || down != Stretch || c.Size[Y].Unit != Unset {
			size[Y] = c.height(size[X], room[Y])
		}
		if size[Y] > room[Y] && c.yields(Y) {
			size[Y] = room[Y]
		}
		size[Y] = c.clamp(Y, size[Y])
		if height = max(height, size[Y]); final {
			n.put(c, [2]float64{across.offset(room[X] - size[X]), down.offset(room[Y] - size[Y])})
		}
	}
	return height
}

// flow arranges a row or a column, and returns the size of its content.
func (n *Node) flow(room [2]float64, final bool) (extent [2]float64) {
	main, cross := X, Y
	if n.Direction == Column {
		main, cross = Y, X
	}
	for _, c := range n.Children {
		if !c.Hidden {
			n.ask(c, room)
			c.item.size[main] = c.clamp(main, c.item.base)
		}
	}
	limit := room[main]
	if limit == unknown {
		limit = n.clamp(main, unknown) - n.padding(main)
	}
	gap := 0.0
	for rest := n.Children; ; gap = n.Gap {
		line, count, length := n.takeLine(rest, main, limit)
		if count == 0 {
			return extent
		}
		rest = rest[len(line):]
		extent[main] = max(extent[main], length)
		if final || main == X {
			resolve(line, main, room[main]-float64(n.Gap*float64(count-1)), length < room[main])
		}
		thickness := room[cross]
		if n.Wrap || !final {
			thickness = n.thickness(line, cross, room)
		}
		if extent[cross] += gap; final {
			n.placeLine(line, count, main, room, extent[cross], thickness)
		}
		extent[cross] += thickness
	}
}

// ask finds a child's base size. In a column that depends on its width, which is
// settled first.
func (n *Node) ask(c *Node, room [2]float64) {
	if n.Direction == Row {
		c.item.base = c.width(unknown, room[X])
		return
	}
	width := room[X]
	if n.Wrap || !n.stretches(c, X) {
		width = c.width(room[X], room[X])
	}
	c.item.size[X] = c.clamp(X, width)
	c.item.base = c.height(c.item.size[X], room[Y])
}

func (n *Node) stretches(c *Node, cross int) bool {
	return n.alignOf(c) == Stretch && c.Size[cross].Unit == Unset
}

// takeLine returns the children that fit on the next line, how many of those
// are not hidden, and their length with the gaps.
func (n *Node) takeLine(children []*Node, main int, limit float64) (line []*Node, count int, length float64) {
	const slack = 1e-6
	for i, c := range children {
		if c.Hidden {
			continue
		}
		longer := c.item.size[main]
		if count > 0 {
			if longer += length + n.Gap; n.Wrap && longer > limit+slack {
				return children[:i], count, length
			}
		}
		count, length = count+1, longer
	}
	return children, count, length
}

// thickness returns how much room a line's items ask for across it.
func (n *Node) thickness(line []*Node, cross int, room [2]float64) (thickness float64) {
	for _, c := range line {
		if c.Hidden {
			continue
		}
		if cross == Y {
			c.item.size[Y] = c.clamp(Y, c.height(c.item.size[X], room[Y]))
		}
		thickness = max(thickness, c.item.size[cross])
	}
	return thickness
}

func (n *Node) placeLine(line []*Node, count, main int, room [2]float64, start, thickness float64) {
	cross := 1 - main
	free := room[main] - float64(n.Gap*float64(count-1))
	for _, c := range line {
		if !c.Hidden {
			free -= c.item.size[main]
		}
	}
	var at [2]float64
	step := n.Gap
	switch spare := max(0, free); n.Justify {
	case JustifyCenter:
		at[main] = Center.offset(free)
	case JustifyEnd:
		at[main] = free
	case SpaceBetween:
		step += spare / float64(max(1, count-1))
	case SpaceAround:
		at[main], step = Center.offset(spare/float64(count)), step+spare/float64(count)
	}
	for _, c := range line {
		if c.Hidden {
			continue
		}
		size := &c.item.size
		if n.stretches(c, cross) {
			size[cross] = c.clamp(cross, thickness)
		} else if cross == Y {
			if size[Y] = c.clamp(Y, c.height(size[X], room[Y])); size[Y] > thickness && c.yields(Y) {
				size[Y] = c.clamp(Y, thickness)
			}
		}
		at[cross] = start + n.alignOf(c).offset(thickness-size[cross])
		n.put(c, at)
		at[main] += size[main] + step
	}
}

// resolve grows or shrinks a line's items to fill room. Each round shares out
// what is free, and fixes the items that their limits held back.
func resolve(line []*Node, axis int, room float64, growing bool) {
	factors := func(c *Node) (plain, weighted float64) {
		if growing {
			return c.Grow, c.Grow
		}
		return c.Shrink, float64(c.Shrink * (c.item.base - c.padding(axis)))
	}
	for _, c := range line {
		it := &c.item
		plain, _ := factors(c)
		it.frozen = c.Hidden || plain == 0 || growing && it.base > it.size[axis] || !growing && it.base < it.size[axis]
	}
	if !growing {
		spareTheRigid(line, axis, room)
	}
	for round, first := 0, 0.0; ; round++ {
		free, plainSum, weightSum := room, 0.0, 0.0
		for _, c := range line {
			if !c.item.frozen {
				plain, weighted := factors(c)
				free, plainSum, weightSum = free-c.item.base, plainSum+plain, weightSum+weighted
			} else if !c.Hidden {
				free -= c.item.size[axis]
			}
		}
		if weightSum == 0 {
			return
		}
		if round == 0 {
			first = free
		}
		if share := float64(first * plainSum); plainSum < 1 && math.Abs(share) < math.Abs(free) {
			free = share // factors that sum to less than 1 take only that fraction
		}
		excess := 0.0
		for _, c := range line {
			if it := &c.item; !it.frozen {
				_, weighted := factors(c)
				want := it.base + float64(free*weighted/weightSum)
				it.size[axis] = c.clamp(axis, want)
				it.excess = it.size[axis] - want
				excess += it.excess
			}
		}
		if !(math.Abs(excess) > 0) {
			return
		}
		for _, c := range line {
			c.item.frozen = c.item.frozen || c.item.excess != 0 && (c.item.excess > 0) == (excess > 0)
		}
	}
}

// spareTheRigid leaves the shrinking to the items that yield, if they can do it all.
func spareTheRigid(line []*Node, axis int, room float64) {
	for _, c := range line {
		if !c.item.frozen && c.yields(axis) {
			room -= c.clamp(axis, 0)
		} else if !c.Hidden {
			room -= c.item.size[axis]
		}
	}
	for _, c := range line {
		c.item.frozen = c.item.frozen || room >= 0 && !c.yields(axis)
	}
}
