package plain

import (
	"math"
	"reflect"
	"testing"
	"unsafe"
)

func TestWordsCopyEveryPartAndNumbersKeepTheirSigns(t *testing.T) {
	type row struct {
		On    bool
		small int8
		Pair  [2]struct{ F float32 }
		N     int
	}
	from, to := row{true, -3, [2]struct{ F float32 }{{1.5}, {-2}}, -7}, row{}
	got := map[string]float64{}
	for _, p := range Of(reflect.TypeFor[row]()).Parts {
		p.SetWord(unsafe.Pointer(&to), p.Word(unsafe.Pointer(&from)))
		got[p.Name] = p.Number(unsafe.Pointer(&to))
	}
	if want := (map[string]float64{"on": 1, "small": -3, "pair_0_f": 1.5, "pair_1_f": -2, "n": -7}); to != from || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v", to, got)
	}
	if Of(reflect.TypeFor[struct{ P *int }]()).Whole {
		t.Error("a pointer passed as plain data")
	}
}

func TestEveryNaNHasOneWord(t *testing.T) {
	p := Part{Kind: reflect.Float64}
	one, other, infinite := math.NaN(), math.Float64frombits(0xfff8<<48|5), math.Inf(1)
	if word := p.Word(unsafe.Pointer(&one)); word != p.Word(unsafe.Pointer(&other)) || word == p.Word(unsafe.Pointer(&infinite)) {
		t.Error("NaNs differ, or match infinity")
	}
}

func TestDigestSeesAnyValueButNoNewEmptyField(t *testing.T) {
	digest := func(v any) uint64 { return Digest(0, reflect.ValueOf(v)) }
	for _, pair := range [][2]any{{[]bool{true}, []bool{false}}, {new(1), new(2)}, {map[string]int{"a": 1}, map[string]int{"a": 2}}} {
		if digest(pair[0]) == digest(pair[1]) {
			t.Errorf("%v have one digest", pair)
		}
	}
	if digest(struct{ A int }{1}) != digest(struct{ A, B int }{1, 0}) {
		t.Error("an empty field changed the digest")
	}
}

func TestCellQuotesFormulasAndLeavesNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "sph": "sph", "-1.5e-3": "-1.5e-3", "+2": "+2",
		"=1+1": "'=1+1", "-1+A1": "'-1+A1", "@x": "'@x", "  =x": "'  =x", "\t1": "'\t1", "-Inf": "'-Inf",
	} {
		if got := Cell(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
