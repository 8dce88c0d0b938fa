package headless_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/ui"
	"github.com/troupe2d/troupe/hosts/headless"
)

// withForm plays a panel of controls in the real font, with its editor focused.
func withForm(t *testing.T, script func(*headless.Driver, *ui.TextInput)) {
	t.Helper()
	field := ui.NewTextInput("Name", "Ada", nil)
	g := game.New(headless.New(headless.Options{DeferDrawing: true, Script: func(d *headless.Driver) {
		d.Frames(2)
		script(d, field)
	}}), game.Options{})
	g.Scene("form", func(s *game.Stage) error {
		s.UI().Add(ui.Panel(field, ui.NewLabel("A label"), ui.NewButton("Play", func() {}), ui.NewCheckbox("Music", true, nil), ui.NewSlider("Volume", ui.Range{}, 0.5, nil)))
		field.Focus()
		return nil
	})
	if err := g.Run("form"); err != nil {
		t.Fatal(err)
	}
}

func TestASteadyUIWithRealTextAllocatesNothing(t *testing.T) {
	withForm(t, func(d *headless.Driver, _ *ui.TextInput) {
		sweep := func() {
			for y := range 90 {
				d.MoveTo(100, float64(2*y))
				d.Frames(1)
			}
		}
		got := 1.0 // the runtime builds its cache for each type assertion at a random call
		for tries := 0; got != 0 && tries < 50; tries++ {
			got = testing.AllocsPerRun(1, sweep)
		}
		if got != 0 {
			t.Errorf("90 frames made %v allocations", got)
		}
	})
}

func TestAPastedMegabyteOfAnythingIsEditedByWholeGraphemes(t *testing.T) {
	for grapheme, codePoints := range map[string]int{"\xff": 1, "e\u0301\u0323": 3, "\U0001F1EB\U0001F1F7": 2, "\u05d0": 1} {
		withForm(t, func(d *headless.Driver, field *ui.TextInput) {
			d.SetClipboard(strings.Repeat(grapheme, 1<<20/len(grapheme)))
			d.Press(key.ControlLeft)
			d.Tap(key.V)
			d.Release(key.ControlLeft)
			d.Tap(key.Backspace)
			d.Frames(2)
			want := (ui.DefaultMaxLength/codePoints - 1) * codePoints
			if got := utf8.RuneCountInString(field.Draft()); got != want || !utf8.ValidString(field.Draft()) {
				t.Errorf("%+q left %d code points, want %d", grapheme, got, want)
			}
		})
	}
}
