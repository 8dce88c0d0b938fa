package state

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/troupe2d/troupe/core/fault"
)

// Types gives types and shared values the names that saves know them by. The zero
// value has only the built-in ones.
type Types struct {
	byName map[string]meaning
	names  map[reflect.Type]string

	shared      map[string]reflect.Value
	sharedNames map[address]string
}

// meaning is what a name in a save stands for. With no type, it is left out.
type meaning struct {
	typ     reflect.Type
	old     reflect.Type // what migrate reads, if the name is an earlier form's
	migrate func(old, now any) error
}

// builtin holds the names that init functions give.
var builtin Types

// Builtin names a type for every game. It is for init functions alone.
func Builtin[T any](name string) { builtin.Register(name, reflect.TypeFor[T]()) }

func init() {
	for _, v := range []any{
		false, "", 0, int8(0), int16(0), int32(0), int64(0), uint(0), uint8(0), uint16(0), uint32(0), uint64(0),
		float32(0), 0.0, complex64(0), 0i,
	} {
		builtin.Register(reflect.TypeOf(v).Name(), reflect.TypeOf(v))
	}
}

func (t *Types) define(name string, m meaning) {
	if name == "" || name[0] == '*' {
		panic(fault.New(fault.InvalidValue, "a type's name in saves is %q: want one that is not empty and does not begin with *", name))
	}
	if _, taken := t.meaning(name); taken {
		panic(fault.New(fault.Duplicate, "the name %q already stands for a type in saves", name))
	}
	if t.byName == nil {
		t.byName, t.names = map[string]meaning{}, map[reflect.Type]string{}
	}
	t.byName[name] = m
}

// Register names a type. Doing so again under the same name does nothing.
func (t *Types) Register(name string, typ reflect.Type) {
	switch known := t.name(typ); {
	case typ.Kind() == reflect.Pointer || typ.Kind() == reflect.Interface:
		panic(fault.New(fault.InvalidValue, "cannot register %v: want the type itself, not a pointer or an interface", typ))
	case known == "":
		t.define(name, meaning{typ: typ})
		t.names[typ] = name
	case known != name:
		panic(fault.New(fault.Duplicate, "%v is already registered, as %q", typ, known))
	}
}

// Migrate has what was saved under a name read as an old, and passed on to a now.
func (t *Types) Migrate(name string, old, now reflect.Type, migrate func(old, now any) error) {
	t.define(name, meaning{now, old, migrate})
}

// Retire has what was saved under a name left out.
func (t *Types) Retire(name string) { t.define(name, meaning{}) }

// Share has saves hold a name in place of what a pointer points to.
func (t *Types) Share(name string, typ reflect.Type, at unsafe.Pointer) {
	if _, taken := t.shared[name]; taken {
		panic(fault.New(fault.Duplicate, "a value is already shared as %q", name))
	}
	if t.shared == nil {
		t.shared, t.sharedNames = map[string]reflect.Value{}, map[address]string{}
	}
	t.shared[name], t.sharedNames[address{at: at, of: planOf(typ)}] = reflect.NewAt(typ, at), name
}

func (t *Types) name(typ reflect.Type) string {
	if name, ok := t.names[typ]; ok {
		return name
	}
	return builtin.names[typ]
}

func (t *Types) meaning(name string) (meaning, bool) {
	m, ok := t.byName[name]
	if !ok {
		m, ok = builtin.byName[name]
	}
	return m, ok
}

// Schema lists the built-in names and every field that they store, with the form
// that it takes, one a line. What is in it must stay, for old saves to open.
func Schema() []string {
	var lines []string
	var list func(path string, p *plan, above []*plan)
	list = func(path string, p *plan, above []*plan) {
		switch name := builtin.names[p.typ]; {
		case len(above) > 0 && name != "" || slices.Contains(above, p):
			lines = append(lines, strings.TrimSpace(path+" "+name))
		case p.via != nil:
			list(path, planOf(p.via.record), append(above, p))
		case p.elem != nil:
			list(path, p.elem, append(above, p))
		case len(p.fields) == 0:
			lines = append(lines, fmt.Sprint(path, " ", p.kind))
		default:
			for _, f := range p.fields {
				list(path+"."+f.name, f.plan, append(above, p))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(builtin.byName)) {
		if strings.Contains(name, ".") {
			list(name, planOf(builtin.byName[name].typ), nil)
		}
	}
	return lines
}
