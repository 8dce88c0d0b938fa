package actors

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

// Each particle adds (1 - r²/reach²)² to the nodes of a grid, and the liquid is
// where that comes to wet. With these figures a lone drop is a spacing wide, and
// always covers a node.
const (
	nodeGap = 0.66 // in spacings
	reach   = 1.6  // likewise
	wet     = 0.75
)

// surface is the memory that drawing a fluid keeps from frame to frame.
type surface struct {
	origin, cell  geom.Vec2
	columns, rows int // of nodes
	nodes         []node
	shore         [][2]geom.Vec2
}

type node struct {
	weight, speed float64 // speed is weighted
	depth         float64 // in cells, from the dry node above it
	taken         bool    // by a body
	vertex        int32   // plus 1, or 0 if it has none yet
}

// gather spreads the particles over a grid whose outer nodes are on the tank's walls.
func (s *surface) gather(tank physics.Tank, position, velocity []geom.Vec2, lag float64) {
	gap, radius := nodeGap*tank.Spacing, geom.Mul(reach, tank.Spacing)
	across, down := math.Ceil(tank.Area.W/gap), math.Ceil(tank.Area.H/gap)
	s.origin, s.cell = tank.Area.Min(), geom.V(tank.Area.W/across, tank.Area.H/down)
	s.columns, s.rows = int(across)+1, int(down)+1
	s.nodes = zeroed(s.nodes, s.columns*s.rows)
	perArea := 1 / (radius * radius)
	for i, p := range position {
		p = tank.Area.Clamp(p.Sub(velocity[i].Scale(lag))).Sub(s.origin)
		speed := math.Sqrt(velocity[i].Dot(velocity[i])) / tank.Spacing
		left, right := nodesBetween(p.X-radius, p.X+radius, s.cell.X, s.columns)
		top, bottom := nodesBetween(p.Y-radius, p.Y+radius, s.cell.Y, s.rows)
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				offset := geom.V(float64(x), float64(y)).Mul(s.cell).Sub(p)
				if near := 1 - geom.Mul(offset.Dot(offset), perArea); near > 0 {
					n, weight := &s.nodes[y*s.columns+x], geom.Mul(near, near)
					n.weight, n.speed = n.weight+weight, n.speed+geom.Mul(weight, speed)
				}
			}
		}
	}
	for i := range s.nodes {
		if x, n := i%s.columns, &s.nodes[i]; x == 0 || x == s.columns-1 || i/s.columns == s.rows-1 { // a wall mirrors the liquid, which then meets it squarely
			n.weight, n.speed = 2*n.weight, 2*n.speed
		}
	}
}

// flood carries the liquid across the holes that floating bodies make in it, so
// that what is under water looks so.
func (s *surface) flood(fields *physics.Bus, spacing float64) {
	poses, shapes, some := physics.RigidPose.Read(fields), physics.RigidShape.Read(fields), false
	for row, mass := range physics.RigidMass.Read(fields) {
		if mass.Inverse == 0 {
			continue
		}
		at, radius, turn := poses[row].Position.Sub(s.origin), shapes[row].Reach()+spacing, geom.Heading(poses[row].Angle)
		left, right := nodesBetween(at.X-radius, at.X+radius, s.cell.X, s.columns)
		top, bottom := nodesBetween(at.Y-radius, at.Y+radius, s.cell.Y, s.rows)
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				offset := geom.V(float64(x), float64(y)).Mul(s.cell).Sub(at)
				if distance, _ := shapes[row].Distance(geom.V(turn.Dot(offset), turn.Cross(offset))); distance < spacing {
					s.nodes[y*s.columns+x].taken, some = true, true
				}
			}
		}
	}
	for y := 0; some && y < s.rows; y++ {
		bridge(s.nodes[y*s.columns:][:s.columns])
	}
}

// bridge fills each run of taken nodes in a row from the nodes at its ends.
func bridge(row []node) {
	for first := 0; first < len(row); first++ {
		end := first
		for end < len(row) && row[end].taken {
			end++
		}
		if end == first || end-first == len(row) {
			first = end
			continue
		}
		before, after := first-1, end
		if before < 0 {
			before = after
		} else if after == len(row) {
			after = before
		}
		for x := first; x < end; x++ {
			t := float64(x-first+1) / float64(end-first+1)
			if weight := geom.Lerp(row[before].weight, row[after].weight, t); weight > row[x].weight {
				row[x].weight, row[x].speed = weight, geom.Lerp(row[before].speed, row[after].speed, t)
			}
		}
		first = end
	}
}

// nodesBetween returns those of a line of nodes that lie from low to high.
func nodesBetween(low, high, cell float64, count int) (first, end int) {
	return int(geom.Clamp(low/cell+1, 0, float64(count))), int(geom.Clamp(high/cell+1, 0, float64(count)))
}

// sound works out each node's depth, which outlasts a gap, so that a bubble casts no streak.
func (s *surface) sound() {
	for y := 1; y < s.rows; y++ {
		above := s.nodes[(y-1)*s.columns:][:s.columns]
		for x := range s.columns {
			if n := &s.nodes[y*s.columns+x]; n.weight >= wet || above[x].depth > 0 {
				n.depth = geom.Mul(above[max(x-1, 0)].depth+above[x].depth+above[min(x+1, s.columns-1)].depth, 0.33) + min(n.weight/(2*wet), 1)
			}
		}
	}
}
