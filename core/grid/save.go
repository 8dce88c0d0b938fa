package grid

import (
	"reflect"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/state"
)

func init() {
	state.LoadedAny[Grid[int]](func(g reflect.Value, _ *state.Session) error {
		return g.Interface().(interface{ whole() error }).whole()
	})
}

func (g *Grid[T]) whole() error {
	if n := len(g.cells); min(g.width, g.height) < 0 || max(g.width, g.height) > n || g.width*g.height != n {
		return fault.New(fault.BadData, "a grid of %dx%d has %d cells", g.width, g.height, n)
	}
	return nil
}
