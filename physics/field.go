package physics

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/physics/internal/plain"
)

// A Field is the name of an array that a solver shows, DOMAIN.KEY, with the type
// of its rows. Declare one as a constant.
type Field[T any] string

// Publish shows a field that only the solver changes. Call it in Algorithm.New.
// Get is called when someone first asks after a change. It returns the solver's
// own array, or fills a buffer that it keeps for this field.
func (f Field[T]) Publish(c *Context, get func() []T) { f.publish(c, get, nil, false) }

// PublishEditable shows a field that others may change, in the slice that get
// returned. If they asked to, set is called with that slice before any other
// method of the solver, or before [Context.Substep] returns. It may be nil when
// the slice is the solver's own array. Most rows may be unchanged, and setting
// a row to what get gave should change nothing.
func (f Field[T]) PublishEditable(c *Context, get func() []T, set func([]T)) {
	f.publish(c, get, set, true)
}

func (f Field[T]) publish(c *Context, get func() []T, set func([]T), editable bool) {
	if domainOf(string(f)) != c.domain.Name {
		panic(fault.New(fault.Ownership, "the %s domain cannot publish %q: its fields' names start with %[1]s and a dot", c.domain.Name, f))
	}
	if c.field(string(f)) != nil {
		panic(fault.New(fault.Duplicate, "the field %q is published twice", f))
	}
	c.fields = append(c.fields, &array[T]{
		FieldInfo: FieldInfo{string(f), editable}, layout: plain.Of(reflect.TypeFor[T]()), get: get, set: set,
	})
}

// Read returns the field's rows, which must not be changed. There are none if
// its domain is absent or inert. The slice is good until the next call of a
// method of the World, other than Fields and Params.
func (f Field[T]) Read(b *Bus) []T {
	if a := f.on(b, false); a != nil {
		return a.read()
	}
	return nil
}

// Edit is like Read, but the rows may be changed in place. It panics if the
// field is not editable.
func (f Field[T]) Edit(b *Bus) []T {
	a := f.on(b, true)
	if a == nil {
		return nil
	}
	if !a.Editable {
		panic(fault.New(fault.InvalidState, "the field %q can only be read", f))
	}
	rows := a.read()
	if b.coupling != nil && !slices.Contains(b.edited, port(a)) {
		a.before = append(a.before[:0], rows...)
		b.edited = append(b.edited, a)
	}
	a.edited = true
	return rows
}

func (f Field[T]) on(b *Bus, edit bool) *array[T] {
	p := b.port(string(f), edit)
	if p == nil {
		return nil
	}
	a, ok := p.(*array[T])
	if !ok {
		panic(fault.New(fault.InvalidValue, "the rows of %q are not of type %v", f, reflect.TypeFor[T]()))
	}
	return a
}

func domainOf(field string) string {
	name, _, _ := strings.Cut(field, ".")
	return name
}

// port is a published field of any type.
type port interface {
	info() FieldInfo
	flush()
	undo()
	size() int
	within(limit float64) bool
	table() Table
	carry(from port, fromItems, toItems []ID)
}

type array[T any] struct {
	FieldInfo
	layout        *plain.Layout
	get           func() []T
	set           func([]T)
	rows, before  []T
	fresh, edited bool
}

func (a *array[T]) info() FieldInfo { return a.FieldInfo }
func (a *array[T]) undo()           { copy(a.rows, a.before) }
func (a *array[T]) size() int       { return len(a.read()) * int(a.layout.Size) }

func (a *array[T]) read() []T {
	if !a.fresh {
		a.rows, a.fresh = slices.Clip(a.get()), true
	}
	return a.rows
}

func (a *array[T]) flush() {
	edited := a.edited
	a.fresh, a.edited = false, false
	if edited && a.set != nil {
		a.set(a.rows)
	}
}

func (a *array[T]) within(limit float64) bool {
	return plain.Within(a.layout, a.read(), min(limit, math.MaxFloat64))
}

func (a *array[T]) table() (t Table) {
	for _, p := range a.layout.Parts {
		name := p.Name
		if name == "" {
			_, name, _ = strings.Cut(a.Name, ".")
		}
		t.Columns = append(t.Columns, name)
	}
	rows := a.read()
	for i := range rows {
		row := make([]float64, len(t.Columns))
		for j, p := range a.layout.Parts {
			row[j] = p.Number(unsafe.Pointer(&rows[i]))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// carry copies the nth row of each item from another solver's field.
func (a *array[T]) carry(from port, fromItems, toItems []ID) {
	source, ok := from.(*array[T])
	if !ok || !a.Editable {
		return
	}
	old, rows := source.read(), a.read()
	a.edited = true
	if len(old) != len(fromItems) || len(rows) != len(toItems) {
		if len(old) == len(rows) {
			copy(rows, old)
		}
		return
	}
	byItem := map[ID][]T{}
	for i, id := range fromItems {
		byItem[id] = append(byItem[id], old[i])
	}
	for i, id := range toItems {
		if left := byItem[id]; len(left) > 0 {
			rows[i], byItem[id] = left[0], left[1:]
		}
	}
}
