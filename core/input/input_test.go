package input_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/scene"
)

var (
	jump, fire = input.Button("Jump"), input.Button("Fire")
	move       = input.Axis2D("Move")
	zoom       = input.Axis1D("Zoom")
	fly        = input.Axis3D("Fly").Unnormalized()
)

type rig struct {
	*engine.Engine
	*input.Devices
	t        testing.TB
	controls *input.Controller
}

func newRig(t testing.TB, options input.Options) *rig {
	e := engine.New(1)
	t.Cleanup(func() { faulttest.OK(t, e.Dispose()) })
	return &rig{e, e.Input(), t, controlsFor(e.Scene(), options)}
}

func controlsFor(s *scene.Scene, options input.Options) *input.Controller {
	return input.NewController(s, options,
		jump.Bind(key.Space, key.MouseLeft), fire.Bind(key.X, key.WheelDown),
		move.Bind(input.WASD, input.Arrows), zoom.Bind(input.Keys1D(key.Q, key.E)),
		fly.Bind(input.Keys3D(key.J, key.L, key.I, key.K, key.U, key.O)))
}

func (r *rig) step() { r.t.Helper(); faulttest.OK(r.t, r.Step(0)) }

func (r *rig) changeScene(options input.Options) {
	next := r.NewScene("next")
	r.controls = controlsFor(next, options)
	faulttest.OK(r.t, r.Activate(next))
}

func (r *rig) tap(codes ...key.Code) {
	for _, code := range codes {
		r.Press(code)
		r.Release(code)
	}
}

// jumpReads steps, and checks Jump: "pressed" once a press, "held", "released".
func (r *rig) jumpReads(want string) {
	r.t.Helper()
	r.step()
	reader := jump.Reader(r.controls)
	ran := faulttest.Trace(slices.Repeat([]string{"pressed"}, reader.Presses()))
	if reader.Held() {
		ran.Add("held")
	}
	if reader.Released() {
		ran.Add("released")
	}
	ran.Want(r.t, want)
	faulttest.Equal(r.t, reader.Pressed(), strings.HasPrefix(want, "pressed"))
}

func TestButtonIsHeldWhileAnyKeyOrSourceHoldsIt(t *testing.T) {
	r := newRig(t, input.Options{})
	var owner life.Lifetime
	r.Press(key.Space) // before the first step, which keeps it
	r.jumpReads("pressed held")
	r.Press(key.Space) // auto-repeat
	r.Press(key.MouseLeft)
	r.Release(key.Space)
	r.jumpReads("held")
	source := r.controls.NewSource(&owner)
	jump.Set(source, true)
	r.ReleaseAll() // as on losing focus
	r.jumpReads("held")
	faulttest.OK(t, owner.Dispose())
	r.jumpReads("released")
	r.jumpReads("")
	faulttest.Panics(t, fault.Disposed, func() { jump.Tap(source) })
}

func TestTapsBetweenStepsAreCountedOnceAndKeepTheirOrder(t *testing.T) {
	var ran faulttest.Trace
	r := newRig(t, input.Options{})
	jump.Reader(r.controls).OnPressed(nil, ran.Func("jump"))
	fire.Reader(r.controls).OnPressed(nil, ran.Func("fire"))
	r.tap(key.Space, key.X, key.Space)
	r.jumpReads("pressed pressed released")
	ran.Want(t, "jump fire jump")
	faulttest.Equal(t, slices.Equal(slices.Collect(r.controls.Presses()), []input.ButtonAction{jump, fire, jump}), true)
	r.jumpReads("")
	ran.Want(t, "")
}

func TestWritesDuringAStepWaitForTheNext(t *testing.T) {
	r := newRig(t, input.Options{})
	source := r.controls.NewSource(nil)
	fire.Reader(r.controls).OnPressed(nil, func() { jump.Set(source, true) })
	r.tap(key.X)
	r.jumpReads("")
	r.jumpReads("pressed held")
}

func TestAxisAddsCancelsClampsAndShortens(t *testing.T) {
	for _, c := range []struct {
		keys         []key.Code
		source, want geom.Vec2
	}{
		{keys: []key.Code{key.W}, want: geom.V(0, -1)},
		{keys: []key.Code{key.A, key.D}},
		{keys: []key.Code{key.D, key.ArrowRight}, want: geom.V(1, 0)},
		{keys: []key.Code{key.A}, source: geom.V(0.75, 0.5), want: geom.V(-0.25, 0.5)},
		{source: geom.V(30, 0.75), want: geom.V(0.8, 0.6)},
	} {
		r := newRig(t, input.Options{})
		for _, code := range c.keys {
			r.Press(code)
		}
		move.Set(r.controls.NewSource(nil), c.source)
		r.step()
		faulttest.Equal(t, move.Reader(r.controls).Value(), c.want)
	}
}

func TestOtherAxesReadTheirKeysAndMayStayLong(t *testing.T) {
	r := newRig(t, input.Options{})
	for _, code := range []key.Code{key.Q, key.L, key.I, key.O} {
		r.Press(code)
	}
	r.step()
	faulttest.Equal(t, zoom.Reader(r.controls).Value(), -1)
	faulttest.Equal(t, fly.Reader(r.controls).Value(), geom.Vec3{X: 1, Y: -1, Z: 1})
}

func TestWheelTapsOnceForEachWholeNotch(t *testing.T) {
	r := newRig(t, input.Options{})
	for _, c := range [][2]float64{{0.75, 0}, {1.5, 2}, {-3, 0}, {1e300, 64}} {
		r.Scroll(geom.V(0, c[0]))
		r.step()
		faulttest.Equal(t, fire.Reader(r.controls).Presses(), int(c[1]))
	}
}

func TestGlobalClearDropsEverythingAndMakesNoEdge(t *testing.T) {
	for _, clearAll := range []func(*rig, input.Options){
		func(r *rig, _ input.Options) { r.SetPaused(true) },
		func(r *rig, _ input.Options) { r.SetPaused(true); r.SetPaused(false) },
		(*rig).changeScene,
	} {
		for _, c := range []struct {
			sees          bool
			after, lifted string
		}{{false, "", ""}, {true, "held", "released"}} {
			options := input.Options{SeeHeldKeys: c.sees}
			r := newRig(t, options)
			move.Set(r.controls.NewSource(nil), geom.V(1, 0))
			r.step()
			r.Press(key.Space)
			clearAll(r, options)
			r.Press(key.Space) // auto-repeat
			r.jumpReads(c.after)
			faulttest.Equal(t, move.Reader(r.controls).Value(), geom.Vec2{})
			r.Release(key.Space)
			r.jumpReads(c.lifted)
			r.Press(key.Space)
			r.jumpReads("pressed held")
		}
	}
}

func TestResumeFromOnPressedSimulatesThatStep(t *testing.T) {
	r := newRig(t, input.Options{})
	jump.Reader(r.controls).OnPressed(nil, func() { r.SetPaused(!r.Paused()) })
	for _, delta := range []float64{1, 2} {
		r.tap(key.Space)
		faulttest.OK(t, r.Step(delta))
	}
	faulttest.Equal(t, r.Scene().Clock().Now(), 2)
}

func TestSceneThatIsNotPlayingHearsNothing(t *testing.T) {
	var ran faulttest.Trace
	r := newRig(t, input.Options{})
	staged := jump.Reader(controlsFor(r.NewScene("staged"), input.Options{}))
	staged.OnPressed(nil, ran.Func("staged"))
	r.Press(key.Space)
	r.jumpReads("pressed held")
	ran.Want(t, "")
	left := jump.Reader(r.controls)
	r.changeScene(input.Options{})
	faulttest.Equal(t, [2]bool{staged.Held(), left.Held()}, [2]bool{})
}

func TestMisuseOfActionsIsDiagnosed(t *testing.T) {
	r := newRig(t, input.Options{})
	faulttest.Panics(t, fault.NotFound, func() { input.Button("Duck").Reader(r.controls) })
	faulttest.Panics(t, fault.InvalidValue, func() { input.Button("Move").Reader(r.controls) })
	faulttest.Panics(t, fault.InvalidValue, func() { jump.Bind(255) })
	faulttest.Panics(t, fault.InvalidValue, func() { zoom.Set(r.controls.NewSource(nil), math.NaN()) })
	faulttest.Panics(t, fault.Duplicate, func() { input.NewController(r.Scene(), input.Options{}, jump.Bind(), jump.Bind()) })
	faulttest.Panics(t, fault.Duplicate, func() { input.NewController(r.Scene(), input.Options{Name: "main"}) })
	faulttest.Equal(t, input.NewController(r.Scene(), input.Options{}).Name(), "main-2")
}

func ExampleSource() {
	e := engine.New(1)
	walk := input.Axis2D("Walk")
	controls := input.NewController(e.Scene(), input.Options{}, walk.Bind(input.WASD))
	walk.Set(controls.NewSource(nil), geom.V(0.5, 0))
	fmt.Println(walk.Reader(controls).Value())
	_ = e.Step(1.0 / 60)
	fmt.Println(walk.Reader(controls).Value())
	// Output:
	// {0 0}
	// {0.5 0}
}
