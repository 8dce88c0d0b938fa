// Package standard says what the four standard domains take and publish.
package standard

import "github.com/troupe2d/troupe/physics"

// Domain returns one with its primitives and fields, for the domain's package to
// complete and register.
func Domain(name string) physics.Domain {
	d := physics.Domain{Name: name}
	switch name {
	case physics.Cloth:
		d.Summary, d.Primitives = "sheets and chains", []physics.Primitive{physics.Sheet{}, physics.Chain{}}
		d.Watch = []string{string(physics.ClothPosition), string(physics.ClothVelocity)}
		d.Carry = append([]string{string(physics.ClothInverseMass), string(physics.ClothForce)}, d.Watch...)
		d.Fields = append([]string{string(physics.ClothItem), string(physics.ClothEdges), string(physics.ClothTriangles)}, d.Carry...)
	case physics.Fluid:
		d.Summary, d.Primitives = "liquid in a tank", []physics.Primitive{physics.Tank{}, physics.Block{}}
		d.Watch = []string{string(physics.FluidPosition), string(physics.FluidVelocity)}
		d.Carry = d.Watch
		d.Fields = append([]string{string(physics.FluidItem), string(physics.FluidMass), string(physics.FluidDensity), string(physics.FluidPressure), string(physics.FluidTank)}, d.Carry...)
	case physics.Gas:
		d.Summary, d.Primitives = "wind and smoke on a grid", []physics.Primitive{physics.Region{}, physics.Source{}, physics.Obstacle{}}
		d.Watch = []string{string(physics.GasVelocity)}
		d.Carry = []string{string(physics.GasVelocity), string(physics.GasSmoke)}
		d.Fields = append([]string{string(physics.GasFrame), string(physics.GasPressure), string(physics.GasSolid)}, d.Carry...)
	case physics.Rigid:
		d.Summary, d.Primitives = "bodies and joints", []physics.Primitive{physics.Body{}, physics.Joint{}}
		d.Watch = []string{string(physics.RigidPose), string(physics.RigidVelocity), string(physics.RigidSpin)}
		d.Carry = append([]string{string(physics.RigidForce), string(physics.RigidTorque)}, d.Watch...)
		d.Fields = append([]string{string(physics.RigidItem), string(physics.RigidMass), string(physics.RigidShape), string(physics.RigidContacts)}, d.Carry...)
	}
	return d
}
