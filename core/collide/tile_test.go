package collide_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/grid"
	"github.com/troupe2d/troupe/core/random"
	"github.com/troupe2d/troupe/core/tilemap"
)

func TestTileEventsFollowActorsByColliderMapAndCell(t *testing.T) {
	r := newRig(t)
	a := r.add("a", 16, 16, collide.Trigger(collide.Box(4, 4)))
	r.addMap("low", ".~", "#.")
	r.addMap("high", "-.")
	b := r.add("b", 20, 12, collide.Trigger(collide.Circle(3)))
	r.watch(a, b)
	r.expect("a enter b", "b enter a", "a enter low 1,0", "a enter low 0,1", "a enter high 0,0", "b enter low 1,0")
	r.step(asleep)
	r.check(len(r.world().TileContacts()) == 4 && len(slices.Collect(a.TileContacts())) == 3, "contacts were lost")
}

func TestWhatGatesTileContacts(t *testing.T) {
	r := newRig(t)
	m, a := r.addMap("map", "#"), r.add("a", 8, 8, collide.Trigger(collide.Circle(2)))
	r.watch(a)
	in, out := []string{"a enter map 0,0"}, []string{"a exit map 0,0"}
	for _, c := range []struct {
		change func()
		want   []string
	}{
		{func() {}, in},
		{func() { m.Set(0, 0, brick|tilemap.FlipX) }, nil},
		{func() { m.SetVisible(false) }, nil},
		{func() { m.SetCollides(false) }, out},
		{func() { m.SetCollides(true) }, in},
		{func() { m.SetEnabled(false) }, out},
		{func() { m.SetEnabled(true) }, in},
		{func() { m.SetCellCollision(0, 0, tilemap.Collision{}) }, out},
		{func() { m.ClearCellCollision(0, 0) }, in},
		{func() { m.SetTileCollision(brick, tilemap.Collision{Response: tilemap.Solid, Ignore: 1}) }, out},
		{func() { m.Fill(water) }, in},
		{func() { m.SetPosition(20, 0) }, out},
		{func() { m.SetPosition(0, 0) }, in},
		{func() { m.Set(0, 0, tilemap.Empty) }, out},
		{func() { m.SetCellCollision(0, 0, tilemap.Collision{Response: tilemap.Trigger}) }, in},
		{func() { m.Actor().Dispose() }, out},
	} {
		c.change()
		r.expect(c.want...)
		for range asleep {
			r.expect()
		}
	}
}

func TestSlidingAlongTilesMatchesOneLongBox(t *testing.T) {
	rng := random.New(1).Stream("slides")
	for trial := range 120 {
		tiled, plain := newRig(t), newRig(t)
		thick, upright, side := 1+trial%3, trial&4 != 0, float64(trial>>3&1*2-1)
		turn := func(along, across float64) geom.Vec2 {
			if upright {
				return geom.V(across, along)
			}
			return geom.V(along, across)
		}
		size := turn(12, float64(thick))
		tiled.addMap("map", slices.Repeat([]string{strings.Repeat("#", int(size.X))}, int(size.Y))...)
		plain.add("box", 8*size.X, 8*size.Y, collide.Solid(collide.Box(16*size.X, 16*size.Y)))

		shape, rotation := collide.Circle(rng.Range(4, 30)), 0.0
		if trial%2 == 0 {
			shape = collide.Box(rng.Range(8, 50), rng.Range(8, 50))
		}
		if rng.Chance(0.3) {
			rotation = rng.Angle()
		}
		start, swept := turn(rng.Range(20, 60), 8*float64(thick)+side*(8*float64(thick)+36)), rng.Chance(0.3)
		a, b := tiled.addBody("", start.X, start.Y, shape), plain.addBody("", start.X, start.Y, shape)
		a.at.Rotation, b.at.Rotation = rotation, rotation
		a.SetSwept(swept)
		b.SetSwept(swept)
		for step := range 100 { // down, along and off the end
			move := turn(rng.Range(0, 5), -side*rng.Range(0, 3))
			if step < 12 {
				move = turn(0, -side*3)
			}
			a.move(move.X, move.Y)
			b.move(move.X, move.Y)
			tiled.step(1)
			plain.step(1)
			if a.at.Position.Dist(b.at.Position) > 1e-6 || sides(a.body) != sides(b.body) {
				t.Fatalf("trial %d, step %d: at %v against %q, want %v against %q",
					trial, step, a.at.Position, sides(a.body), b.at.Position, sides(b.body))
			}
		}
	}
}

func TestAWallWithARaggedBackIsStillSmooth(t *testing.T) {
	eachBody(t, func(r *rig, add func(x, y float64) thing) {
		r.addMap("map", "###", "#..", "##.", "#..", "###", "##.")
		b := add(-6, 6)
		r.walk(b, 300, 3, 0.25, "wall right")
		r.near(b.at.Position, -6, 81)
	})
}

func TestCostDoesNotDependOnTheSizeOfTheMap(t *testing.T) {
	var work []int
	for _, size := range []int{16, 1024} {
		r := newRig(t)
		tiles := grid.New[tilemap.Tile](size, size)
		tiles.Set(5, 5, tilemap.Empty)
		m := tilemap.New(tileset(), tilemap.Layout{Width: 16, Height: 16}, tiles)
		r.scene.Spawn(m)
		m.SetTileCollision(stone, tilemap.Collision{Response: tilemap.Solid})
		b := r.addBody("b", 88, 88, collide.Box(12, 12))
		b.SetSwept(true)
		r.step(1)
		r.walk(b, 1, 1e5, 1e5, "floor wall right")
		r.near(b.at.Position, 90, 90)
		work = append(work, r.world().Stats().Tests)
	}
	if work[0] != work[1] {
		t.Errorf("got %v tests", work)
	}
}
