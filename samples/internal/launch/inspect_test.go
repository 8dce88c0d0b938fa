package launch

import (
	"bytes"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/headless"
	"github.com/troupe2d/troupe/samples/hello"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

func TestF1TogglesTheInspectorAndTheFlagStartsWithIt(t *testing.T) {
	// panel returns whether the right corner differs from the left, at first and after each of two taps.
	panel := func(args ...string) (shown []bool) {
		window := func() port.Host {
			return headless.New(headless.Options{DeferDrawing: true, Script: func(d *headless.Driver) {
				for range 3 {
					d.Frames(2)
					picture := d.Pixels()
					shown = append(shown, picture.RGBAAt(798, 448) != picture.RGBAAt(1, 448))
					d.Tap(key.F1)
				}
			}})
		}
		var errs bytes.Buffer
		l := Launcher{Samples: []func() kit.Sample{hello.Sample}, Hosts: map[string]func() port.Host{"ebiten": window}, Display: true}
		if code := l.Main(append(args, "hello", "-frames", "100"), &errs, &errs); code != 0 {
			t.Fatalf("exit %d: %s", code, &errs)
		}
		return shown
	}
	if got := panel(); !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("at the start and after each F1, the panel was shown: %v", got)
	}
	if got := panel("-inspect"); !slices.Equal(got, []bool{true, false, true}) {
		t.Errorf("with -inspect, the panel was shown: %v", got)
	}
}
