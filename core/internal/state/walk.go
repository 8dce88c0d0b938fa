package state

import (
	"encoding"
	"reflect"
	"slices"
	"unsafe"
)

// What a pointer, map or interface is, ahead of its content.
const (
	absent uint64 = iota
	inline
	named  // something with a life of its own, such as an actor
	cyclic // something that the walk is inside; how far up follows
)

// Walker adds values to a checksum. What a pointer or map leads to counts by its
// content alone, whether or not something else shares it, since a load cannot
// share with the game's package variables. The zero value is ready to use.
type Walker struct {
	Hash

	recent  [32]*plan // of pointer types, by a hash of the type's address
	visits  map[address]visit
	depth   uint64    // in pointers and maps
	open    []address // the slices that are being walked
	shallow bool      // maps count only by their length
	survey  *survey   // takes what pointers and maps lead to, if it is set
}

type address struct {
	at   unsafe.Pointer
	size int
	of   *plan
}

type visit struct {
	sum   uint64
	depth uint64 // zero once the sum is known
}

// Walk adds the type and the stored content of what pointer points to.
func (w *Walker) Walk(pointer any) {
	v := reflect.ValueOf(pointer)
	p := w.planOf(pointer).elem
	w.sum = w.value(Mix(w.sum, p.id), p, v.UnsafePointer())
}

// Blank reports whether the stored fields of what pointer points to are all zero.
func Blank(pointer any) bool {
	v := reflect.ValueOf(pointer)
	return planOf(v.Type().Elem()).blank(v.UnsafePointer())
}

func (p *plan) blank(at unsafe.Pointer) bool {
	for _, l := range p.leaves {
		if l.kind == reflect.Invalid {
			continue
		}
		v := l.plan.at(unsafe.Add(at, l.offset))
		if empty := (l.kind == reflect.Slice || l.kind == reflect.Map) && v.Len() == 0; !empty && !v.IsZero() {
			return false
		}
	}
	return true
}

func (w *Walker) planOf(value any) *plan {
	typeWord := *(*uintptr)(unsafe.Pointer(&value))
	slot := &w.recent[uint64(typeWord)*0x9e3779b97f4a7c15>>59]
	if t := reflect.TypeOf(value); *slot == nil || (*slot).typ != t {
		*slot = planOf(t)
	}
	return *slot
}

func (w *Walker) value(sum uint64, p *plan, base unsafe.Pointer) uint64 {
	for i := range p.leaves {
		l := &p.leaves[i]
		at := unsafe.Add(base, l.offset)
		switch l.kind { //nolint:exhaustive // the rest are rarer
		case reflect.Float64:
			sum = Mix(sum, bitsOf(*(*float64)(at)))
		case reflect.Bool, reflect.Int8, reflect.Uint8:
			sum = Mix(sum, uint64(*(*uint8)(at)))
		case reflect.Int16, reflect.Uint16:
			sum = Mix(sum, uint64(*(*uint16)(at)))
		case reflect.Int32, reflect.Uint32:
			sum = Mix(sum, uint64(*(*uint32)(at)))
		case reflect.Int64, reflect.Uint64:
			sum = Mix(sum, *(*uint64)(at))
		case reflect.Int:
			sum = Mix(sum, uint64(*(*int)(at)))
		case reflect.Uint, reflect.Uintptr:
			sum = Mix(sum, uint64(*(*uint)(at)))
		case reflect.Float32:
			sum = Mix(sum, bitsOf(float64(*(*float32)(at))))
		case reflect.String:
			sum = mixText(sum, *(*string)(at))
		case reflect.Pointer:
			sum = w.pointer(sum, l.plan.elem, *(*unsafe.Pointer)(at))
		case reflect.Slice:
			sum = w.slice(sum, l.plan.elem, *(*[]byte)(at))
		default:
			sum = w.other(sum, l, at)
		}
	}
	return sum
}

func (w *Walker) other(sum uint64, l *leaf, at unsafe.Pointer) uint64 {
	switch p := l.plan; l.kind { //nolint:exhaustive // value has the rest
	case reflect.Invalid:
		return Mix(sum, p.extra(at))
	case reflect.Array:
		return w.elements(sum, p.elem, at, p.typ.Len())
	case reflect.Map:
		return w.mapping(sum, p, p.at(at))
	case reflect.Struct:
		text, _ := p.at(at).Addr().Interface().(encoding.TextMarshaler).MarshalText() // a save reports the error
		return mixText(sum, string(text))
	case reflect.Interface:
		v := p.at(at).Elem()
		if !v.IsValid() {
			return Mix(sum, absent)
		}
		if p = planOf(v.Type()); p.kind == reflect.Pointer {
			return w.pointer(Mix(sum, p.id), p.elem, v.UnsafePointer())
		}
		return w.value(Mix(sum, p.id), p, place(v))
	default:
		z := p.at(at).Complex()
		return Mix(Mix(sum, bitsOf(real(z))), bitsOf(imag(z)))
	}
}

// slice is given the header of a slice of any type, as if it were of bytes.
func (w *Walker) slice(sum uint64, elem *plan, header []byte) uint64 {
	first, n := unsafe.Pointer(unsafe.SliceData(header)), len(header)
	if sum = Mix(sum, uint64(n)); n == 0 {
		return sum
	}
	if elem.flat {
		return w.elements(sum, elem, first, n)
	}
	self := address{first, n, elem}
	if i := slices.Index(w.open, self); i >= 0 {
		return Mix(Mix(sum, cyclic), uint64(len(w.open)-i))
	}
	w.open = append(w.open, self)
	sum = w.elements(sum, elem, first, n)
	w.open = w.open[:len(w.open)-1]
	return sum
}

func (w *Walker) elements(sum uint64, elem *plan, first unsafe.Pointer, n int) uint64 {
	switch {
	case elem.dense:
		return mixBytes(sum, unsafe.Slice((*byte)(first), uintptr(n)*elem.size))
	case elem.kind == reflect.Float64:
		for _, x := range unsafe.Slice((*float64)(first), n) {
			sum = Mix(sum, bitsOf(x))
		}
	default:
		for i := range uintptr(n) {
			sum = w.value(sum, elem, unsafe.Add(first, i*elem.size))
		}
	}
	return sum
}

func (w *Walker) pointer(sum uint64, to *plan, at unsafe.Pointer) uint64 {
	if at == nil {
		return Mix(sum, absent)
	}
	if id := &to.identity; id.what != nil {
		if number, ok := id.what(unsafe.Add(at, id.offset)); ok {
			return Mix(Mix(sum, named), number)
		}
	}
	sum = Mix(sum, inline)
	switch {
	case to.cache.what:
		cache := &(*Frozen)(unsafe.Add(at, to.cache.offset)).sum
		if cache.Load() == 0 {
			cache.Store(new(Walker).value(0, to, at))
		}
		return Mix(sum, cache.Load())
	case to.flat && len(to.leaves) <= 16 && to.size <= 256: // quicker to read again than to look up
		return w.value(sum, to, at)
	case w.survey != nil:
		w.survey.reach(to, at)
		return sum
	}
	return Mix(sum, w.once(address{at: at, of: to}, func() uint64 { return w.value(0, to, at) }))
}

// once returns the digest of what lies at an address, working it out the first time.
func (w *Walker) once(a address, digest func() uint64) uint64 {
	if v, seen := w.visits[a]; seen && v.depth == 0 {
		return v.sum
	} else if seen {
		return Mix(cyclic, w.depth-v.depth)
	}
	if w.visits == nil {
		w.visits = map[address]visit{}
	}
	w.depth++
	w.visits[a] = visit{depth: w.depth}
	sum := digest()
	w.visits[a] = visit{sum: sum}
	w.depth--
	return sum
}
