package engine

import "github.com/troupe2d/troupe/core/internal/plumb"

func init() { plumb.SetSteps = func(engine any, steps uint64) { engine.(*Engine).steps = steps } }
