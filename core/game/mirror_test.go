package game_test

import (
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/ui"
)

// mirrorHost keeps what it was last told of the UI.
type mirrorHost struct {
	uiHost
	nodes []port.Node
	calls int
}

func (h *mirrorHost) MirrorUI(nodes []port.Node) { h.nodes, h.calls = slices.Clone(nodes), h.calls+1 }

func mirrored(r *uiRig) *mirrorHost {
	h := &mirrorHost{uiHost: uiHost{r}}
	r.Game = game.New(h, game.Options{Logger: slog.New(slog.DiscardHandler)})
	return h
}

func TestTheMirrorHearsOnlyOfChangesAndNodesKeepTheirIDs(t *testing.T) {
	r := newUIRig(t)
	h, score, name := mirrored(r), ui.NewLabel("0"), ui.NewTextInput("Name", "", nil)
	r.stage(func(s *game.Stage) { s.UI().Add(ui.Column(score, name)) }, func() {
		name.Focus()
		r.frames(1)
		before, calls := h.nodes, h.calls
		r.frames(90) // in which the caret blinks
		equal(t, "calls while nothing changed", h.calls, calls)
		score.SetText("1")
		r.frames(1)
		equal(t, "the label", h.nodes[0].Text, "1")
		equal(t, "the IDs", [2]int{h.nodes[0].ID, h.nodes[1].ID}, [2]int{before[0].ID, before[1].ID})
	})
}

func TestTheMirrorCannotWorkWhatThePlayerCannot(t *testing.T) {
	r := newUIRig(t)
	h := mirrored(r)
	off, gone := ui.NewButton("off", func() { r.note("off") }), ui.NewButton("gone", func() { r.note("gone") })
	r.stage(func(s *game.Stage) { s.UI().Add(off, gone, ui.NewButton("on", func() { r.note("on") })) }, func() {
		off.SetEnabled(false)
		gone.Dispose()
		for _, n := range append(h.nodes, port.Node{ID: 99}) {
			r.send(port.Event{Kind: port.NodeActivate, ID: n.ID})
		}
		r.frames(1)
		r.wantDiary("on")
	})
}

func TestWhatIsDoneThroughTheMirrorReplays(t *testing.T) {
	f := newFair(t, game.Options{}, 1)
	h := mirrored(f.uiRig)
	f.add("a", f.build)
	f.Scene("broken", func(*game.Stage) error { return nil })
	f.readiness = nil
	file := f.record(func() {
		f.frames(2)
		for rng, round := rand.New(rand.NewPCG(1, 2)), 0; round < 1500; round++ {
			if n := h.nodes[rng.IntN(len(h.nodes))]; n.Name != "Go" && n.Name != "Load" {
				texts := [...]string{"0.5", "7", "NaN", "né\n🎲", "\xff"}
				f.send(port.Event{Kind: port.NodeActivate + port.EventKind(rng.IntN(3)), ID: n.ID, Text: texts[rng.IntN(len(texts))], Caret: rng.IntN(9) - 2})
			}
			f.frames(1)
		}
	})
	again := newFair(t, game.Options{}, 2)
	_, err := again.replay(file)
	faulttest.OK(t, err)
	equal(t, "the last checksum", again.checksums[len(f.checksums)-1], f.checksums[len(f.checksums)-1])
	for _, act := range [...]string{"sound", "speed", "size", "name", "age", "hold"} {
		if !strings.Contains(strings.Join(again.annals, ""), act) {
			t.Errorf("the replay has no %q", act)
		}
	}
}
