package state

import (
	"reflect"
	"testing"
	"unsafe"
)

func digestOf[T any](value T) uint64 {
	return new(Walker).digest(planOf(reflect.TypeFor[T]()), unsafe.Pointer(&value))
}

func TestNewFieldsCountOnlyOnceTheyAreSet(t *testing.T) {
	type cell struct{ Kind, Height int32 }
	type before struct {
		Name  string
		Speed float64
		Cells []cell
	}
	type wider struct{ Height, Wet, Kind int32 }
	type Place struct{ Speed float64 }
	type after struct {
		Cells []wider
		Count int
		Title string `troupe:"as=Name"`
		Place
		Note  string
		Next  *after
		List  []int
		Table map[int]int
		Any   any
		Bytes [3]uint8
		Sizes [2]float64
	}
	want := digestOf(before{"hen", 2.5, []cell{{1, 2}}})
	same := func() after {
		return after{Title: "hen", Place: Place{2.5}, Cells: []wider{{Kind: 1, Height: 2}}, List: []int{}, Table: map[int]int{}}
	}
	if digestOf(same()) != want {
		t.Error("zero fields, a new order or a tagged rename changed the checksum")
	}
	seen := map[uint64]int{want: -1}
	for i, change := range []func(*after){
		func(a *after) { a.Count = 1 },
		func(a *after) { a.Note = "\x00" },
		func(a *after) { a.Next = new(after) },
		func(a *after) { a.List = []int{0} },
		func(a *after) { a.Table[0] = 0 },
		func(a *after) { a.Any = 0 },
		func(a *after) { a.Bytes[2] = 1 },
		func(a *after) { a.Sizes[0] = 1 },
		func(a *after) { a.Sizes[1] = 1 },
		func(a *after) { a.Cells[0].Wet = 1 },
		func(a *after) { a.Cells[0] = wider{Kind: 2, Height: 1} },
		func(a *after) { a.Title, a.Note = "", "hen" },
	} {
		changed := same()
		change(&changed)
		if other, taken := seen[digestOf(changed)]; taken {
			t.Errorf("change %d gives the checksum of %d", i, other)
		}
		seen[digestOf(changed)] = i
	}
}
