package rigid

import (
	"errors"
	"math"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/physics"
)

const (
	boxes physics.Param[int]     = "stack.boxes"
	swing physics.Param[float64] = "pendulum.angle"
)

// stack is a tower of half-metre boxes, each set a little off the one below.
func stack() physics.Scene {
	const side = 0.5
	start := func(i int) geom.Vec2 {
		return geom.V(geom.Mul(0.02, geom.Sin(float64(5*i))), -side*(float64(i)+0.5))
	}
	return physics.Scene{
		Name: "stack", Summary: "a tower of boxes that should stand still", Domain: physics.Rigid,
		Params: []physics.ParamSpec{physics.Number(boxes, 10, 1, 100, "how many boxes the stack has")},
		View:   geom.R(-3, -5.5, 6, 6), Steps: 600,
		Build: func(w *physics.World) error {
			_, err := w.Add(physics.Body{Kind: physics.Static, Shape: physics.Box(40, 1), Position: geom.V(0, 0.5), Friction: 1})
			for i := 0; i < boxes.Get(w.Params()) && err == nil; i++ {
				_, err = w.Add(physics.Body{Shape: physics.Box(side, side), Position: start(i), Friction: 0.6})
			}
			return err
		},
		Measure: func(w *physics.World) []physics.Figure {
			var drift, speed float64
			poses, velocities := physics.RigidPose.Read(w.Fields()), physics.RigidVelocity.Read(w.Fields())
			for row := 1; row < len(poses); row++ {
				drift = max(drift, poses[row].Position.Dist(start(row-1)))
				speed = max(speed, velocities[row].Len())
			}
			return []physics.Figure{{Name: "drift", Value: drift / side}, {Name: "speed", Value: speed}}
		},
	}
}

// pendulum is a small bob on a rod a metre long.
func pendulum() physics.Scene {
	const radius = 0.05
	return physics.Scene{
		Name: "pendulum", Summary: "a bob on a rod, which should keep its energy", Domain: physics.Rigid,
		Params: []physics.ParamSpec{physics.Number(swing, 0.5, 0.01, 3, "radians from straight down at which the bob starts")},
		View:   geom.R(-1.2, -1.2, 2.4, 2.4), Steps: 600,
		Build: func(w *physics.World) error {
			at := geom.Heading(math.Pi/2 - swing.Get(w.Params()))
			bob, err := w.Add(physics.Body{Shape: physics.Circle(radius), Position: at})
			_, rodErr := w.Add(physics.Joint{Kind: physics.Rod, A: bob, Length: 1})
			return errors.Join(err, rodErr)
		},
		Measure: func(w *physics.World) []physics.Figure {
			g, energy, stretch := physics.GravityY.Get(w.Params()), 0.0, 0.0
			if poses := physics.RigidPose.Read(w.Fields()); len(poses) > 0 && g != 0 {
				at, v := poses[0].Position, physics.RigidVelocity.Read(w.Fields())[0]
				energy = (1 - at.Y + v.Dot(v)/(2*g)) / (1 - geom.Cos(swing.Get(w.Params())))
				stretch = at.Len() - 1
			}
			return []physics.Figure{{Name: "energy", Value: energy}, {Name: "stretch", Value: stretch}}
		},
	}
}
