package journey

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/troupe2d/troupe/tools/troupe/internal/scratch"
)

// A tab is a headless Chromium that can reach only 127.0.0.1.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func newTab(t *testing.T) tab {
	ctx, cancel := context.WithTimeout(context.Background(), 4*scratch.Patience)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.StartTimeout(scratch.Patience),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-audio-output", true),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu-watchdog", true),
		// These save time: a software GPU composites slowly, and the optimiser would not pay for itself.
		chromedp.Flag("disable-gpu-compositing", true),
		chromedp.Flag("js-flags", "--liftoff-only"),
		chromedp.Flag("disable-features", "Translate,OptimizationHints,MediaRouter,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"),
	)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx, chromedp.WithErrorf(func(string, ...any) {}))
	t.Cleanup(cancel)
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(800, 450))
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	scratch.Must(b.t, chromedp.Do(b.ctx, steps...))
}

// await polls, and fails with a picture of the page if what it waits for never comes.
func (b tab) await(what string, done func() bool) {
	b.t.Helper()
	for start := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > scratch.Patience {
			file := filepath.Join(b.t.ArtifactDir(), "page.png")
			_ = os.WriteFile(file, b.screenshot(), 0o666)
			b.t.Fatalf("never saw %s; with -artifacts, the page is kept in %s", what, file)
		}
	}
}

// until waits for an expression to be true, through any reloads.
func (b tab) until(format string, args ...any) {
	b.t.Helper()
	expression := fmt.Sprintf(format, args...)
	b.await(expression, func() bool {
		holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		return holds
	})
}

func (b tab) screenshot() []byte {
	b.t.Helper()
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	scratch.Must(b.t, err)
	return data
}

// find returns the middle of the pixels of one colour, if there are enough to be a figure.
func (b tab) find(c color.RGBA) (at image.Point, found bool) {
	b.t.Helper()
	picture, err := png.Decode(bytes.NewReader(b.screenshot()))
	scratch.Must(b.t, err)
	count := 0
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == c {
				at, count = at.Add(image.Pt(x, y)), count+1
			}
		}
	}
	return at.Div(max(count, 1)), count >= 20
}

// hold keeps a key down until a figure has gone some pixels across the page.
func (b tab) hold(code string, figure color.RGBA, across int) {
	b.t.Helper()
	var from image.Point
	b.await("the player", func() (found bool) {
		if failure, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`(frames[0] ?? window).document.querySelector("#loading [role=alert]")?.textContent ?? ""`)); failure != "" {
			b.t.Fatal(failure)
		}
		from, found = b.find(figure)
		return found
	})
	key := func(kind input.DispatchKeyEventType) {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: code})
		scratch.Must(b.t, err)
	}
	key(input.DispatchKeyEventTypeRawKeyDown)
	b.await("the player move on "+code, func() bool {
		at, found := b.find(figure)
		return found && (at.X-from.X)/across >= 1
	})
	key(input.DispatchKeyEventTypeKeyUp)
}

const basePath = "/people/a b/games/"

// host serves files under basePath and nothing else, and returns their URL.
func host(t *testing.T, files http.Handler) string {
	server := httptest.NewServer(http.StripPrefix(basePath[:len(basePath)-1], files))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL + basePath
}
