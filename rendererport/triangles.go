package rendererport

// Triangles turns batches into triangles, for a device that draws nothing
// else. The zero value is ready, and keeps its memory from batch to batch.
type Triangles struct {
	vertices []Vertex
	indices  []uint32
}

// Of returns a batch's triangles, which are valid until the next call.
func (t *Triangles) Of(b *Batch) ([]Vertex, []uint32) {
	if len(b.Sprites) == 0 {
		return b.Vertices, b.Indices
	}
	t.vertices = t.vertices[:0]
	for i := range b.Sprites {
		s := &b.Sprites[i]
		right := Point{s.Origin.X + s.Across.X, s.Origin.Y + s.Across.Y}
		t.vertices = append(t.vertices,
			Vertex{s.Origin, s.From, s.Tint},
			Vertex{right, Point{s.To.X, s.From.Y}, s.Tint},
			Vertex{Point{s.Origin.X + s.Down.X, s.Origin.Y + s.Down.Y}, Point{s.From.X, s.To.Y}, s.Tint},
			Vertex{Point{right.X + s.Down.X, right.Y + s.Down.Y}, s.To, s.Tint})
	}
	return t.vertices, t.SpriteIndices(len(b.Sprites))
}

// SpriteIndices returns the triangles of n sprites that have four vertices
// each, in the order Origin, +Across, +Down, +Across+Down.
func (t *Triangles) SpriteIndices(n int) []uint32 {
	for first := uint32(len(t.indices) / 6 * 4); len(t.indices) < 6*n; first += 4 {
		t.indices = append(t.indices, first, first+1, first+2, first+1, first+3, first+2)
	}
	return t.indices[:6*n]
}
