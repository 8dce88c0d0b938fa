package tiled

import (
	"context"
	"fmt"
	"hash"
	"io/fs"
	"slices"
	"weak"

	"github.com/troupe2d/troupe/core/scene"
)

// follower keeps a map up to date with its files.
type follower struct {
	loader Loader
	assets fs.FS
	name   string
	held   weak.Pointer[Map]
}

func (f follower) Alive() bool { return f.held.Value() != nil }

func (f follower) Reload(playing *scene.Scene) (files []string, restart bool, err error) {
	newer, files, err := f.loader.load(context.Background(), f.assets, f.name)
	m := f.held.Value()
	if err != nil || m == nil {
		return files, false, err
	}
	newer.levels = m.levels
	*m = *newer
	for _, level := range m.levels {
		if !level.patch(m) && level.scene == playing {
			restart = true
		}
	}
	return files, restart, nil
}

// track has a level follow the map, if that is watched, for as long as its scene lasts.
func (m *Map) track(level *Level, s *scene.Scene) {
	if m.outline == 0 {
		return
	}
	level.scene, level.outline, m.levels = s, m.outline, append(m.levels, level)
	untrack := func() { m.levels = slices.DeleteFunc(m.levels, func(other *Level) bool { return other == level }) }
	hook := s.OnDispose(untrack)
	level.untrack = func() {
		hook.Cancel()
		untrack()
	}
}

// patch writes the cells that differ between the map as it was and as it is, so that the
// game's own edits to the others stay. It reports false if more than cells has changed.
func (l *Level) patch(m *Map) bool {
	newer := slices.DeleteFunc(slices.Clone(m.Layers), func(layer *Layer) bool { return layer.tiles == nil })
	if l.outline != m.outline || !slices.EqualFunc(l.layers, newer, func(a, b *Layer) bool { return a.Cells == b.Cells }) {
		return false
	}
	for i, tiles := range l.maps {
		for y := 0; y < tiles.Height() && !tiles.Disposed(); y++ {
			old := l.layers[i].tiles.Row(y)
			for x, tile := range newer[i].tiles.Row(y) {
				if tile != old[x] {
					tiles.Set(x, y, tile)
				}
			}
		}
	}
	l.layers = newer
	return true
}

// sum adds to a hash all of an element but its cells and what only the editor cares for.
func (n *node) sum(h hash.Hash64) {
	if n.name == "data" || n.name == "editorsettings" {
		return
	}
	fmt.Fprintf(h, "<%q%q", n.name, n.text)
	for _, a := range n.attrs {
		if a.name != "locked" && a.name != "tiledversion" && a.name != "nextobjectid" && a.name != "nextlayerid" {
			fmt.Fprintf(h, "%q%q", a.name, a.value)
		}
	}
	for _, child := range n.children {
		child.sum(h)
	}
	fmt.Fprint(h, ">")
}
