package launch

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/hosts/headless"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// viewer uses all that a sample may ask of the launcher. It shows the image that
// the file named by -index refers to, on a transparent background.
func viewer() kit.Sample {
	var index, shown string
	return kit.Sample{
		Name:  "viewer",
		Flags: func(set *flag.FlagSet) { set.StringVar(&index, "index", "", "") },
		Prepare: func(l *kit.Launch) error {
			files, name, err := l.Open(index)
			if err != nil {
				return err
			}
			reference, err := fs.ReadFile(files, name)
			shown = path.Join(path.Dir(name), string(reference))
			l.Still, l.Options.Assets, l.Options.Resolution = true, files, geom.V(4, 2)
			l.Options.Background, l.Options.Bars = color.Transparent, color.Transparent
			return err
		},
		Play: func(g *game.Game, _ bool) error {
			g.Scene("view", func(s *game.Stage) error {
				s.Spawn(scene.At(0, 0), graphics.Sprite(graphics.Whole(asset.ImageFile(shown))).SetPivot(0, 0))
				return nil
			})
			return g.Run("view")
		},
		Figures: func(*game.Game) kit.Figures { return kit.Figures{"shown": path.Base(shown)} },
	}
}

var glass = color.NRGBA{255, 0, 0, 128}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func view(t *testing.T, line string) (code int, stdout, stderr string) {
	t.Helper()
	t.Chdir(t.TempDir())
	pixel := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	pixel.SetNRGBA(0, 0, glass)
	var file, out, errs bytes.Buffer
	check(t, png.Encode(&file, pixel))
	check(t, os.WriteFile("glass.png", file.Bytes(), 0o666))
	check(t, os.Mkdir("maps", 0o777))
	check(t, os.WriteFile("maps/good", []byte("../glass.png"), 0o666))
	check(t, os.WriteFile("maps/broken", []byte("gone.png"), 0o666))

	window := func() port.Host {
		return headless.New(headless.Options{Script: func(d *headless.Driver) {
			for d.Frames(1) && d.Pixels().RGBAAt(0, 0).A == 0 {
				continue // until the image is in
			}
			d.Close()
			d.Frames(1)
		}})
	}
	plain := func() kit.Sample {
		sample := viewer()
		prepare := sample.Prepare
		sample.Name, sample.Prepare = "browser", func(l *kit.Launch) error {
			defer func() { l.Still = false }()
			return prepare(l)
		}
		return sample
	}
	l := Launcher{Samples: []func() kit.Sample{viewer, plain}, Default: "viewer", Display: true, Hosts: map[string]func() port.Host{"ebiten": window}}
	code = l.Main(strings.Fields(line), &out, &errs)
	return code, out.String(), errs.String()
}

func wantGlass(t *testing.T) {
	t.Helper()
	data, err := os.ReadFile("out.png")
	check(t, err)
	shot, err := png.Decode(bytes.NewReader(data))
	check(t, err)
	if shot.Bounds().Size() != image.Pt(4, 2) || shot.At(0, 0) != glass || shot.At(1, 0) != (color.NRGBA{}) {
		t.Errorf("the shot is %v and starts %v, %v; want 4x2, %v and nothing", shot.Bounds(), shot.At(0, 0), shot.At(1, 0), glass)
	}
}

func TestAStillIsOneHeadlessFrameThatKeepsItsAlpha(t *testing.T) {
	code, stdout, stderr := view(t, "-index maps/good -shot out.png -state")
	for _, want := range []string{`"shown":"glass.png"`, `"steps":1`, `"host":"headless"`} {
		if code != 0 || !strings.Contains(stdout, want) {
			t.Fatalf("exit %d, %s%s; want %s", code, stdout, stderr, want)
		}
	}
	wantGlass(t)
}

func TestClosingTheWindowStillGivesTheShotAndTheState(t *testing.T) {
	code, stdout, stderr := view(t, "browser -index maps/good -shot out.png -state")
	if code != 0 || !strings.Contains(stdout, `"host":"ebiten"`) || !strings.Contains(stdout, `"actors":1`) {
		t.Fatalf("exit %d, %s%s", code, stdout, stderr)
	}
	wantGlass(t)
}

func TestABadFileExitsWithOneAndIsNamedOnce(t *testing.T) {
	for index, cause := range map[string]string{"maps/none": "maps/none", "maps": "is a folder", "maps/broken": "gone.png"} {
		t.Run(index, func(t *testing.T) {
			code, _, stderr := view(t, "-shot out.png -index "+index)
			if code != 1 || !strings.Contains(stderr, cause) || strings.Count(stderr, "\n") != 1 {
				t.Errorf("exit %d, %q; want 1, and one line with %q", code, stderr, cause)
			}
			if _, err := os.Stat("out.png"); err == nil {
				t.Error("it wrote a shot")
			}
		})
	}
}
