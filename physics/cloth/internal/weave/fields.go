package weave

import (
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// buffers hold the fields, and the state, in the order of the particles.
type buffers struct {
	positions, velocities, forces []geom.Vec3
	inverseMasses                 []float64
	particles                     []particle

	// These last until pieces come, go or tear.
	items     []physics.ID
	edges     [][2]int32
	triangles [][3]int32
	meshed    bool
}

func (b *buffers) forget() { b.meshed = false }

func (s *solver) publish() {
	c, b := s.context, &s.buffers
	physics.ClothItem.Publish(c, func() []physics.ID { return s.mesh().items })
	physics.ClothEdges.Publish(c, func() [][2]int32 { return s.mesh().edges })
	physics.ClothTriangles.Publish(c, func() [][3]int32 { return s.mesh().triangles })
	// Masses come first, so that a pin made or freed in the same edit counts.
	editable(s, physics.ClothInverseMass, &b.inverseMasses, (*Piece).getInverseMasses, (*Piece).setInverseMasses)
	editable(s, physics.ClothPosition, &b.positions, (*Piece).getPositions, func(p *Piece, rows []geom.Vec3) {
		p.setPositions(rows, !s.stepping)
	})
	editable(s, physics.ClothVelocity, &b.velocities, (*Piece).getVelocities, (*Piece).setVelocities)
	editable(s, physics.ClothForce, &b.forces, func(p *Piece, rows []geom.Vec3) { copy(rows, p.forces) }, func(p *Piece, rows []geom.Vec3) {
		copy(p.forces, rows)
		p.forced = true
	})
}

// editable publishes a field, of which get and set handle one piece's rows.
func editable[T any](s *solver, field physics.Field[T], buffer *[]T, get, set func(*Piece, []T)) {
	field.PublishEditable(s.context, func() []T {
		rows := (*buffer)[:0]
		for _, p := range s.pieces {
			first, n := len(rows), len(p.torn)
			rows = slices.Grow(rows, n)[:first+n]
			get(p, rows[first:])
		}
		*buffer = rows
		return rows
	}, func(rows []T) {
		for _, p := range s.pieces {
			set(p, rows[:len(p.torn)])
			rows = rows[len(p.torn):]
		}
	})
}

func (p *Piece) getInverseMasses(rows []float64) {
	for i, slot := range p.slots {
		rows[i] = float64(p.W[slot])
	}
}

func (p *Piece) setInverseMasses(rows []float64) {
	for i, slot := range p.slots {
		w := float32(rows[i])
		if w == p.W[slot] {
			continue
		}
		if w < 0 || !geom.Finite(float64(w)) {
			panic(fault.New(fault.InvalidValue, "a particle's inverse mass is %v, and must be finite and not negative", rows[i]))
		}
		p.W[slot], p.stale = w, true
		p.Version++
		if w == 0 {
			p.setVelocity(slot, triple{})
			p.axes[0].A[slot], p.axes[1].A[slot], p.axes[2].A[slot] = 0, 0, 0
		}
	}
}

func (p *Piece) getPositions(rows []geom.Vec3) {
	for i, slot := range p.slots {
		rows[i] = p.position(slot)
	}
}

// setPositions lets pins glide, unless most free particles move with them.
func (p *Piece) setPositions(rows []geom.Vec3, mayGlide bool) {
	vote := 0
	for i, slot := range p.slots {
		pinned := p.W[slot] == 0
		if rows[i] == p.position(slot) {
			if !pinned {
				vote--
			}
			continue
		}
		to := p.local(rows[i])
		if !pinned {
			vote++
		} else if at := slices.IndexFunc(p.glides, func(g glide) bool { return int(g.Particle) == i }); at >= 0 {
			p.glides[at].To = to
		} else if mayGlide {
			p.glides = append(p.glides, glide{int32(i), p.at(slot), to})
		}
		p.place(slot, to)
	}
	if mayGlide && vote > 0 {
		p.glides = p.glides[:0]
	}
}

func (p *Piece) getVelocities(rows []geom.Vec3) {
	for i, slot := range p.slots {
		rows[i] = p.velocity(slot)
	}
}

func (p *Piece) setVelocities(rows []geom.Vec3) {
	for i, slot := range p.slots {
		if p.W[slot] > 0 {
			p.setVelocity(slot, narrow(rows[i]))
		}
	}
}

func (s *solver) mesh() *buffers {
	b := &s.buffers
	if b.meshed {
		return b
	}
	b.items, b.edges, b.triangles, b.meshed = b.items[:0], b.edges[:0], b.triangles[:0], true
	for _, p := range s.pieces {
		first := len(b.items)
		index := func(row, column int) int32 { return int32(first + row*p.Columns + column) }
		for i := range p.torn {
			row, column := i/p.Columns, i%p.Columns
			b.items = append(b.items, p.id)
			if p.whole(row, column, tornRight) {
				b.edges = append(b.edges, [2]int32{index(row, column), index(row, column+1)})
			}
			if p.whole(row, column, tornDown) {
				b.edges = append(b.edges, [2]int32{index(row, column), index(row+1, column)})
			}
			for half := 0; half < 2 && row+1 < p.Rows && column+1 < p.Columns; half++ {
				if f, whole := p.Face(row, column, half); whole {
					t := [3]int32{index(f.Row, f.Column), index(f.Row, f.Column+f.Across), index(f.Row+f.Down, f.Column)}
					if f.Across != f.Down { // all wind clockwise
						t[1], t[2] = t[2], t[1]
					}
					b.triangles = append(b.triangles, t)
				}
			}
		}
	}
	return b
}

// A particle is one as the state has it, whatever the layout.
type particle struct {
	Position, Velocity triple
	InverseMass        float32
}

func (s *solver) State(state *physics.State) {
	physics.KeepValue(state, &s.usual)
	for _, p := range s.pieces {
		rows := s.buffers.particles[:0]
		for _, slot := range p.slots {
			rows = append(rows, particle{p.at(slot), narrow(p.velocity(slot)), p.W[slot]})
		}
		s.buffers.particles = rows
		physics.KeepValue(state, &p.origin)
		physics.Keep(state, rows)
		physics.Keep(state, p.forces)
		physics.Keep(state, p.torn)
		physics.KeepList(state, &p.glides)
		if state.Loading() {
			p.load(rows)
			s.buffers.forget()
		}
	}
}

func (p *Piece) load(rows []particle) {
	for _, g := range p.glides {
		if g.Particle < 0 || int(g.Particle) >= len(rows) {
			panic(fault.New(fault.BadData, "the state moves the pin %d, of %d particles", g.Particle, len(rows)))
		}
	}
	for i, slot := range p.slots {
		p.place(slot, rows[i].Position)
		p.setVelocity(slot, rows[i].Velocity)
		p.W[slot] = rows[i].InverseMass
	}
	p.forced = true
	p.Version++
}
