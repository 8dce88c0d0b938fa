// Package plumb joins core's packages behind their public API: it is how an
// engine drives a scene, and how the floors between them reach what they share.
//
// It lies below the packages that it joins, so their types pass through it as
// any. Each variable is set once, by the init function of the package it names.
package plumb

import (
	"errors"
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/internal/state"
	"github.com/troupe2d/troupe/core/internal/timer"
	"github.com/troupe2d/troupe/core/internal/turns"
	"github.com/troupe2d/troupe/core/random"
	"github.com/troupe2d/troupe/core/task"
	"github.com/troupe2d/troupe/core/tween"
)

var (
	// NewScene returns a new *scene.Scene.
	NewScene func(env *Env, id string) any
	// SceneOf returns the hidden side of a *scene.Scene.
	SceneOf func(scene any) Scene
	// InputOf returns the hidden side of an *input.Devices.
	InputOf func(devices any) Input
	// Integrator is package motion's func([]scene.Updater, scene.Frame) int. It
	// runs the leading components that it knows, and returns how many.
	Integrator any
)

// Env is what an engine shares with its scenes.
type Env struct {
	Random   *random.Streams
	Tasks    turns.Runner[*task.Task, task.Handle]
	Clock    timer.Queue   // unscaled, and running through pauses
	Tweens   *tween.Player // the game's own, on the presentation clock
	Globals  Store
	Services Store // what other packages keep for each engine; not state
	Devices  any   // the *input.Devices
	Display  Display
	Paused   bool

	// Busy is set while the engine steps or changes scene, and Hosted for as
	// long as a game runs it. Otherwise a failure has only its caller to go to.
	Busy, Hosted bool
	// Captured, if set, is called once a step has captured its actions.
	Captured func() error
	// Lap, if set, is told as each part of a frame begins.
	Lap func(part string)
	// Warn takes errors that do not stop a game. It may be nil.
	Warn    func(error)
	failure error
}

// Display is the window as views see it, and the settings that they start with.
type Display struct {
	Size       geom.Vec2
	Ratio      float64
	Pointer    geom.ScreenPoint
	Resolution geom.Vec2
	Aspect     uint8 // a graphics.Aspect
	Background color.NRGBA
}

// Mark says that a part of the frame begins.
func (e *Env) Mark(part string) {
	if e.Lap != nil {
		e.Lap(part)
	}
}

// Fail keeps a callback's panic for the step or the game to return.
func (e *Env) Fail(err error) {
	if err != nil && (e.Busy || e.Hosted) && !errors.Is(e.failure, err) {
		e.failure = errors.Join(e.failure, err)
	}
}

// Failed reports whether Fail has kept anything.
func (e *Env) Failed() bool { return e.failure != nil }

// TakeFailure returns and forgets what Fail has kept.
func (e *Env) TakeFailure() error {
	err := e.failure
	e.failure = nil
	return err
}

// Scene is the hidden side of a scene.
type Scene interface {
	Env() *Env
	// Services holds what other packages keep for each scene.
	Services() *Store
	// AddStage has a service take part in every step, paused ones too.
	AddStage(Stage)
	// Observe has fn called with each *scene.Actor whose components have changed
	// and, with leaving set, before one of them or the actor itself is destroyed.
	// A scene has one observer.
	Observe(fn func(actor any, leaving bool) error)

	// Commit makes the scene active, and Announce then runs its hooks. Retire
	// makes it inactive and runs those. Failures go to Env.Fail.
	Commit()
	Announce()
	Retire()
	// Capture fixes what is eligible in this step, and Run runs it.
	Capture()
	Run(delta float64, paused bool)
	// Walk adds the scene's state and the globals to a checksum.
	Walk(hash *state.Hash)
}

// Stage is a service that brackets each step.
type Stage interface {
	BeginStep()
	// EndStep is given the simulated seconds that passed.
	EndStep(delta float64)
}

// Input is the hidden side of an engine's input.
type Input interface {
	// Capture freezes the actions for a step, and Deliver calls the handlers of
	// the presses among them.
	Capture()
	Deliver() error
	// Read copies what was captured, and Dictate puts something else in its place,
	// which must be for the same actions.
	Read(*Actions)
	Dictate(*Actions)
	// Clear drops everything held or pending, and makes no edge.
	Clear()
}
