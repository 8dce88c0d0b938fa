package scene_test

import (
	"fmt"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/task"
)

// Spin is a component: a struct, an embedded Base, and the hooks that it needs.
type Spin struct {
	scene.Base
	Rate float64
	body *scene.Transform
}

func (s *Spin) Attach()              { s.body = scene.Require[*scene.Transform](s.Actor()) }
func (s *Spin) Update(f scene.Frame) { s.body.Rotation += f.Per(s.Rate) }

func ExampleComponent() {
	e := engine.New(1)
	wheel := e.Scene().Spawn(scene.At(0, 0), &Spin{Rate: 3})
	fmt.Println(e.Step(0.5), wheel.Transform().Rotation)
	// Output: <nil> 1.5
}

func ExampleScene_Start() {
	e := engine.New(1)
	s := e.Scene()
	bomb := s.Spawn()
	s.Start(bomb, func(t *task.Task) error {
		defer fmt.Println("the fuse is out")
		for n := 3; n > 0; n-- {
			fmt.Println(n)
			s.Clock().Sleep(t, 1)
		}
		fmt.Println("bang")
		return nil
	})
	_ = e.Step(1)
	bomb.Dispose()
	// Output:
	// 3
	// 2
	// the fuse is out
}
