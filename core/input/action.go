// Package input turns keys and scripted sources into logical actions.
//
// A game declares actions, such as Jump or Move, and a [Controller] binds them
// for one scene. Components read them through readers, which show what was
// captured when the step began. Nothing but a controller sees a key.
package input

import (
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
)

// kind is an action's number of dimensions, or 0 for a button.
type kind uint8

const button kind = 0

var kindNames = [...]string{"button", "axis1d", "axis2d", "axis3d"}

// spec is what identifies an action.
type spec struct {
	name string `troupe:"store"`
	kind kind   `troupe:"store"`
	raw  bool   `troupe:"store"` // a long vector is left as it is
}

func newSpec(name string, k kind) spec {
	if name == "" {
		panic(fault.New(fault.InvalidValue, "an action needs a name"))
	}
	return spec{name: name, kind: k}
}

// keyset holds the keys that push each dimension down and up: -X, +X, -Y and so
// on. A button's key is its +X.
type keyset [6]key.Code

// Binding is an action and its keys. It may have none.
type Binding struct {
	spec spec     `troupe:"store"`
	keys []keyset `troupe:"store"`
}

// Action returns the action's name.
func (b Binding) Action() string { return b.spec.name }

// ButtonAction is an action that is held or not.
type ButtonAction struct {
	spec spec `troupe:"store"`
}

// Button declares a button action.
func Button(name string) ButtonAction { return ButtonAction{newSpec(name, button)} }

// Bind gives the action keys, any of which holds it.
func (a ButtonAction) Bind(keys ...key.Code) Binding {
	b := Binding{spec: a.spec}
	for _, code := range keys {
		if code != key.None {
			b.keys = append(b.keys, checked(keyset{1: code}))
		}
	}
	return b
}

// Value is what an axis can hold.
type Value interface {
	float64 | geom.Vec2 | geom.Vec3
}

// Axis is an action with a direction. Its keys and sources add up, each part is
// clamped to [-1, 1], and a vector longer than 1 is shortened to that.
type Axis[V Value] struct {
	spec spec `troupe:"store"`
}

// Axis1D declares an action along one line.
func Axis1D(name string) Axis[float64] { return Axis[float64]{newSpec(name, 1)} }

// Axis2D declares an action on the plane.
func Axis2D(name string) Axis[geom.Vec2] { return Axis[geom.Vec2]{newSpec(name, 2)} }

// Axis3D declares an action in three dimensions.
func Axis3D(name string) Axis[geom.Vec3] { return Axis[geom.Vec3]{newSpec(name, 3)} }

// Unnormalized returns the action with long vectors left alone, so that a
// diagonal reads (1, 1).
func (a Axis[V]) Unnormalized() Axis[V] {
	a.spec.raw = true
	return a
}

// Bind gives the action sets of keys.
func (a Axis[V]) Bind(keys ...Keys[V]) Binding {
	b := Binding{spec: a.spec}
	for _, k := range keys {
		b.keys = append(b.keys, k.set)
	}
	return b
}

// Keys is one key for each direction of an axis. Any may be key.None.
type Keys[V Value] struct {
	set keyset `troupe:"store"`
}

// Keys1D returns keys for an Axis1D.
func Keys1D(minus, plus key.Code) Keys[float64] {
	return Keys[float64]{checked(keyset{minus, plus})}
}

// Keys2D returns keys for an Axis2D. Up is -Y.
func Keys2D(left, right, up, down key.Code) Keys[geom.Vec2] {
	return Keys[geom.Vec2]{checked(keyset{left, right, up, down})}
}

// Keys3D returns keys for an Axis3D. Up is -Y, and back is -Z.
func Keys3D(left, right, up, down, back, forward key.Code) Keys[geom.Vec3] {
	return Keys[geom.Vec3]{checked(keyset{left, right, up, down, back, forward})}
}

// The usual keys for moving.
var (
	WASD   = Keys2D(key.A, key.D, key.W, key.S)
	Arrows = Keys2D(key.ArrowLeft, key.ArrowRight, key.ArrowUp, key.ArrowDown)
)

func checked(set keyset) keyset {
	for _, code := range set {
		if code != key.None && !code.Valid() {
			panic(fault.New(fault.InvalidValue, "%v is not a key", code))
		}
	}
	return set
}

// vector holds the value of an action of any kind.
type vector [3]float64

func toVector[V Value](value V) (v vector) {
	switch p := any(&value).(type) {
	case *float64:
		v[0] = *p
	case *geom.Vec2:
		v[0], v[1] = p.X, p.Y
	case *geom.Vec3:
		v = vector{p.X, p.Y, p.Z}
	}
	return v
}

func fromVector[V Value](v *vector) (value V) {
	switch p := any(&value).(type) {
	case *float64:
		*p = v[0]
	case *geom.Vec2:
		*p = geom.V(v[0], v[1])
	case *geom.Vec3:
		*p = geom.Vec3{X: v[0], Y: v[1], Z: v[2]}
	}
	return value
}
