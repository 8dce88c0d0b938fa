package game

import (
	"maps"
	"reflect"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/check"
)

// route is a scene's definition, with the type of its argument put aside.
type route struct {
	zero  any // the argument when none is given
	takes reflect.Type
	setup func(*Stage, any) error
}

// Scene defines a scene. Each visit makes a new one and calls setup to fill it.
// The scene starts to play once setup has returned and its images have loaded.
func (g *Game) Scene(name string, setup func(*Stage) error) {
	check.NotNil("the scene's setup", setup != nil)
	Route[struct{}](name).Define(g, func(s *Stage, _ struct{}) error { return setup(s) })
}

// Go asks for a change to the named scene, and returns at once.
//
// Requests are served in turn, and one for a scene that is already on its way
// shares that one's handle. Asking for the playing scene reloads it. A request
// that fails is reported, and leaves the playing scene as it is.
func (g *Game) Go(name string) *Navigation { return g.navigate(name, nil) }

// Route is the name of a scene that takes an argument of type A:
//
//	const Cave game.Route[Door] = "cave"
//
// Game.Go and Game.Run give such a scene A's zero value.
type Route[A comparable] string

// Define defines the scene; see [Game.Scene].
func (r Route[A]) Define(g *Game, setup func(*Stage, A) error) {
	check.NotNil("the scene's setup", setup != nil)
	if _, taken := g.routes[string(r)]; taken {
		panic(fault.New(fault.Duplicate, "scene %q is already defined", string(r)))
	}
	g.routes[string(r)] = route{boxed[A]{}, reflect.TypeFor[A](), func(s *Stage, argument any) error {
		return setup(s, argument.(boxed[A]).value)
	}}
}

// Go asks for a change to the scene; see [Game.Go]. Two requests share a handle
// only if their arguments are equal.
func (r Route[A]) Go(g *Game, argument A) *Navigation {
	return g.navigate(string(r), boxed[A]{argument})
}

// Run runs the game from the scene; see [Game.Run].
func (r Route[A]) Run(g *Game, argument A) error { return g.run(string(r), boxed[A]{argument}) }

// boxed keeps an argument's declared type, even if that is an interface.
type boxed[A comparable] struct{ value A }

func (g *Game) lookUp(name string, argument any) (route, any, error) {
	r, ok := g.routes[name]
	switch {
	case !ok:
		return r, nil, fault.New(fault.NotFound, "there is no scene %q: the game has %q", name, slices.Sorted(maps.Keys(g.routes)))
	case argument == nil:
		return r, r.zero, nil
	case reflect.TypeOf(argument) != reflect.TypeOf(r.zero):
		return r, nil, fault.New(fault.InvalidValue, "scene %q takes an argument of type %v, and was given another", name, r.takes)
	}
	return r, argument, nil
}
