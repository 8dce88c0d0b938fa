package atlas

import (
	"context"
	"io/fs"
	"reflect"
	"slices"
	"weak"

	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
)

// follower keeps an atlas up to date with its files. A game may keep a sheet and drop
// its atlas, and may keep the pictures of a sheet that has since been replaced.
type follower struct {
	loader Loader
	assets fs.FS
	name   string

	held   weak.Pointer[Atlas]
	sheets []weak.Pointer[graphics.Sheet] // every one that it has had
	last   Atlas                          // as it was read, with no sheet
}

func (f *follower) Alive() bool {
	f.sheets = slices.DeleteFunc(f.sheets, func(s weak.Pointer[graphics.Sheet]) bool { return s.Value() == nil })
	return len(f.sheets) > 0
}

func (f *follower) remember(a *Atlas) {
	f.last = Atlas{Frames: slices.Clone(a.Frames), Clips: slices.Clone(a.Clips), Scale: a.Scale}
}

func (f *follower) Reload(playing *scene.Scene) (files []string, restart bool, err error) {
	newer, files, err := f.loader.load(context.Background(), f.assets, f.name, true)
	if err != nil {
		return nil, false, err
	}
	// Pictures follow their frames. Clips, pivots and frame numbers have been copied.
	moved := newer.Scale == f.last.Scale && reflect.DeepEqual(newer.Clips, f.last.Clips) &&
		slices.EqualFunc(newer.Frames, f.last.Frames, func(a, b Frame) bool {
			return a.Name == b.Name && a.Pivot == b.Pivot && a.Duration == b.Duration
		})
	for _, held := range f.sheets {
		sheet := held.Value()
		if sheet == nil {
			continue
		}
		same := sheet.Image() == newer.Sheet.Image()
		if same {
			sheet.Revise(newer.Sheet)
		}
		restart = restart || (!moved || !same) && shows(playing, sheet)
	}
	f.remember(newer)
	if a := f.held.Value(); a != nil {
		if moved && a.Sheet.Image() == newer.Sheet.Image() {
			newer.Sheet = a.Sheet
		} else {
			f.sheets = append(f.sheets, weak.Make(newer.Sheet))
		}
		*a = *newer
	}
	return files, restart, nil
}

func shows(s *scene.Scene, sheet *graphics.Sheet) bool {
	for r := range scene.All[*graphics.Renderable](s) {
		if r.Look().Picture.Image() == sheet.Image() {
			return true
		}
	}
	return false
}
