package physics

import (
	"encoding/json"
	"reflect"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/physics/internal/plain"
)

// MaxRows is the most particles or cells that one of the standard domains holds.
const MaxRows = 1 << 22

// An ID names a primitive in a world. IDs rise from 1 and are not reused.
type ID uint32

const maxID ID = 1<<32 - 1 // never given out

// A Primitive describes something to simulate. It is a struct, passed by value,
// that encoding/json can store whole; snapshots know it by its type's name.
type Primitive interface {
	// Domain returns the name of the domain that takes it.
	Domain() string
	// Check returns what is wrong with it, if anything. Its numbers are finite.
	Check() error
}

// A Dependent is a Primitive that is removed with those it needs, which must be
// in the same domain. An ID of 0 is ignored.
type Dependent interface{ Needs() []ID }

// An Item is a primitive as a snapshot holds it.
type Item struct {
	ID         ID
	Type, JSON string
}

// item is a primitive in a world: a copy that shares nothing with the caller's.
type item struct {
	Item
	primitive Primitive
	needs     []ID
	digest    uint64
}

func encode(id ID, p Primitive) (Item, error) {
	if p == nil {
		return Item{}, fault.New(fault.InvalidValue, "the primitive is nil")
	}
	name := reflect.Indirect(reflect.ValueOf(p)).Type().Name()
	text, err := json.Marshal(p)
	if err != nil {
		return Item{}, fault.Wrap(fault.InvalidValue, err, "a %s must hold only plain data and finite numbers", name)
	}
	return Item{id, name, string(text)}, nil
}

type primitiveType struct{ reflect.Type }

func (t primitiveType) key() string { return t.Name() }

func (d *Domain) decode(stored Item) (item, error) {
	types := make([]primitiveType, len(d.Primitives))
	for i, p := range d.Primitives {
		types[i].Type = reflect.TypeOf(p)
	}
	t, err := find(types, d.Name+" primitive", stored.Type)
	if err != nil {
		return item{}, err
	}
	value := reflect.New(t.Type)
	if err := json.Unmarshal([]byte(stored.JSON), value.Interface()); err != nil {
		return item{}, fault.Wrap(fault.BadData, err, "cannot read a %s", stored.Type)
	}
	it := item{Item: stored, primitive: value.Elem().Interface().(Primitive)}
	if err := it.primitive.Check(); err != nil {
		return item{}, err
	}
	if p, ok := it.primitive.(Dependent); ok {
		it.needs = p.Needs()
	}
	it.digest = plain.Digest(plain.MixText(uint64(it.ID), it.Type), value.Elem())
	return it, nil
}

// must returns a fault.InvalidValue unless ok.
func must(ok bool, format string, args ...any) error {
	if ok {
		return nil
	}
	return fault.New(fault.InvalidValue, format, args...)
}

// limit refuses a primitive that makes too many rows.
func limit(what string, rows float64) error {
	if rows <= MaxRows {
		return nil
	}
	return fault.New(fault.LimitExceeded, "%s makes %.0f particles or cells, and the limit is %d", what, rows, MaxRows)
}
