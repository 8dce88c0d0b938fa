package weave

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/cloth/internal/kernel"
)

// planes is how many ways a packed row is dealt out. Column c goes to plane
// c%planes, so that constraints of one colour, up to two columns long, join a run of
// slots to another run.
const planes = 4

// A Piece is a sheet or a chain: a lattice of particles, of which a chain has
// one row. Its arrays are indexed by slot; spare slots are still and pinned.
type Piece struct {
	kernel.Points
	Columns, Rows int
	Across, Down  float64 // the spacing at rest
	Mass          float64 // of each particle as it was made
	Woven         bool    // it has shear and faces that bear load
	// Version changes with the piece's masses and tears.
	Version int

	id      physics.ID
	method  Method
	packed  bool
	vectors bool
	stride  int       // the slots in a row
	columns []int32   // each column's slot in its row
	origin  geom.Vec3 // of the positions, which would be too coarse far from it
	axes    [3]kernel.Axis
	torn    []tears // by particle
	glides  []glide

	forces  []geom.Vec3 // by particle
	forced  bool        // one may not be zero
	gravity geom.Vec2   // what the accelerations were made from
	stale   bool        // they need making again
}

func newPiece(id physics.ID, p Piece, points []geom.Vec3, pins []int) *Piece {
	p.id, p.stride, p.stale, p.Version = id, p.Columns, true, 1
	plane := roundUp((p.Columns + planes - 1) / planes)
	if p.packed {
		p.stride = planes * plane
	}
	for c := range p.Columns {
		if p.packed {
			c = c%planes*plane + c/planes
		}
		p.columns = append(p.columns, int32(c))
	}
	// The arrays are spaced so that their starts fall in different cache sets.
	n := roundUp(p.stride * p.Rows)
	const arrays, gap = 13, 10 * kernel.Lanes
	memory := make([]float32, arrays*(n+gap))
	array := func() (a []float32) {
		a, memory = memory[:n:n], memory[n+gap:]
		return a
	}
	p.Points = kernel.Points{X: array(), Y: array(), Z: array(), W: array()}
	for i, x := range [...][]float32{p.X, p.Y, p.Z} {
		p.axes[i] = kernel.Axis{X: x, V: array(), A: array(), Guess: array()}
	}
	p.torn, p.forces = make([]tears, len(points)), make([]geom.Vec3, len(points))
	p.origin = points[len(points)/2]
	for i, slot := range p.slots {
		p.place(slot, p.local(points[i]))
		p.W[slot] = float32(1 / p.Mass)
	}
	for _, pin := range pins {
		p.W[p.Slot(pin/p.Columns, pin%p.Columns)] = 0
	}
	return &p
}

func roundUp(n int) int { return (n + kernel.Lanes - 1) / kernel.Lanes * kernel.Lanes }

// Slot returns where a particle is in the arrays.
func (p *Piece) Slot(row, column int) int32 { return int32(row*p.stride) + p.columns[column] }

// slots yields each particle with its slot.
func (p *Piece) slots(yield func(particle int, slot int32) bool) {
	for row := range p.Rows {
		for column, slot := range p.columns {
			if !yield(row*p.Columns+column, int32(row*p.stride)+slot) {
				return
			}
		}
	}
}

// A triple is a vector as the arrays hold it.
type triple [3]float32

func narrow(v geom.Vec3) triple { return triple{float32(v.X), float32(v.Y), float32(v.Z)} }

func (p *Piece) local(v geom.Vec3) triple {
	return narrow(geom.Vec3{X: v.X - p.origin.X, Y: v.Y - p.origin.Y, Z: v.Z - p.origin.Z})
}

func (p *Piece) at(slot int32) triple { return triple{p.X[slot], p.Y[slot], p.Z[slot]} }

func (p *Piece) position(slot int32) geom.Vec3 {
	return geom.Vec3{X: p.origin.X + float64(p.X[slot]), Y: p.origin.Y + float64(p.Y[slot]), Z: p.origin.Z + float64(p.Z[slot])}
}

func (p *Piece) velocity(slot int32) geom.Vec3 {
	return geom.Vec3{X: float64(p.axes[0].V[slot]), Y: float64(p.axes[1].V[slot]), Z: float64(p.axes[2].V[slot])}
}

// place moves a particle without changing its velocity.
func (p *Piece) place(slot int32, to triple) {
	for i, x := range to {
		if x == 0 {
			x = 0 // not -0, which a vector's idle lane would change and its Go twin would not
		}
		p.axes[i].X[slot], p.axes[i].Guess[slot] = x, x
	}
}

func (p *Piece) setVelocity(slot int32, v triple) {
	for i := range v {
		p.axes[i].V[slot] = v[i]
	}
}

// accelerate turns gravity and the forces into accelerations, and uses the forces up.
func (p *Piece) accelerate(gravity geom.Vec2) {
	if !p.stale && !p.forced && gravity == p.gravity {
		return
	}
	for i, slot := range p.slots {
		var a triple
		if w, f := float64(p.W[slot]), p.forces[i]; w > 0 {
			a = narrow(geom.Vec3{X: gravity.X + geom.Mul(f.X, w), Y: gravity.Y + geom.Mul(f.Y, w), Z: f.Z * w})
		}
		p.axes[0].A[slot], p.axes[1].A[slot], p.axes[2].A[slot] = a[0], a[1], a[2]
	}
	clear(p.forces)
	p.gravity, p.stale, p.forced = gravity, p.forced, false
}

// recentre brings the origin along when the piece has left it behind.
func (p *Piece) recentre() {
	slot := p.Slot(p.Rows/2, p.Columns/2)
	by := p.at(slot)
	size := float32(geom.Mul(p.Across, float64(p.Columns)) + geom.Mul(p.Down, float64(p.Rows)))
	if max(by[0], -by[0], by[1], -by[1], by[2], -by[2]) < 2*size {
		return
	}
	p.origin = p.position(slot)
	for _, slot := range p.slots {
		x := p.at(slot)
		p.place(slot, triple{x[0] - by[0], x[1] - by[1], x[2] - by[2]})
	}
}

// A glide is a pin that was moved between steps. It travels during the next,
// since a jump within one substep would crack the cloth like a whip.
type glide struct {
	Particle int32
	From, To triple
}

func (p *Piece) glide(share float32) {
	for _, g := range p.glides {
		var x triple
		for i := range x {
			x[i] = g.To[i] + float32((g.From[i]-g.To[i])*(1-share))
		}
		if slot := p.Slot(int(g.Particle)/p.Columns, int(g.Particle)%p.Columns); p.W[slot] == 0 {
			p.place(slot, x)
		}
	}
}
