package tiled_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"testing"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/task"
	"github.com/troupe2d/troupe/core/tilemap"
	"github.com/troupe2d/troupe/formats/tiled"
)

var village = tmx(csvLayer("ground", "1,1,1,2") + `<group name="town">` + csvLayer("walls", "0,4,0,0") + `<objectgroup name="things" opacity="0.5">
<object id="1" gid="1" x="0" y="16"/><object id="2" gid="3" x="0" y="8"/>
<object id="3" class="door" gid="1" x="8" y="8"/><object id="4" class="note" x="3" y="3"/>
</objectgroup></group>` + csvLayer("roofs", "0,0,0,0"))

func depths(e *engine.Engine) (all []float64) {
	for _, drawn := range every[interface{ Placement() graphics.Placement }](e) {
		all = append(all, drawn.Placement().Depth)
	}
	return all
}

func TestLayersGoBehindActorsInOrder(t *testing.T) {
	e, level := place(t, load(t, village), tiled.Options{At: geom.V(100, 50)})
	equal(t, "depths", depths(e), []float64{-4, -3, -2, -2, -2, -1})
	equal(t, "bounds", level.Bounds, geom.R(100, 50, 16, 16))
	equal(t, "a layer's bounds", level.Tiles("town/walls").Bounds(), level.Bounds)
	equal(t, "sorted layers", graphics.SortedByY(e.Scene()), 0)
	level.Dispose()
	equal(t, "actors left", e.Scene().Len(), 0)
}

func TestNamedLayersSortAmongActors(t *testing.T) {
	e, level := place(t, load(t, village), tiled.Options{Layer: 3, AmongActors: "town"})
	equal(t, "depths", depths(e), []float64{-1, 0, 0, 0, 0, 2})
	equal(t, "sorted layers", graphics.SortedByY(e.Scene()), graphics.Layers(3))
	equal(t, "a sprite's layer", every[*graphics.Renderable](e)[0].Placement().Layer, 3)
	equal(t, "rows sort", fmt.Sprint(level.Tiles("ground").SortsRows(), level.Tiles("walls").SortsRows()), "false true")
}

func TestAForegroundCoversActorsAndSortsNothing(t *testing.T) {
	e, level := place(t, load(t, village), tiled.Options{Foreground: "things"})
	equal(t, "depths", depths(e), []float64{-2, -1, 1, 1, 1, 2})
	equal(t, "sorted layers", graphics.SortedByY(e.Scene()), 0)
	equal(t, "rows sort", level.Tiles("roofs").SortsRows(), false)
	_, err := load(t, village).Place(e.Scene(), tiled.Options{Foreground: "sky"})
	equal(t, "a layer that is missing", errors.Is(err, fault.NotFound), true)
	err = fault.Catch(func() {
		_, _ = load(t, village).Place(e.Scene(), tiled.Options{Foreground: "roofs", AmongActors: "town"})
	})
	equal(t, "both options", errors.Is(err, fault.InvalidValue), true)
}

func TestObjectsGoToTheirSpawnerOrBecomeSprites(t *testing.T) {
	m := load(t, village)
	var doors []tiled.Object
	e, _ := place(t, m, tiled.Options{At: geom.V(100, 0), Spawn: tiled.Spawners{
		"door": func(o tiled.Object) error { doors = append(doors, o); return nil },
	}})
	sprites := every[*graphics.Renderable](e)
	if len(doors) != 1 || len(sprites) != 2 {
		t.Fatalf("there are %d doors and %d sprites, want 1 and 2", len(doors), len(sprites))
	}
	near(t, "door", doors[0].Actor().Transform().Position, 112, 4)
	near(t, "the map's own door", m.Object(3).Center, 12, 4)
	upper := sprites[0]
	near(t, "the upper sprite comes first", upper.Actor().Transform().Position, 100, 8)
	near(t, "its picture", upper.Look().Offset, 4, -4)
	equal(t, "opacity", upper.Look().Opacity, 0.5)
	for _, id := range []tilemap.Tile{3, 4, 4, 4, 3} {
		if err := e.Step(0.08); err != nil {
			t.Fatal(err)
		}
		equal(t, "animation", upper.Look().Picture, value(m.Tile(id)).Picture)
	}
}

func TestPlaceThatFailsLeavesNoLayers(t *testing.T) {
	m, s := load(t, village), engine.New(1).Scene()
	_, err := m.Place(s, tiled.Options{AmongActors: "wall"})
	fails(t, err, fault.NotFound, `level.tmx has no layer named "wall": it has ["ground" "walls"`)
	_, err = m.Place(s, tiled.Options{Spawn: tiled.Spawners{"note": func(tiled.Object) error { return fault.BadData }}})
	fails(t, err, fault.BadData, `level.tmx: layer "things", object 4 of class "note"`)
	equal(t, "actors", s.Len(), 0)
}

func TestMapLoadsBesideTheLoop(t *testing.T) {
	e := engine.New(1)
	loading := e.Scene().Start(nil, func(t *task.Task) error {
		m, err := task.Do(t, func(ctx context.Context) (*tiled.Map, error) {
			return tiled.Loader{}.Load(ctx, files(village), mapName)
		}, nil)
		if err == nil {
			_, err = m.Place(e.Scene(), tiled.Options{})
		}
		return err
	})
	for !loading.Done() {
		runtime.Gosched()
		if err := errors.Join(e.Step(0), loading.Err()); err != nil {
			t.Fatal(err)
		}
	}
	equal(t, "tile layers", len(every[*tilemap.Map](e)), 3)
}
