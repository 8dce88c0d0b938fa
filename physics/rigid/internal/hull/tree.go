package hull

import (
	"cmp"
	"slices"
)

// A Leaf is a box with a number.
type Leaf struct {
	Box
	Index int32
}

// A Tree finds the boxes that meet another.
type Tree struct {
	Leaves []Leaf
	nodes  []Box // a heap: node i splits its leaves evenly between 2i+1 and 2i+2
}

const bucket = 8 // the most leaves that are not split

// Build indexes the leaves, and reorders them.
func (t *Tree) Build() {
	size := 1
	for n := len(t.Leaves); n > bucket; n = (n + 1) / 2 {
		size = 2*size + 1
	}
	t.nodes = slices.Grow(t.nodes[:0], size)[:size]
	if len(t.Leaves) > 0 {
		t.build(0, t.Leaves)
	}
}

func (t *Tree) build(node int, leaves []Leaf) {
	box := leaves[0].Box
	for _, l := range leaves[1:] {
		box = box.Join(l.Box)
	}
	t.nodes[node] = box
	if len(leaves) <= bucket {
		return
	}
	if size := box.Max.Sub(box.Min); size.X > size.Y {
		slices.SortFunc(leaves, func(a, b Leaf) int { return cmp.Compare(a.Min.X, b.Min.X) })
	} else {
		slices.SortFunc(leaves, func(a, b Leaf) int { return cmp.Compare(a.Min.Y, b.Min.Y) })
	}
	t.build(2*node+1, leaves[:len(leaves)/2])
	t.build(2*node+2, leaves[len(leaves)/2:])
}

// Find appends the numbers of the leaves that meet box, in rising order.
func (t *Tree) Find(found []int32, box Box) []int32 {
	start := len(found)
	if len(t.Leaves) > 0 {
		found = t.find(found, &box, 0, t.Leaves)
	}
	slices.Sort(found[start:])
	return found
}

func (t *Tree) find(found []int32, box *Box, node int, leaves []Leaf) []int32 {
	if !t.nodes[node].Meets(*box) {
		return found
	}
	if len(leaves) > bucket {
		found = t.find(found, box, 2*node+1, leaves[:len(leaves)/2])
		return t.find(found, box, 2*node+2, leaves[len(leaves)/2:])
	}
	for i := range leaves {
		if leaves[i].Meets(*box) {
			found = append(found, leaves[i].Index)
		}
	}
	return found
}
