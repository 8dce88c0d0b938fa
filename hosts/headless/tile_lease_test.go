package headless_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/tilemap"
)

func TestEmptyHiddenOrDisabledTilemapHoldsItsSheet(t *testing.T) {
	r, set := newTileRig(t, 1, 1), tileDots(asset.ImageFile("dots.png"))
	empty, hidden, disabled := tileMap(set, 1, tileRow{noTile}), tileMap(set, 1, tileRow{0}), tileMap(set, 1, tileRow{0})
	hidden.SetVisible(false)
	r.Spawn(empty)
	r.Spawn(hidden)
	r.Spawn(disabled).SetEnabled(false)
	r.want(".")
	if d := r.renderer.Diagnostics(); d.Leases != 3 || d.Images != 1 {
		t.Errorf("got %+v, want three leases on one image", d)
	}
	hidden.Dispose()
	disabled.Actor().Dispose()
	r.want(".")
	empty.Fill(2)
	r.want("b")
	if d := r.renderer.Diagnostics(); d.Leases != 1 || d.Loads != 1 {
		t.Errorf("got %+v, want one lease and one load", d)
	}
	empty.Dispose()
	r.want(".")
	if d := r.renderer.Diagnostics(); d.Images != 0 || d.Textures != 0 {
		t.Errorf("got %+v, want nothing held", d)
	}
}

func TestTilesAreValidatedOffScreenAndHidden(t *testing.T) {
	plain := tileDots(asset.ImageFile("dots.png"))
	animated := plain.Animated(tilemap.Animation{ID: 3, Frames: []tilemap.Frame{{ID: 0, Duration: 1}, {ID: 4, Duration: 1}}})
	for _, m := range []*tilemap.Map{tileMap(plain, 1, tileRow{0, 0, 0, 0, 4}), tileMap(animated, 1, tileRow{0, 0, 0, 0, 3})} {
		r := newTileRig(t, 1, 1)
		m.SetVisible(false)
		r.Spawn(m)
		if err := r.draw().Err; !errors.Is(err, fault.OutOfBounds) || !strings.Contains(err.Error(), "(4, 0): dots.png") {
			t.Fatalf("got %v, want the cell and the file", err)
		}
		m.SetVisible(true)
		r.want(".")
		m.Set(4, 0, 1)
		r.want("r")
	}
}

func TestBadTileEditKeepsTheOldPictureUntilCorrected(t *testing.T) {
	r, m := newTileRig(t, 3, 1), tileMap(tileDots(asset.ImageFile("dots.png")), 1, tileRow{0, 0, 0})
	r.Spawn(m)
	r.want("rrr")
	m.Set(0, 0, 1)
	m.Set(1, 0, 9)
	r.want("grr")
	m.Set(2, 0, 2)
	r.want("grr")
	if err := r.draw().Err; !errors.Is(err, fault.OutOfBounds) || len(r.failures) != 1 {
		t.Errorf("got %v and the failures %v, want it reported once", err, r.failures)
	}
	m.Set(1, 0, 3)
	r.want("gwb")
	m.Fill(9)
	r.want("gwb")
	m.Fill(0)
	r.want("rrr")
	m.Set(0, 0, 9) // never shown
	m.Set(0, 0, 2)
	r.want("brr")
	if err, loads := r.draw().Err, r.renderer.Diagnostics().Loads; err != nil || len(r.failures) != 2 || loads != 1 {
		t.Errorf("got %v, the failures %v and %d loads, want none, two and one", err, r.failures, loads)
	}
}

func TestMissingTileSheetIsReportedOnce(t *testing.T) {
	r := newTileRig(t, 1, 1)
	r.Spawn(tileMap(tileDots(asset.ImageFile("lost.png")), 1, tileRow{noTile}))
	r.draw()
	if err := r.draw().Err; err == nil || !strings.Contains(err.Error(), "lost.png") || len(r.failures) != 1 {
		t.Errorf("got %v and the failures %v", err, r.failures)
	}
}
