package physics

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
)

// A Param is the name of a parameter, with its type. Declare one as a constant.
type Param[T float64 | int | bool | string] string

// The parameters of every world.
const (
	GravityX    Param[float64] = "world.gravity_x"
	GravityY    Param[float64] = "world.gravity_y"
	BlowUpLimit Param[float64] = "world.blow_up_limit"
)

func worldParams() []ParamSpec {
	return []ParamSpec{
		Number(GravityX, 0, -1e6, 1e6, "acceleration to the right"),
		Number(GravityY, 9.81, -1e6, 1e6, "acceleration downwards"),
		Number(BlowUpLimit, 1e9, 1, 1e30, "a position or velocity past this is a blow-up"),
	}
}

// A ParamType says what values a parameter takes.
type ParamType string

// The types of parameter.
const (
	FloatParam  ParamType = "float"
	IntParam    ParamType = "int"
	BoolParam   ParamType = "bool"
	ChoiceParam ParamType = "choice"
)

// A ParamSpec declares a parameter. [Number], [Switch] and [Choice] make them.
type ParamSpec struct {
	Name, Summary string
	Type          ParamType
	Default       string
	Min, Max      float64  // of a number, inclusive
	Choices       []string // of a choice
}

// Number declares a number from low to high.
func Number[T float64 | int](p Param[T], initial, low, high T, summary string) ParamSpec {
	s := ParamSpec{Name: string(p), Summary: summary, Type: FloatParam, Default: fmt.Sprint(initial), Min: float64(low), Max: float64(high)}
	if _, whole := any(initial).(int); whole {
		s.Type = IntParam
	}
	return s
}

// Switch declares a truth value.
func Switch(p Param[bool], initial bool, summary string) ParamSpec {
	return ParamSpec{Name: string(p), Summary: summary, Type: BoolParam, Default: fmt.Sprint(initial)}
}

// Choice declares one of several words. The first is the default.
func Choice(p Param[string], summary, first string, others ...string) ParamSpec {
	return ParamSpec{Name: string(p), Summary: summary, Type: ChoiceParam, Default: first, Choices: append([]string{first}, others...)}
}

// Range says in words what values the parameter takes.
func (s ParamSpec) Range() string {
	switch s.Type {
	case BoolParam:
		return "true or false"
	case ChoiceParam:
		return "one of " + strings.Join(s.Choices, ", ")
	case IntParam:
		return fmt.Sprintf("a whole number from %.0f to %.0f", s.Min, s.Max)
	}
	return fmt.Sprintf("a number from %v to %v", s.Min, s.Max)
}

func (s ParamSpec) equal(t ParamSpec) bool {
	return s.Type == t.Type && s.Default == t.Default && s.Range() == t.Range()
}

// parse returns a value as it is stored: a number, 0 or 1, or a choice's index.
func (s ParamSpec) parse(text string) (float64, error) {
	text = strings.TrimSpace(text)
	switch s.Type {
	case BoolParam:
		if on, err := strconv.ParseBool(text); err == nil {
			if on {
				return 1, nil
			}
			return 0, nil
		}
	case ChoiceParam:
		if i := slices.Index(s.Choices, text); i >= 0 {
			return float64(i), nil
		}
	case FloatParam, IntParam:
		if x, err := strconv.ParseFloat(text, 64); err == nil && s.admits(x) {
			return x, nil
		}
	}
	return 0, fault.New(fault.InvalidValue, "%s is %q, and must be %s", s.Name, text, s.Range())
}

func (s ParamSpec) admits(x float64) bool {
	return geom.Finite(x) && x >= s.Min && x <= s.Max && (s.Type == FloatParam || x == math.Trunc(x))
}

func (s ParamSpec) format(x float64) string {
	switch s.Type {
	case BoolParam:
		return strconv.FormatBool(x != 0)
	case ChoiceParam:
		return s.Choices[int(x)]
	case IntParam:
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// A Setting is a parameter's value as text.
type Setting struct{ Name, Value string }

// Params holds a value for every parameter in a world's registry, in use or not.
type Params struct {
	specs           []ParamSpec // by name
	index           map[string]int
	values, initial []float64
}

func newParams(specs []ParamSpec) *Params {
	slices.SortFunc(specs, func(a, b ParamSpec) int { return strings.Compare(a.Name, b.Name) })
	p := &Params{specs: specs, index: make(map[string]int, len(specs))}
	for i, s := range specs {
		x, _ := s.parse(s.Default) // the registry has checked it
		p.index[s.Name] = i
		p.initial = append(p.initial, x)
	}
	p.values = slices.Clone(p.initial)
	return p
}

func (p *Params) lookup(name string) (int, error) {
	if i, ok := p.index[name]; ok {
		return i, nil
	}
	_, err := find(p.specs, "parameter", name)
	return 0, err
}

// Get returns the parameter's value. It panics if none is declared with that
// name and type.
func (name Param[T]) Get(p *Params) (value T) {
	i, err := p.lookup(string(name))
	if err != nil {
		panic(err)
	}
	s, x, asked := &p.specs[i], p.values[i], ChoiceParam
	switch v := any(&value).(type) {
	case *float64:
		*v, asked = x, FloatParam
	case *int:
		*v, asked = int(x), IntParam
	case *bool:
		*v, asked = x != 0, BoolParam
	case *string:
		*v = s.format(x)
	}
	if asked != s.Type {
		panic(fault.New(fault.InvalidValue, "parameter %s has the type %s, not %s", s.Name, s.Type, asked))
	}
	return value
}

// Set changes the parameter, unless value is out of range.
func (name Param[T]) Set(p *Params, value T) error {
	if x, ok := any(value).(float64); ok { // spares the text, since games do this at every step
		if i, ok := p.index[string(name)]; ok && p.specs[i].Type == FloatParam && p.specs[i].admits(x) {
			p.values[i] = x
			return nil
		}
	}
	return p.Set(name.To(value))
}

// To returns the setting that gives the parameter a value.
func (name Param[T]) To(value T) Setting { return Setting{string(name), fmt.Sprint(value)} }

// Set applies all of the settings, or none if one is unknown or out of range.
func (p *Params) Set(settings ...Setting) error {
	values := slices.Clone(p.values)
	for _, s := range settings {
		i, err := p.lookup(s.Name)
		if err != nil {
			return err
		}
		if values[i], err = p.specs[i].parse(s.Value); err != nil {
			return err
		}
	}
	p.values = values
	return nil
}

// Text returns a parameter's value as Set takes it.
func (p *Params) Text(name string) (string, error) {
	i, err := p.lookup(name)
	if err != nil {
		return "", err
	}
	return p.specs[i].format(p.values[i]), nil
}

// List returns every parameter, by name.
func (p *Params) List() []ParamSpec { return slices.Clone(p.specs) }

// Gravity returns [GravityX] and [GravityY].
func (p *Params) Gravity() geom.Vec2 { return geom.V(GravityX.Get(p), GravityY.Get(p)) }

// changed returns the settings that differ from the defaults.
func (p *Params) changed() (settings []Setting) {
	for i, s := range p.specs {
		if p.differs(i) {
			settings = append(settings, Setting{s.Name, s.format(p.values[i])})
		}
	}
	return settings
}

func (p *Params) differs(i int) bool {
	return math.Float64bits(p.values[i]) != math.Float64bits(p.initial[i])
}

// fresh returns a store of the same parameters at their defaults.
func (p *Params) fresh() *Params {
	return &Params{p.specs, p.index, slices.Clone(p.initial), p.initial}
}
