package launch

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/hosts/headless/playtest"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// plain is a sample that is all one colour.
func plain(name string, rgb uint32) func() kit.Sample {
	return func() kit.Sample {
		return kit.Sample{Name: name, Summary: "All " + name, Play: func(g *game.Game, _ bool) error {
			g.Scene("play", func(s *game.Stage) error {
				s.View().SetBackground(graphics.RGB(rgb))
				return nil
			})
			return g.Run("play")
		}}
	}
}

func twoColours(spawn func([]string) error) Launcher {
	return Launcher{Samples: []func() kit.Sample{plain("red", 0xff0000), plain("blue", 0x0000ff)}, Default: "red", Display: true, Spawn: spawn}
}

func TestOnlyAPlainCommandLineGetsTheMenu(t *testing.T) {
	l := twoColours(Again)
	for line, want := range map[string]string{
		"": "samples", "-host sdl -dpr 2": "samples", "menu -frames 1": "samples",
		"blue": "blue", "-frames 1": "red", "-host headless": "red", "-autopilot": "red",
	} {
		if c, err := l.parse(strings.Fields(line)); err != nil || c.sample.Name != want {
			t.Errorf("%q gave %+v, %v; want %s", line, c, err, want)
		}
	}
	l.Display = false
	if c, err := l.parse(nil); err != nil || c.sample.Name != "red" {
		t.Errorf("with no display: %+v, %v", c, err)
	}
}

func TestTheMenuShowsSamplesAndPlaysOneAfterAnother(t *testing.T) {
	var played []string
	var failure error
	c, err := twoColours(func(args []string) error {
		played = append(played, strings.Join(args, " "))
		return failure
	}).parse(strings.Fields("-host sdl -seed 7"))
	check(t, err)
	p := playtest.Start(t, func(g *game.Game) error { return c.sample.Play(g, false) },
		playtest.Options{Game: game.Options{Resolution: geom.V(menuWidth, menuHeight)}})

	middle := p.Find("blue").Bounds().Center()
	if pixel := p.Picture().RGBAAt(int(middle.X), int(middle.Y)); pixel.B != 255 || pixel.R != 0 || !p.Shows("All blue") {
		t.Errorf("the second card is %v, or has no summary", pixel)
	}
	p.Tap(key.ArrowRight, key.Enter)
	p.Tap(key.PadLeft, key.PadSouth)
	failure = errors.New("exit status 1")
	p.Click("blue")
	p.Find("blue failed")
	p.Click("Back")
	p.Click("Quit")
	if want := []string{"blue -host sdl -seed 7", "red -host sdl -seed 7", "blue -host sdl -seed 7"}; !slices.Equal(played, want) || !p.Ended() {
		t.Errorf("played %q, want %q and then an end", played, want)
	}
}
