package motion

import "github.com/troupe2d/troupe/core/internal/state"

func init() {
	state.Builtin[Motion]("troupe.Motion")
	state.Builtin[ActionMovement]("troupe.ActionMovement")
}
