package conformance

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/ui"
)

func typing() []Scenario {
	return []Scenario{
		{"keys-type-text", Typing, keysTypeText},
		{"text-only-when-asked", Typing, textOnlyWhenAsked},
		{"composition", Composition, composition},
		{"copy-to-another-program", Clipboard, copyToAnotherProgram},
		{"paste-from-another-program", Clipboard, pasteFromAnotherProgram},
	}
}

// foreign has one, two, three and four bytes to a character.
const foreign = "naïve 日本語 🎲"

// field is a game with one editor.
type field struct {
	*trial
	editor *ui.TextInput
}

func (t *trial) field(initial string) *field {
	f := &field{t, ui.NewTextInput("Name", initial, nil)}
	t.play(func(s *game.Stage) { s.UI().Add(f.editor) })
	t.awaitWindow()
	return f
}

func (f *field) focus() {
	f.editor.Focus()
	f.frames(1)
}

// await stands in for drain, whose marker would be typed.
func (f *field) await(a Action, kind port.EventKind) {
	from := len(f.host.events)
	f.do(a)
	f.until("the "+string(a.Kind)+" of "+a.Code.String(), func() bool {
		return slices.ContainsFunc(f.host.events[from:], func(e port.Event) bool { return e.Kind == kind && e.Code == a.Code })
	})
}

// tap types a key at once, so that it cannot repeat however slow the frames are.
func (f *field) tap(code key.Code, modifiers ...key.Code) {
	for _, modifier := range modifiers {
		f.await(down(modifier), port.Press)
	}
	f.do(down(code))
	f.await(up(code), port.Release)
	for _, modifier := range modifiers {
		f.await(up(modifier), port.Release)
	}
}

func (f *field) commit() string {
	f.tap(key.Enter)
	return f.editor.Value()
}

// typed joins all the text that the host has sent.
func (f *field) typed() string {
	var text strings.Builder
	for _, e := range f.host.events {
		if e.Kind == port.Text {
			text.WriteString(e.Text)
		}
	}
	return text.String()
}

func keysTypeText(t *trial) {
	f := t.field("")
	f.focus()
	f.tap(key.H, key.ShiftLeft)
	t.do(down(key.I), up(key.I), down(key.Space), up(key.Space))
	f.tap(key.Digit2)
	f.tap(key.X)
	f.tap(key.Backspace)
	f.tap(key.Digit1, key.ShiftRight)
	f.tap(key.B, key.ControlLeft)
	equal(t, "the editor's value", f.commit(), "Hi 2!")
	equal(t, "the text sent", f.typed(), "Hi 2x!")
}

func textOnlyWhenAsked(t *trial) {
	f := t.field("")
	for _, pair := range [...][2]key.Code{{key.A, key.B}, {key.C, key.D}} {
		f.tap(pair[0])
		f.focus()
		f.tap(pair[1])
		t.game.Current().UI().Blur()
		t.frames(1)
	}
	f.tap(key.E)
	equal(t, "the text sent", f.typed(), "bd")
}

func composition(t *trial) {
	f := t.field("")
	equal(t, "whether the host says that it composes", t.game.ComposesText(), true)
	f.focus()
	for _, e := range [...]port.Event{
		{Kind: port.Compose, Text: "にほん", Caret: 6},
		{Kind: port.Compose},
		{Kind: port.Compose, Text: "にほんごをべんきょうします", Caret: 36},
		{Kind: port.Text, Text: "日本"},
	} {
		from := len(t.host.events)
		t.inject(e)
		t.until(fmt.Sprintf("%q with its caret at %d", e.Text, e.Caret), func() bool { return slices.Contains(t.host.events[from:], e) })
	}
	equal(t, "the editor's value", f.commit(), "日本")
}

// awaitClipboard waits until another program would paste want.
func (t *trial) awaitClipboard(want string) {
	t.eventually(func() error {
		var got string
		t.meanwhile(func(ctx context.Context, c Copier) (err error) {
			got, err = c.Paste(ctx)
			return err
		})
		if got != want {
			return fmt.Errorf("the clipboard holds %q, want %q", got, want)
		}
		return nil
	})
}

func copyToAnotherProgram(t *trial) {
	const text = "copied: " + foreign
	f := t.field(text)
	f.focus()
	f.tap(key.A, key.ControlLeft)
	f.tap(key.C, key.ControlLeft)
	t.awaitClipboard(text)
}

func pasteFromAnotherProgram(t *trial) {
	f := t.field("")
	t.meanwhile(func(ctx context.Context, c Copier) error { return c.Copy(ctx, foreign) })
	t.awaitClipboard(foreign)
	f.focus()
	f.tap(key.V, key.ControlLeft)
	equal(t, "the editor's value", f.commit(), foreign)
}
