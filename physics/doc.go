// Package physics steps cloth, fluid, gas and rigid bodies in one world, with
// algorithms that are chosen by name. It holds no solver itself: package all
// has a [Registry] with every one of ours.
//
//	w, err := physics.NewWorld(all.Registry(), physics.Options{})
//	crate, err := w.Add(physics.Body{Shape: physics.Box(1, 1)})
//	err = w.Step(1.0 / 60)
//	row, _ := physics.Rows(physics.RigidItem.Read(w.Fields()), crate)
//	pose := physics.RigidPose.Read(w.Fields())[row]
//
// X points right, Y down and Z away from the viewer. Time is in seconds. Lengths
// are in any one unit, metres or pixels, so long as gravity is in it too.
// Density is mass for each unit of area, and water's is 1.
//
// A World belongs to one goroutine. Names, parameter values, primitives and
// snapshots count as outside data: a bad one is returned as a *fault.Error and
// changes nothing.
//
// # A step
//
// Due events run, then each coupling's Exchange, then each domain's solver, in
// the order of the domains' names. A solver that returns an error, panics or
// blows up is made inert; a coupling that fails is undone and detached. Step
// returns those failures, once, and everything else goes on.
//
// # Writing a solver
//
// A domain's package (physics/cloth) has a Register function that adds the
// [Domain], with the parameters that its algorithms share, and its sandbox scenes.
// Each algorithm is a folder below it (physics/cloth/xpbd) whose Register adds
// an [Algorithm]. Each Register is one line in physics/all. Code that algorithms
// share goes in the domain's internal folder. samples/extension is a template
// that does all of this from outside the module.
//
// Algorithm.New makes an empty [Solver] and publishes the domain's fields. The
// world then adds primitives, valid and in rising order of ID, at any time
// between steps. A solver keeps to these rules.
//
//   - It reads parameters at each step. What fixes the size or layout of its
//     arrays comes from primitives, so that the live primitives and the
//     solver's [State] are enough to rebuild it.
//   - Its fields are worked out only when someone asks, so it may keep any
//     layout inside. See [Field.Publish] and [Field.PublishEditable], and the
//     standard fields, such as [ClothPosition], for what each must hold.
//   - It divides a step as finely as it needs, and a cloth or fluid solver calls
//     [Context.Substep] after each part, which is where contact couplings act.
//   - It runs loops in parallel only through [Context.For], and allocates
//     nothing in a steady step.
//   - Its defaults suit any unit of length: it derives speeds of sound,
//     tolerances and the like from gravity and from its primitives' sizes.
//   - At [Portable] it rounds each product that feeds a sum, and its state is
//     the same whatever the workers, [Context.Packing] and [Context.Vectors].
package physics

// schemaVersion numbers the layout of snapshots, the standard fields and
// exported telemetry.
const schemaVersion = 1
