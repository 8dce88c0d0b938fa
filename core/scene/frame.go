package scene

// Phase is when in a step a component's Update runs. Every actor finishes a
// phase before the next begins. Within one, actors run in the order that they
// joined the scene, and an actor's components in the order added.
type Phase uint8

// The phases, in order.
const (
	Input      Phase = iota // policies that must precede commands
	Update                  // commands; the default
	Integrate               // movement
	LateUpdate              // clamps, firing and animation, after movement
)

// Frame is the time that one step covers.
type Frame struct {
	// Delta is in the scene's seconds, which follow its time scale.
	Delta float64
	// RealDelta is the same before scaling.
	RealDelta float64
}

// Per returns how much a rate per second comes to in this step. The product is
// rounded, so adding it gives the same bits on every CPU.
func (f Frame) Per(rate float64) float64 { return float64(rate * f.Delta) }
