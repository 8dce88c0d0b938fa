package pack_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/rendererport/internal/pack"
)

func TestRoomNeverOverlapsAndAllComesBack(t *testing.T) {
	for seed := range uint64(20) {
		random, side := rand.New(rand.NewPCG(seed, 1)), 250+int(seed)
		page, all := pack.New(side), image.Rect(0, 0, side, side)
		var taken []image.Rectangle
		for range 2000 {
			size := image.Pt(1+random.IntN(66), 1+random.IntN(66))
			if r, ok := page.Take(size); ok {
				if r.Size() != size || !r.In(all) || slices.ContainsFunc(taken, r.Overlaps) {
					t.Fatalf("seed %d: asked for %v and got %v, among %v", seed, size, r, taken)
				}
				taken = append(taken, r)
				continue
			}
			i := random.IntN(len(taken))
			page.Return(taken[i])
			r, ok := page.Take(taken[i].Size())
			if !ok {
				t.Fatalf("seed %d: the room of %v was not reused", seed, taken[i])
			}
			page.Return(r)
			taken = slices.Delete(taken, i, i+1)
		}
		for _, r := range taken {
			page.Return(r)
		}
		if r, _ := page.Take(all.Max); r != all {
			t.Fatalf("seed %d: the emptied page gave %v", seed, r)
		}
	}
}

func TestEqualSquaresFillThePage(t *testing.T) {
	page := pack.New(256)
	for _, size := range []image.Point{{257, 1}, {1, 257}} {
		if r, ok := page.Take(size); ok {
			t.Fatalf("got %v", r)
		}
	}
	for i := range 65 {
		if _, ok := page.Take(image.Pt(32, 32)); ok != (i < 64) {
			t.Fatalf("square %d: got %v", i, ok)
		}
	}
}
