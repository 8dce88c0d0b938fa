// Package plain finds the numbers in a value that holds no pointers, so that
// states and fields of any such type can be hashed, stored and checked.
package plain

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unsafe"
)

// A Layout lists the numbers of a type.
type Layout struct {
	Size  uintptr
	Parts []Part
	Whole bool // the type holds nothing else
}

// A Part is one number or truth value within a type.
type Part struct {
	Name   string
	Offset uintptr
	Kind   reflect.Kind
}

// Of returns the layout of t.
func Of(t reflect.Type) *Layout {
	l := &Layout{Size: t.Size(), Whole: true}
	l.walk(t, "", 0)
	return l
}

func (l *Layout) walk(t reflect.Type, name string, offset uintptr) {
	below := func(part string) string { return strings.TrimPrefix(name+"_"+part, "_") }
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		for field := range t.Fields() {
			l.walk(field.Type, below(strings.ToLower(field.Name)), offset+field.Offset)
		}
	case kind == reflect.Array:
		for i := range t.Len() {
			l.walk(t.Elem(), below(strconv.Itoa(i)), offset+uintptr(i)*t.Elem().Size())
		}
	case kind == reflect.Int && t.Size() == 4:
		l.Parts = append(l.Parts, Part{name, offset, reflect.Int32})
	case kind >= reflect.Bool && kind <= reflect.Float64 && kind != reflect.Uintptr && kind != reflect.Uint:
		l.Parts = append(l.Parts, Part{name, offset, kind})
	default:
		l.Whole = false
	}
}

// Width returns how many bytes of a part's word matter. It does not depend on
// the platform, except that an int takes four where it has only four.
func (p Part) Width() int {
	switch p.Kind {
	case reflect.Bool, reflect.Int8, reflect.Uint8:
		return 1
	case reflect.Int16, reflect.Uint16:
		return 2
	case reflect.Int32, reflect.Uint32, reflect.Float32:
		return 4
	}
	return 8
}

// Word returns the bits of the part of the value at base. Every NaN has the same.
func (p Part) Word(base unsafe.Pointer) uint64 {
	at := unsafe.Add(base, p.Offset)
	switch p.Width() {
	case 1:
		return uint64(*(*uint8)(at))
	case 2:
		return uint64(*(*uint16)(at))
	case 4:
		word := *(*uint32)(at)
		if p.Kind == reflect.Float32 && word<<1 > 0xff<<24 {
			word = 0x7fc << 20
		}
		return uint64(word)
	}
	word := *(*uint64)(at)
	if p.Kind == reflect.Float64 && word<<1 > 0x7ff<<53 {
		word = 0x7ff8 << 48
	}
	return word
}

// SetWord undoes Word.
func (p Part) SetWord(base unsafe.Pointer, word uint64) {
	at := unsafe.Add(base, p.Offset)
	if p.Kind == reflect.Bool {
		word = min(word, 1)
	}
	switch p.Width() {
	case 1:
		*(*uint8)(at) = uint8(word)
	case 2:
		*(*uint16)(at) = uint16(word)
	case 4:
		*(*uint32)(at) = uint32(word)
	default:
		*(*uint64)(at) = word
	}
}

// Number returns the part of the value at base as a float.
func (p Part) Number(base unsafe.Pointer) float64 {
	word := p.Word(base)
	switch {
	case p.Kind == reflect.Float64:
		return math.Float64frombits(word)
	case p.Kind == reflect.Float32:
		return float64(math.Float32frombits(uint32(word)))
	case p.Kind >= reflect.Int && p.Kind <= reflect.Int64:
		unused := 64 - 8*p.Width()
		return float64(int64(word<<unused) >> unused)
	}
	return float64(word)
}

// Within reports whether every float in rows, which have the layout l, is a
// number no further from zero than limit.
func Within[T any](l *Layout, rows []T, limit float64) bool {
	base := unsafe.Pointer(unsafe.SliceData(rows))
	for _, p := range l.Parts {
		switch p.Kind {
		case reflect.Float64:
			for i := range uintptr(len(rows)) {
				if !(math.Abs(*(*float64)(unsafe.Add(base, i*l.Size+p.Offset))) <= limit) {
					return false
				}
			}
		case reflect.Float32:
			for i := range uintptr(len(rows)) {
				if !(math.Abs(float64(*(*float32)(unsafe.Add(base, i*l.Size+p.Offset)))) <= limit) {
					return false
				}
			}
		}
	}
	return true
}

// Mix returns a checksum with one more word in it. It is one-to-one in each
// argument, so changing any single word changes the sum.
func Mix(sum, word uint64) uint64 {
	x := (sum ^ word) * 0x9e3779b97f4a7c15
	return (x ^ x>>29) + 0x632be59bd9b4e019
}

// MixText is Mix for a string.
func MixText(sum uint64, text string) uint64 {
	for i := range len(text) {
		sum = Mix(sum, uint64(text[i]))
	}
	return Mix(sum, uint64(len(text)))
}

// Digest is Mix for a value that was read from JSON. Fields that
// are zero leave no trace, so a struct can gain fields and keep its digests.
func Digest(sum uint64, v reflect.Value) uint64 {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if !value.IsZero() {
				sum = Digest(MixText(sum, field.Name), value)
			}
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range v.Len() {
			sum = Digest(Mix(sum, uint64(i)), v.Index(i))
		}
	case kind == reflect.String:
		return MixText(sum, v.String())
	case v.CanFloat():
		return Mix(sum, math.Float64bits(v.Float()))
	case v.CanInt():
		return Mix(sum, uint64(v.Int()))
	case v.CanUint():
		return Mix(sum, v.Uint())
	case v.CanInterface():
		text, _ := json.Marshal(v.Interface()) // it came from JSON
		return MixText(sum, string(text))
	}
	return sum
}
