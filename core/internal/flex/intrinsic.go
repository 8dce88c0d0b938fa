package flex

// contentWidths returns the node's width, padding included, when all that can
// wrap does and when nothing does. Its own Size, Min and Max play no part.
func (n *Node) contentWidths() (narrow, wide float64) {
	if n.known&knowWidths != 0 {
		return n.widths[0], n.widths[1]
	}
	switch {
	case n.Content != nil:
		narrow, wide = n.Content(0).X, n.Content(unknown).X
	case n.Direction == Column && n.Wrap:
		narrow, _ = n.childWidths()
		height, ok := n.fixed(Y, unknown)
		if !ok {
			height = unknown
		}
		wide = n.flow([2]float64{unknown, n.clamp(Y, height) - n.padding(Y)}, false)[X]
	default:
		narrow, wide = n.childWidths()
	}
	if n.Scrolls[X] {
		narrow = 0
	}
	n.known, n.widths = n.known|knowWidths, [2]float64{narrow + n.padding(X), wide + n.padding(X)}
	return n.widths[0], n.widths[1]
}

func (n *Node) childWidths() (narrow, wide float64) {
	gap := 0.0
	for _, c := range n.Children {
		if c.Hidden {
			continue
		}
		least, most := c.clamp(X, c.width(0, unknown)), c.clamp(X, c.width(unknown, unknown))
		switch {
		case n.Direction != Row:
			narrow, wide = max(narrow, least), max(wide, most)
		case n.Wrap:
			narrow, wide = max(narrow, least), wide+gap+most
		default:
			narrow, wide = narrow+gap+least, wide+gap+most
		}
		gap = n.Gap
	}
	return narrow, wide
}

// yields reports whether the node scrolls along an axis, or takes its size there
// from something that does.
func (n *Node) yields(axis int) bool {
	if n.known&knowSoft == 0 {
		n.known, n.soft = n.known|knowSoft, n.Scrolls
		for _, c := range n.Children {
			for a := range n.soft {
				n.soft[a] = n.soft[a] || !c.Hidden && c.yields(a)
			}
		}
	}
	return n.soft[axis] && n.Size[axis].Unit == Unset
}

// width returns the width that the node asks for, before Min and Max: its own,
// or else its content's, wrapped to fit limit as far as it can be.
func (n *Node) width(limit, room float64) float64 {
	if width, ok := n.fixed(X, room); ok {
		return max(width, n.padding(X))
	}
	narrow, wide := n.contentWidths()
	return min(wide, max(narrow, limit))
}

// height returns the height that the node asks for at a width, before Min and Max.
func (n *Node) height(width, room float64) float64 {
	if height, ok := n.fixed(Y, room); ok {
		return max(height, n.padding(Y))
	}
	for i, h := range n.heights {
		if n.known&(knowNewHeight<<i) != 0 && h.width == width {
			return h.height
		}
	}
	height := n.padding(Y)
	if n.Content != nil {
		height += n.Content(max(0, width-n.padding(X))).Y
	} else {
		height += n.arrange([2]float64{width, unknown}, false)
	}
	n.known |= knowNewHeight | n.known&knowNewHeight<<1
	n.heights[1] = n.heights[0]
	n.heights[0].width, n.heights[0].height = width, height
	return height
}
