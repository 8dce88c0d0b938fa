package fields

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
)

type mood uint8

func (m mood) String() string { return [...]string{"calm", "cross"}[m] }

type stats struct{ Health, Armor int }

type boss[T any] struct {
	scene.Base
	Name      string
	Stats     stats
	Spare     *stats
	Home      geom.Vec2
	Tint      color.NRGBA
	Path      []geom.Vec2
	Loot      map[string]T
	Target    *scene.Actor
	Held      any
	Face      graphics.Picture
	OnDeath   func()
	mood      mood
	speed     float64
	transform *scene.Transform
	cache     *stats
}

func TestEachKindOfFieldReadsPlainly(t *testing.T) {
	target := engine.New(1).Scene().Spawn(scene.At(0, 0)).SetID("hero")
	c := &boss[int]{
		Name: "Old\nKing", Stats: stats{30, 2}, Spare: &stats{1, 0}, Home: geom.V(1.5, -2), Tint: color.NRGBA{255, 128, 0, 255},
		Path: make([]geom.Vec2, 9), Loot: map[string]int{"gold": 1}, Target: target, Held: 7,
		Face: graphics.GridSheet(asset.ImageFile("king.png"), graphics.Grid{Width: 8, Height: 8}).Frame(3),
		mood: 1, speed: math.Inf(1), transform: target.Transform(), cache: new(stats),
	}
	want := []Field{
		{"Name", `"Old\nKing"`}, {"Stats.Health", "30"}, {"Stats.Armor", "2"}, {"Spare.Health", "1"}, {"Spare.Armor", "0"},
		{"Home", "(1.5, -2)"}, {"Tint", "#ff8000ff"}, {"Path", "9: [(0, 0), (0, 0), (0, 0), (0, 0), …]"}, {"Loot", "a map of 1"},
		{"Target", `actor "hero"`}, {"Held", "7"}, {"Face", `3 of "king.png"`},
		{"mood", "cross"}, {"speed", "+Inf"}, {"transform", "{Transform}"}, {"cache", "{stats}"},
	}
	if got := Append(nil, c); !slices.Equal(got, want) || TypeName(c) != "boss" {
		t.Errorf("a %s has\n%q: want a boss with\n%q", TypeName(c), got, want)
	}
}

func TestGamesOwnComponentsComeBeforeTheEngines(t *testing.T) {
	var got []string
	for _, c := range Components(scene.NewActor(new(tangle), scene.At(0, 0), new(graphics.Renderable), new(boss[int]))) {
		got = append(got, TypeName(c))
	}
	if want := []string{"Transform", "tangle", "boss", "Renderable"}; !slices.Equal(got, want) {
		t.Errorf("got %q: want %q", got, want)
	}
}

type knot struct{ A, B, C, D, E, F *knot }

type tangle struct {
	scene.Base
	Text  string
	Mood  mood
	Lists []any
	Knot  *knot
}

func TestTangledComponentIsCutShort(t *testing.T) {
	k := new(knot)
	*k = knot{k, k, k, k, k, k}
	c := &tangle{Text: strings.Repeat("é", 1<<16), Mood: 9, Lists: make([]any, 1), Knot: k}
	c.Lists[0] = c.Lists
	got := Append(nil, c)
	if len(got) != maxFields+1 || got[maxFields].Name != "…" {
		t.Errorf("%d fields, ending in %q", len(got), got[len(got)-1])
	}
	for _, f := range got {
		if len([]rune(f.Value)) > maxText+3 {
			t.Errorf("%s takes %d bytes", f.Name, len(f.Value))
		}
	}
}
