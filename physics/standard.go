package physics

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// The names of the standard domains.
const (
	Cloth = "cloth"
	Fluid = "fluid"
	Gas   = "gas"
	Rigid = "rigid"
)

// The fields of cloth. Particles are in order of primitive, and within one in
// the order of its Points. To move a pin, edit its position.
const (
	ClothItem        Field[ID]        = "cloth.item"         // the primitive that each particle is of
	ClothPosition    Field[geom.Vec3] = "cloth.position"     // editable
	ClothVelocity    Field[geom.Vec3] = "cloth.velocity"     // editable
	ClothInverseMass Field[float64]   = "cloth.inverse_mass" // editable; 0 pins a particle
	ClothForce       Field[geom.Vec3] = "cloth.force"        // editable; acts throughout the next step, which clears it
	ClothEdges       Field[[2]int32]  = "cloth.edges"        // the particles of each untorn link along a chain, row or column
	ClothTriangles   Field[[3]int32]  = "cloth.triangles"    // the particles of each untorn face of a sheet
)

// The fields of fluid. Particles are in any order, the same in each field, and
// it may change at any substep. To give an impulse, edit a velocity.
const (
	FluidItem     Field[ID]        = "fluid.item"     // the block that each particle came from
	FluidPosition Field[geom.Vec2] = "fluid.position" // editable; the solver brings back what is put outside the tank
	FluidVelocity Field[geom.Vec2] = "fluid.velocity" // editable
	FluidMass     Field[float64]   = "fluid.mass"
	FluidDensity  Field[float64]   = "fluid.density"
	FluidPressure Field[float64]   = "fluid.pressure" // 0 at the surface
	FluidTank     Field[Tank]      = "fluid.tank"     // one row, from Tank.Filled, or none before there is a tank
)

// The fields of gas. Each row is the centre of a cell of [GasFrame], left to
// right and then down, in the world's units. To give an impulse, edit a velocity.
const (
	GasFrame    Field[Frame]     = "gas.frame"    // one row, or none before there is a region
	GasVelocity Field[geom.Vec2] = "gas.velocity" // editable
	GasSmoke    Field[float64]   = "gas.smoke"    // editable; 0 is clear and 1 is thick
	GasPressure Field[float64]   = "gas.pressure" // over density, above an arbitrary level
	GasSolid    Field[bool]      = "gas.solid"    // whether an obstacle fills the cell
)

// The fields of rigid bodies: a row for each body, static ones too, in order of
// ID. Joints have no rows.
const (
	RigidItem     Field[ID]        = "rigid.item"
	RigidPose     Field[Pose]      = "rigid.transform"        // editable, which teleports
	RigidVelocity Field[geom.Vec2] = "rigid.linear_velocity"  // editable, which steers a kinematic body too
	RigidSpin     Field[float64]   = "rigid.angular_velocity" // editable, likewise
	RigidForce    Field[geom.Vec2] = "rigid.force"            // editable; acts throughout the next step, which clears it
	RigidTorque   Field[float64]   = "rigid.torque"           // editable, likewise
	RigidMass     Field[Mass]      = "rigid.mass"             // from Body.Mass
	RigidShape    Field[Shape]     = "rigid.shape"
	RigidContacts Field[Contact]   = "rigid.contacts" // a row for each pair that touched in the last step
)

// A Pose is where a body is and how far it has turned, clockwise in radians.
type Pose struct {
	Position geom.Vec2
	Angle    float64
}

// Mass is how readily a body moves and turns. Both are 0 unless it is dynamic.
type Mass struct{ Inverse, InverseInertia float64 }

// A Contact is a touch between two bodies. A is the lower ID.
type Contact struct {
	A, B          ID
	Point, Normal geom.Vec2 // the normal points from A to B
	Impulse       float64   // along the normal, over the step
}

// A Frame places a grid of square cells.
type Frame struct {
	Origin        geom.Vec2 // the top left corner of the first cell
	Cell          float64   // a cell's side
	Columns, Rows int
}

// Center returns the middle of the cell that a field's row stands for.
func (f Frame) Center(row int) geom.Vec2 {
	return f.Origin.Add(geom.V(float64(row%f.Columns)+0.5, float64(row/f.Columns)+0.5).Scale(f.Cell))
}

// Area returns the rectangle that the cells cover.
func (f Frame) Area() geom.Rect {
	return geom.R(f.Origin.X, f.Origin.Y, geom.Mul(float64(f.Columns), f.Cell), geom.Mul(float64(f.Rows), f.Cell))
}

// Sample interpolates a field of vectors at the finite point p. Past the outer
// cells' centres it is level.
func (f Frame) Sample(field []geom.Vec2, p geom.Vec2) geom.Vec2 {
	x := geom.Clamp((p.X-f.Origin.X)/f.Cell-0.5, 0, float64(f.Columns-1))
	y := geom.Clamp((p.Y-f.Origin.Y)/f.Cell-0.5, 0, float64(f.Rows-1))
	left, top := int(x), int(y)
	right, bottom := min(left+1, f.Columns-1), min(top+1, f.Rows-1)
	x, y = x-math.Floor(x), y-math.Floor(y)
	upper := field[top*f.Columns+left].Lerp(field[top*f.Columns+right], x)
	return upper.Lerp(field[bottom*f.Columns+left].Lerp(field[bottom*f.Columns+right], x), y)
}
