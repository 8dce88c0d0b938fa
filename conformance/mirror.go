package conformance

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/ui"
)

func mirror() []Scenario {
	return []Scenario{
		{"mirror-shows-each-role", Mirror, mirrorShowsEachRole},
		{"mirror-follows-changes", Mirror, mirrorFollowsChanges},
		{"mirror-shares-the-focus", Mirror, mirrorSharesTheFocus},
		{"mirror-shows-only-the-dialog", Mirror, mirrorShowsOnlyTheDialog},
		{"mirror-works-the-controls", Mirror, mirrorWorksTheControls},
		{"mirror-edits-a-draft", Mirror, mirrorEditsADraft},
		{"mirror-keeps-text-as-text", Mirror, mirrorKeepsTextAsText},
	}
}

func mirrorShowsEachRole(t *trial) {
	t.play(func(s *game.Stage) {
		locked := ui.NewButton("Continue", func() {})
		locked.SetEnabled(false)
		s.UI().Add(ui.Column(
			ui.NewLabel("Options"),
			ui.Row(ui.NewButton("Play", func() {}), locked).SetName("Start"),
			ui.NewCheckbox("Music", true, nil),
			ui.NewSlider("Volume", ui.Range{Max: 10, Step: 0.5}, 7.5, nil),
			ui.NewProgress("Loading", 0.25),
			ui.NewSelect("Level", []string{"Easy", "Hard"}, 1, nil),
			ui.NewTextInput("Name", foreign, nil),
			ui.NewNumberInput("Lives", ui.Range{Max: 9, Step: 1}, 3, nil),
		))
	})
	t.reads("label: Options", "group: Start", ".button: Play", ".button: Continue, disabled", "checkbox: Music, checked",
		"slider: Volume = 7.5", "progress bar: Loading = 0.25", "select: Level = Hard", "text input: Name = "+foreign, "number input: Lives = 3")
}

func mirrorFollowsChanges(t *trial) {
	t.ratio = 1.5
	score, first, second := ui.NewLabel("Score 0"), ui.NewButton("First", func() {}), ui.NewButton("Second", func() {})
	t.play(func(s *game.Stage) {
		s.UI().SetScale(2).Add(score, pin(ui.Column(pin(&first.Node, 5, 5, 30, 10)).SetName("Menu"), 10, 20, 60, 30), second)
	})
	t.scene("bare", empty)
	box := t.reads("label: Score 0", "group: Menu", ".button: First", "button: Second")[2].Bounds
	t.require(box.Min().Sub(geom.V(30, 50)).Len()+box.Size().Sub(geom.V(60, 20)).Len() < 0.1, "the button lies at %v, want 60x20 at (30, 50)", box)

	score.SetText("Score 10")
	first.SetVisible(false)
	t.game.Overlay().Add(ui.NewLabel("Saved"))
	t.reads("label: Score 10", "group: Menu", "button: Second", "label: Saved")
	first.SetVisible(true)
	second.Dispose()
	t.reads("label: Score 10", "group: Menu", ".button: First", "label: Saved")
	t.visit("bare")
	t.reads("label: Saved")
}

func mirrorSharesTheFocus(t *trial) {
	var pressed []string
	t.play(func(s *game.Stage) {
		for _, name := range [...]string{"One", "Two"} {
			s.UI().Add(ui.NewButton(name, func() { pressed = append(pressed, name) }))
		}
	})
	keys := &field{trial: t}
	t.reads("button: One", "button: Two")
	keys.tap(key.Tab)
	t.reads("button: One, focused", "button: Two")
	t.operate("Two", port.NodeFocus, "")
	t.until("the game's focus", func() bool { return t.game.Current().UI().Focused().Name() == "Two" })
	t.reads("button: One", "button: Two, focused")
	keys.tap(key.Enter)
	keys.tap(key.Space)
	t.game.Current().UI().Blur()
	t.reads("button: One", "button: Two")
	t.drain()
	inOrder(t, "the buttons pressed", pressed, "Two", "Two")
	equal(t, "FocusLost events", t.host.count(port.FocusLost), 0)
}

func mirrorShowsOnlyTheDialog(t *trial) {
	quit := ui.NewButton("Quit", func() {})
	t.play(func(s *game.Stage) { s.UI().Add(quit) })
	quit.Focus()
	t.reads("button: Quit, focused")
	dialog := t.game.Overlay().Open(ui.Column(ui.NewLabel("Really?"), ui.NewButton("Yes", func() {})), nil)
	dialog.SetName("Leaving")
	t.reads("dialog: Leaving", ".label: Really?", ".button: Yes, focused")
	dialog.Dispose()
	t.reads("button: Quit, focused")
}

func mirrorWorksTheControls(t *trial) {
	var presses int
	music := ui.NewCheckbox("Music", false, nil)
	volume := ui.NewSlider("Volume", ui.Range{Max: 10, Step: 1}, 2, nil)
	level := ui.NewSelect("Level", []string{"Easy", "Hard"}, 0, nil)
	t.play(func(s *game.Stage) {
		s.UI().Add(ui.Column(ui.NewButton("Play", func() { presses++ }), music, volume, level))
	})
	t.reads("button: Play", "checkbox: Music", "slider: Volume = 2", "select: Level = Easy")
	t.operate("Play", port.NodeActivate, "")
	t.until("the press", func() bool { return presses > 0 })
	t.operate("Music", port.NodeActivate, "")
	t.operate("Volume", port.NodeEdit, "8")
	t.reads("button: Play", "checkbox: Music, checked", "slider: Volume = 8, focused", "select: Level = Easy")
	t.operate("Level", port.NodeActivate, "")
	t.reads("dialog: Level options", ".group: ", "..option: Easy, checked, focused", "..option: Hard")
	t.operate("Hard", port.NodeActivate, "")
	t.reads("button: Play", "checkbox: Music, checked", "slider: Volume = 8", "select: Level = Hard, focused")
	t.require(presses == 1 && music.Value() && volume.Value() == 8 && level.Value() == 1,
		"the game has %d presses and the values %v, %v and %v", presses, music.Value(), volume.Value(), level.Value())
}

// A phone's keyboard edits as a screen reader does: it replaces words, and presses no key.
func mirrorEditsADraft(t *trial) {
	f := t.field("old")
	f.editor.SetMaxLength(5)
	t.reads("text input: Name = old")
	t.operate("Name", port.NodeEdit, "日本🎲")
	t.reads("text input: Name = 日本🎲, focused")
	t.until("the draft", func() bool { return f.editor.Draft() == "日本🎲" })
	f.tap(key.ArrowLeft)
	f.tap(key.A)
	t.reads("text input: Name = 日本a🎲, focused")
	for range 2 { // the second changes nothing in the game, and must be undone all the same
		t.operate("Name", port.NodeEdit, "far too long")
		t.reads("text input: Name = far t, focused")
	}
	equal(t, "the value before Enter", f.editor.Value(), "old")
	equal(t, "the value after it", f.commit(), "far t")
}

func mirrorKeepsTextAsText(t *trial) {
	const text = `"><b>bold</b> &amp; <input value='x'><!--`
	t.play(func(s *game.Stage) {
		s.UI().Add(ui.Column(ui.NewLabel(text), ui.NewButton(text, func() {}), ui.NewTextInput(text, text, nil), ui.NewSelect(text, []string{text}, 0, nil)))
	})
	t.reads("label: "+text, "button: "+text, "text input: "+text+" = "+text, "select: "+text+" = "+text)
}
