package scene_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/task"
)

// realWorld plays a script on an engine.
type realWorld struct {
	t      *testing.T
	s      *script
	engine *engine.Engine
	scene  *scene.Scene
	actors []*scene.Actor
	number map[*scene.Actor]int
	parts  []*scripted
	timers map[int]scene.Timer
	ping   *event.Event[int]
}

type scripted struct {
	scene.Base
	s        *script
	id, kind int
	phase    scene.Phase
}

// ofKind gives each kind a type, since an actor holds one component of each.
type ofKind[K any] struct{ scripted }

func (p *scripted) Attach() {
	if p.kind == needyKind {
		scene.Require[*ofKind[[0]int]](p.Actor())
	}
	p.OnDispose(func() { p.s.called("part cleanup", p.id) })
	p.s.called("Attach", p.id)
}

func (p *scripted) Phase() scene.Phase { return p.phase }
func (p *scripted) Start()             { p.s.called("Start", p.id) }
func (p *scripted) Update(scene.Frame) { p.s.called(fmt.Sprint("Update", p.phase), p.id) }
func (p *scripted) OnEnable()          { p.s.called("OnEnable", p.id) }
func (p *scripted) OnDisable()         { p.s.called("OnDisable", p.id) }
func (p *scripted) Destroy()           { p.s.called("Destroy", p.id) }
func (p *scripted) self() *scripted    { return p }

func newReal(t *testing.T, s *script) *realWorld {
	e, stage := begin(t)
	fire := input.Button("Fire")
	fire.Reader(input.NewController(stage, input.Options{}, fire.Bind(key.Space))).OnPressed(nil, func() { s.called("OnPressed", 0) })
	stage.OnPostUpdate(nil, func(scene.Frame) { s.called("OnPostUpdate", 0) })
	stage.OnUpdate(nil, func(scene.Frame) { s.called("OnUpdate", 0) })
	return &realWorld{
		t: t, s: s, engine: e, scene: stage,
		number: map[*scene.Actor]int{}, timers: map[int]scene.Timer{}, ping: event.New[int]("ping"),
	}
}

func codeOf(call func()) fault.Code {
	if err, ok := errors.AsType[*fault.Error](fault.Catch(call)); ok {
		return err.Code
	}
	return ""
}

func (w *realWorld) owner(by owner) life.Owner {
	switch {
	case by.actor >= 0:
		return w.actors[by.actor]
	case by.part >= 0:
		return w.parts[by.part]
	}
	return nil
}

func (w *realWorld) newActor() {
	a, id := scene.NewActor(), len(w.actors)
	a.OnDispose(func() { w.s.called("actor cleanup", id) })
	w.actors, w.number[a] = append(w.actors, a), id
}

func (w *realWorld) join(a int) fault.Code      { return codeOf(func() { w.scene.Add(w.actors[a]) }) }
func (w *realWorld) enableActor(a int, on bool) { w.actors[a].SetEnabled(on) }
func (w *realWorld) disposeActor(a int)         { w.actors[a].Dispose() }
func (w *realWorld) actorAlive(a int) bool      { return !w.actors[a].Disposed() }
func (w *realWorld) enablePart(p int, on bool)  { w.parts[p].SetEnabled(on) }
func (w *realWorld) partAlive(p int) bool       { return !w.parts[p].Disposed() }
func (w *realWorld) cancelTimer(id int)         { w.timers[id].Cancel() }
func (w *realWorld) pause(on bool)              { w.engine.SetPaused(on) }
func (w *realWorld) emit() fault.Code           { return codeOf(func() { _ = w.ping.Emit(w.scene, 0) }) }

func (w *realWorld) disposePart(p int) fault.Code { return codeOf(func() { w.parts[p].Dispose() }) }

func (w *realWorld) setParent(a, parent int) fault.Code {
	if parent < 0 {
		return codeOf(func() { w.actors[a].SetParent(nil) })
	}
	return codeOf(func() { w.actors[a].SetParent(w.actors[parent]) })
}

func (w *realWorld) addPart(a, kind int, phase scene.Phase, whilePaused bool) fault.Code {
	c := [partKinds]interface {
		scene.Component
		self() *scripted
	}{
		new(ofKind[[0]int]), new(ofKind[[1]int]), new(ofKind[[2]int]),
		new(ofKind[[3]int]), new(ofKind[[4]int]), new(ofKind[[5]int]),
	}[kind]
	p := c.self()
	p.s, p.id, p.kind, p.phase = w.s, len(w.parts), kind, phase
	p.SetRunsWhilePaused(whilePaused)
	w.parts = append(w.parts, p)
	return codeOf(func() { w.actors[a].Add(c) })
}

func (w *realWorld) startTimer(id int, by owner, steps int, repeats bool) fault.Code {
	fire := func() { w.s.called("timer", id) }
	return codeOf(func() {
		if repeats {
			w.timers[id] = w.scene.Clock().Every(w.owner(by), float64(steps+1), fire)
		} else {
			w.timers[id] = w.scene.Clock().After(w.owner(by), float64(steps), fire)
		}
	})
}

func (w *realWorld) startTask(id int, by owner) fault.Code {
	return codeOf(func() {
		w.scene.Start(w.owner(by), func(t *task.Task) error {
			defer w.s.called("task ends", id)
			for turn := range taskTurns {
				if turn > 0 {
					w.scene.Clock().Sleep(t, 0)
				}
				w.s.called("task", id)
			}
			return nil
		})
	})
}

func (w *realWorld) listen(id int, by owner) fault.Code {
	return codeOf(func() { w.ping.On(w.scene, w.owner(by), func(int) { w.s.called("handler", id) }) })
}

func (w *realWorld) step() {
	w.engine.Input().Press(key.Space)
	w.engine.Input().Release(key.Space)
	faulttest.OK(w.t, w.engine.Step(1))
}

func (w *realWorld) roster() string {
	var text []byte
	for a := range w.scene.Actors() {
		text = fmt.Append(text, " actor ", w.number[a], a.Active())
		for child := range a.Children() {
			text = fmt.Append(text, " child ", w.number[child])
		}
		for c := range a.Components() {
			p := c.(interface{ self() *scripted }).self()
			text = fmt.Append(text, " part ", p.id, p.Active())
		}
	}
	return string(text)
}
