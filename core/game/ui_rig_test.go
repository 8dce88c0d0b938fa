package game_test

import (
	"fmt"
	"image/color"
	"log/slog"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/internal/texttest"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/pointer"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/text"
	"github.com/troupe2d/troupe/core/ui"
)

// uiRig is a rig whose renderer shows a UI, and whose host types.
type uiRig struct {
	*rig
	font     texttest.Mono
	drawn    []*graphics.Pen // in the last frame, from the back
	overlays int             // that are open
	loading  string          // text whose font has yet to come in
	typing   bool
}

func newUIRig(t *testing.T) *uiRig {
	r := &uiRig{rig: newRig(t, game.Options{})}
	r.Game = game.New(uiHost{r}, game.Options{Logger: slog.New(slog.DiscardHandler), OnError: func(err error) { r.observed = append(r.observed, err) }})
	return r
}

// stage plays a game whose scene "a" is built by build.
func (r *uiRig) stage(build func(*game.Stage), script func()) {
	r.t.Helper()
	r.add("a", build)
	r.play(script)
}

func (r *uiRig) add(name string, build func(*game.Stage)) {
	r.Scene(name, func(s *game.Stage) error { build(s); return nil })
}

// button returns a 100x50 button with its corner at (x, y), that writes its name in the diary.
func (r *uiRig) button(name string, x, y float64) *ui.Node {
	return pinned(&ui.NewButton(name, func() { r.note(name) }).Node, x, y)
}

func (r *uiRig) editor(name string, x, y float64) *ui.Node {
	return pinned(&ui.NewTextInput(name, "", func(s string) { r.note(name + "=" + s) }).Node, x, y)
}

func pinned(n *ui.Node, x, y float64) *ui.Node {
	return n.SetSize(100, 50).SetAnchor(ui.Start, ui.Start).SetOffset(x, y)
}

// watchWorld writes the scene's gestures in the diary.
func (r *uiRig) watchWorld(s *game.Stage) {
	for _, kind := range []*event.Event[pointer.Gesture]{pointer.Down, pointer.Move, pointer.Up, pointer.Cancel} {
		kind.On(s, nil, func(g pointer.Gesture) {
			r.note(fmt.Sprint(kind.String()[len("pointer "):], " ", g.ID, " at ", g.World.X))
		})
	}
}

// action binds a key, and writes each press in the diary.
func (r *uiRig) action(s *game.Stage, name string, code key.Code) input.ButtonReader {
	action := input.Button(name)
	reader := action.Reader(s.Controls(action.Bind(code)))
	reader.OnPressed(nil, func() { r.note(name) })
	return reader
}

// do runs a frame with these events.
func (r *uiRig) do(events ...port.Event) {
	r.send(events...)
	r.frames(1)
}

func (r *uiRig) click(x, y float64) {
	r.do(mouseAt(x, y), goesDown(key.MouseLeft), comesUp(key.MouseLeft))
}
func (r *uiRig) tap(code key.Code) { r.do(goesDown(code), comesUp(code)) }

func goesDown(code key.Code) port.Event { return port.Event{Kind: port.Press, Code: code} }
func comesUp(code key.Code) port.Event  { return port.Event{Kind: port.Release, Code: code} }
func typedText(s string) port.Event     { return port.Event{Kind: port.Text, Text: s} }
func mouseAt(x, y float64) port.Event   { return fingerAt(port.PointerMove, 0, x, y) }

func fingerAt(kind port.EventKind, id int, x, y float64) port.Event {
	return port.Event{Kind: kind, ID: id, Position: geom.ScreenPoint{X: x, Y: y}}
}

// shows checks the text that the last frame drew, from the back.
func (r *uiRig) shows(want ...string) {
	r.t.Helper()
	var got []string
	for _, pen := range r.drawn {
		for _, m := range pen.Marks() {
			if m.Kind == graphics.MarkText {
				got = append(got, m.Text)
			}
		}
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("the UI shows %q, want %q", got, want)
	}
}

type uiHost struct{ *uiRig }

func (h uiHost) Run(_ port.Config, loop port.Loop) error {
	h.loop = loop
	loop.Start(uiRenderer{fakeRenderer{h.rig}, h.uiRig})
	defer loop.Stop()
	h.script()
	return nil
}

func (h uiHost) StartTyping(geom.Rect) error {
	h.typing = true
	return nil
}

func (h uiHost) StopTyping() {
	h.typing = false
	h.note("stop typing")
}

func (uiHost) Composes() bool { return true }

type uiRenderer struct {
	fakeRenderer
	ui *uiRig
}

func (f uiRenderer) Text() text.Measurer { return &f.ui.font }

func (f uiRenderer) Begin(surface port.Surface, clear color.NRGBA) error {
	f.ui.drawn = f.ui.drawn[:0]
	return f.fakeRenderer.Begin(surface, clear)
}

func (f uiRenderer) Overlay(pen *graphics.Pen) port.Overlay {
	f.ui.overlays++
	return uiOverlay{f.ui, pen}
}

type uiOverlay struct {
	*uiRig
	pen *graphics.Pen
}

func (o uiOverlay) Sync() port.Readiness {
	if o.loading != "" && slices.ContainsFunc(o.pen.Marks(), func(m graphics.Mark) bool { return m.Text == o.loading }) {
		return port.Readiness{Images: 1, Loading: 1}
	}
	return port.Readiness{}
}

func (o uiOverlay) Render(float64) error {
	o.drawn = append(o.drawn, o.pen)
	return nil
}

func (o uiOverlay) Close() { o.overlays-- }
