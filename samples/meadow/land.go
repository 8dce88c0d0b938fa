package meadow

import (
	"image"
	"slices"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/pointer"
	"github.com/troupe2d/troupe/core/random"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tilemap"
	"github.com/troupe2d/troupe/formats/tiled"
)

// edit is a cell of the layer "things" that the player has changed.
type edit struct {
	Map  string
	Cell image.Point
	Tile tilemap.Tile
}

// land lets the player change a map: cut brambles, and sow or pick flowers.
type land struct {
	scene.Base
	Map                   string
	Ground, Water, Things *tilemap.Map
	// The tiles of those classes in the tilesets.
	Flowers, Brambles []tilemap.Tile
}

func addLand(s *game.Stage, name string, file *tiled.Map, level *tiled.Level) *land {
	l := &land{Map: name, Ground: level.Tiles("ground"), Water: level.Tiles("water"), Things: level.Tiles("things")}
	for tile := range file.Tiles() {
		switch tile.Class {
		case "flower":
			l.Flowers = append(l.Flowers, tile.ID)
		case "bramble":
			l.Brambles = append(l.Brambles, tile.ID)
		}
	}
	for _, e := range scene.Global[progress](s).Edits {
		if e.Map == name {
			l.Things.Set(e.Cell.X, e.Cell.Y, e.Tile)
		}
	}
	s.Spawn(l)
	return l
}

// Start listens for clicks and taps. A gesture brings its own point in the world,
// so the simulation never has to ask a view where the pointer is.
func (l *land) Start() {
	pointer.Down.On(l.Scene(), l, func(g pointer.Gesture) { l.tend(g.World) })
}

// at returns the thing at a point in the world.
func (l *land) at(point geom.Vec2) tilemap.Tile {
	if cell, ok := l.Things.CellAt(point); ok {
		return l.Things.Get(cell.X, cell.Y).ID()
	}
	return tilemap.Empty
}

// tend clears or sows the cell at a point, if that is not rock, wall or water.
func (l *land) tend(point geom.Vec2) {
	cell, inside := l.Things.CellAt(point)
	switch thing := l.at(point); {
	case !inside:
	case slices.Contains(l.Brambles, thing), slices.Contains(l.Flowers, thing):
		l.set(cell, tilemap.Empty) // a tile's collision goes with it
	case thing == tilemap.Empty && l.Water.Get(cell.X, cell.Y) == tilemap.Empty &&
		l.Ground.CellCollision(cell.X, cell.Y).Response == tilemap.None:
		l.set(cell, random.Pick(l.Scene().Random("flowers"), l.Flowers))
	}
}

func (l *land) set(cell image.Point, tile tilemap.Tile) {
	audio.Play(l.Scene(), tendSound)
	if middle := l.Things.CellRect(cell.X, cell.Y).Center(); slices.Contains(l.Brambles, l.at(middle)) {
		particle.Play(l.Scene(), middle, clippings)
		graphics.MainView(l.Scene()).Shake(1, 0.12)
	} else {
		particle.Play(l.Scene(), middle, petals)
	}
	l.Things.Set(cell.X, cell.Y, tile)
	all := scene.Global[progress](l.Scene())
	all.Edits = slices.DeleteFunc(all.Edits, func(e edit) bool { return e.Map == l.Map && e.Cell == cell })
	all.Edits = append(all.Edits, edit{l.Map, cell, tile})
}
