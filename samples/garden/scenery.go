package garden

import (
	"slices"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/random"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// Places in the ground's picture.
var (
	lawn = geom.R(0, 0, 640, 416)
	pond = geom.R(378, 278, 108, 52)
	// No tree grows on the lane, in the yard or by the pond.
	clearings = []geom.Rect{geom.R(0, 212, 640, 78), geom.R(140, 84, 330, 140), geom.R(300, 250, 216, 136)}
)

// obstacle is ground that the gardener cannot walk on.
type obstacle struct {
	scene.Base
	Area geom.Rect
}

func plantGarden(s *game.Stage) {
	s.Spawn(scene.At(0, 0), graphics.Sprite(groundPicture).SetPivot(0, 0), &obstacle{Area: pond})
	s.Spawn(scene.At(320, 140), upright(cottagePicture, 98, 104), &obstacle{Area: geom.R(271, 96, 98, 46)})

	addProp(s, cherry, 410, 150)
	s.Spawn(scene.At(348, 44), particle.New(smoke))
	s.Spawn(scene.At(410, 122), particle.New(blossom))
	addProp(s, oak, 232, 124)
	addProp(s, hive, 384, 146)
	addProp(s, bush, 290, 154)
	addProp(s, bush, 352, 154)
	addProp(s, rock, 370, 288)
	for x := 176.0; x < 300; x += 16 {
		addProp(s, fence, x, 214)
		addProp(s, fence, x+168, 214)
	}

	// A scene's own streams run on from visit to visit. This one starts afresh, so
	// the gardener comes back to the same plants.
	dice := random.New(s.Game().Seed()).Stream("garden")
	for i := range 20 {
		addLively(s, poppyRow+dice.IntN(3), float64(183+i%10*9), float64(168+i/10*22), dice.Range(2, 4))
	}
	for range 7 {
		water := pond.Inset(16)
		addLively(s, rippleRow, dice.Range(water.X, water.Max().X), dice.Range(water.Y, water.Max().Y), dice.Range(2, 4))
	}
	for range 4 {
		addHen(s, geom.R(346, 168, 104, 32))
	}

	// The wood is a grid with each tree nudged.
	for i := range 16 * 12 {
		at := geom.V(float64(8+i%16*40+dice.IntN(26)), float64(16+i/16*36+dice.IntN(22)))
		kind := random.Pick(dice, []prop{oak, oak, oak, pine, pine, pine, cherry, bush, bush, rock})
		switch {
		case slices.ContainsFunc(clearings, func(r geom.Rect) bool { return r.Contains(at) }):
		case lawn.Inset(70).Contains(at) && dice.Chance(0.5):
			addLively(s, poppyRow+dice.IntN(3), at.X, at.Y, 3)
		default:
			addProp(s, kind, at.X, at.Y)
		}
	}
}

func furnishCottage(s *game.Stage) {
	s.Spawn(scene.At(0, 0), graphics.Sprite(roomPicture).SetPivot(0, 0))
	addProp(s, bed, 180, 82)
	addProp(s, shelves, 30, 56)
	addProp(s, table, 38, 118)
	addLively(s, fireRow, 104, 52, 8)
	s.Spawn(scene.At(104, 46), particle.New(embers))
	addLively(s, catRow, 132, 66, 2)
}

func addProp(s *game.Stage, kind prop, x, y float64) {
	area := geom.R(x-11, y-6, 22, 9)
	switch kind {
	case table, shelves:
		area = geom.R(x-20, y-14, 40, 17)
	case bed:
		area = geom.R(x-18, y-36, 36, 39)
	}
	s.Spawn(scene.At(x, y), upright(propSheet.Frame(int(kind)), 58, 64), &obstacle{Area: area})
}

// addLively adds something that stays put and loops one row of livelySheet.
func addLively(s *game.Stage, row int, x, y, fps float64) {
	clip := kit.RowClip("loop", row, fps)
	s.Spawn(scene.At(x, y), upright(livelySheet.Frame(clip.Frames[0]), 17, 20), graphics.Animate(livelySheet, clip))
}
