// Package state walks the stored fields of a game's values in a fixed order.
//
// A field is stored if it is exported, unless it is tagged `troupe:"-"`; an
// unexported one is stored if it is tagged `troupe:"store"`. Functions and
// channels are never stored. A struct with no stored field that has a
// MarshalText method, such as time.Time, is stored as that text.
package state

import (
	"encoding"
	"reflect"
	"slices"
)

// Sink takes the values that a walk finds.
type Sink interface {
	Uint(uint64)
	Float(float64)
	Text(string)
}

// What a pointer, map or interface is, ahead of its content.
const (
	absent uint64 = iota
	inline
	named    // something with a life of its own, such as an actor
	repeated // already walked; its number follows
)

// Walker feeds values to a Sink.
type Walker struct {
	Sink
	// Name returns the name of what a pointer points to, if that is stored
	// elsewhere and must not be followed. It may be nil.
	Name func(pointer any) (string, bool)

	seen    map[address]uint64
	fields  map[reflect.Type][]int
	open    []address // the slices that are being walked
	shallow bool      // maps count only by their length
	survey  *survey   // takes what pointers and maps lead to, if it is set
}

type address struct {
	at   uintptr
	size int
	of   reflect.Type
}

// Bool feeds a truth value.
func (w *Walker) Bool(b bool) {
	if b {
		w.Uint(1)
	} else {
		w.Uint(0)
	}
}

// Walk feeds the type and the stored content of what pointer points to.
func (w *Walker) Walk(pointer any) {
	v := reflect.ValueOf(pointer).Elem()
	w.Text(v.Type().String())
	w.value(v)
}

func (w *Walker) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		w.Bool(v.Bool())
	case v.CanInt():
		w.Uint(uint64(v.Int()))
	case v.CanUint():
		w.Uint(v.Uint())
	case v.CanFloat():
		w.Float(v.Float())
	case v.CanComplex():
		w.Float(real(v.Complex()))
		w.Float(imag(v.Complex()))
	case kind == reflect.String:
		w.Text(v.String())
	case kind == reflect.Struct:
		w.structure(v)
	case kind == reflect.Array, kind == reflect.Slice:
		w.sequence(v)
	case kind == reflect.Map:
		w.mapping(v)
	case kind == reflect.Pointer:
		w.pointer(v)
	case kind == reflect.Interface && v.IsNil():
		w.Uint(absent)
	case kind == reflect.Interface:
		w.Uint(inline)
		w.Text(v.Elem().Type().String())
		w.value(v.Elem())
	}
}

func (w *Walker) structure(v reflect.Value) {
	if !v.CanAddr() {
		addressable := reflect.New(v.Type()).Elem()
		addressable.Set(v)
		v = addressable
	}
	fields := w.storedFields(v.Type())
	for _, i := range fields {
		field := v.Field(i)
		if !field.CanInterface() { // unexported, but stored
			field = reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
		}
		w.value(field)
	}
	if len(fields) > 0 {
		return
	}
	if marshaler, ok := v.Addr().Interface().(encoding.TextMarshaler); ok {
		text, err := marshaler.MarshalText()
		w.Bool(err == nil)
		w.Text(string(text))
	}
}

func (w *Walker) storedFields(t reflect.Type) []int {
	fields, known := w.fields[t]
	if known {
		return fields
	}
	for i := range t.NumField() {
		f := t.Field(i)
		if tag := f.Tag.Get("troupe"); tag == "store" || tag != "-" && (f.IsExported() || f.Anonymous) {
			fields = append(fields, i)
		}
	}
	if w.fields == nil {
		w.fields = map[reflect.Type][]int{}
	}
	w.fields[t] = fields
	return fields
}

func (w *Walker) sequence(v reflect.Value) {
	w.Uint(uint64(v.Len()))
	if v.Len() == 0 {
		return
	}
	if v.Kind() == reflect.Slice && mayHoldSlice(v.Type().Elem()) {
		self := address{v.Pointer(), v.Len(), v.Type()}
		if depth := slices.Index(w.open, self); depth >= 0 {
			w.Uint(repeated)
			w.Uint(uint64(depth))
			return
		}
		w.open = append(w.open, self)
		defer func() { w.open = w.open[:len(w.open)-1] }()
	}
	for i := range v.Len() {
		w.value(v.Index(i))
	}
}

// mayHoldSlice reports whether a value can lead to a slice with no pointer or
// map on the way.
func mayHoldSlice(t reflect.Type) bool {
	k := t.Kind()
	return k == reflect.Interface || k == reflect.Slice || k == reflect.Struct || k == reflect.Array
}

func (w *Walker) pointer(v reflect.Value) {
	if v.IsNil() {
		w.Uint(absent)
		return
	}
	if w.Name != nil {
		if name, ok := w.Name(v.Interface()); ok {
			w.Uint(named)
			w.Text(name)
			return
		}
	}
	switch {
	case v.Type().Elem().Size() == 0: // things of no size may or may not share an address
		w.Uint(inline)
	case w.survey != nil:
		w.Uint(inline)
		w.survey.reach(v)
	case w.firstVisit(address{at: v.Pointer(), of: v.Type()}):
		w.value(v.Elem())
	}
}

func (w *Walker) firstVisit(a address) bool {
	if number, seen := w.seen[a]; seen {
		w.Uint(repeated)
		w.Uint(number)
		return false
	}
	if w.seen == nil {
		w.seen = map[address]uint64{}
	}
	w.seen[a] = uint64(len(w.seen))
	w.Uint(inline)
	return true
}
