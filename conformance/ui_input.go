package conformance

import (
	"fmt"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/pointer"
	"github.com/troupe2d/troupe/core/ui"
)

func uiInput() []Scenario {
	return []Scenario{rule("clicks", uiClicks), rule("drag", uiDrag), rule("scrolling", uiScrolling), rule("focus", uiFocus)}
}

func uiEditing() []Scenario { return []Scenario{{"click-and-type", Typing, clickAndType}} }

// step performs actions one by one, each once the game has the last.
func (t *trial) step(actions ...Action) {
	for _, a := range actions {
		t.do(a)
		t.drain()
	}
}

func (t *trial) clickAt(x, y float64) {
	t.pointAt(x, y)
	t.step(down(key.MouseLeft), up(key.MouseLeft))
}

func uiClicks(t *trial) {
	t.ratio = 1.5
	var clicked []string
	t.play(func(s *game.Stage) {
		s.UI().SetScale(2).Add(pin(&ui.NewButton("Go", func() { clicked = append(clicked, "button") }).Node, 10, 10, 40, 20))
		pointer.Up.On(s, nil, func(pointer.Gesture) { clicked = append(clicked, "world") })
	})
	t.clickAt(20, 20)
	t.clickAt(100, 58)
	t.clickAt(98, 58)
	t.step(down(key.MouseLeft), moveTo(140, 100), up(key.MouseLeft))
	inOrder(t, "the clicks", clicked, "button", "world", "button")
}

func uiDrag(t *trial) {
	t.ratio = 2
	slider := ui.NewSlider("Volume", ui.Range{Max: 100, Step: 1}, 0, nil)
	t.play(func(s *game.Stage) { s.UI().Add(pin(&slider.Node, 11, 10, 118, 30)) }) // its track runs from 20 to 120
	t.pointAt(45, 20)
	t.step(down(key.MouseLeft))
	equal(t, "the value at the press", slider.Value(), 25)
	t.pointAt(90, 200)
	equal(t, "the value with the pointer outside the window", slider.Value(), 70)
	t.step(up(key.MouseLeft))
	t.pointAt(30, 20)
	equal(t, "the value after the release", slider.Value(), 70)
}

func uiScrolling(t *trial) {
	t.tolerance = blended
	scroller := ui.NewScroller(ui.Column(swatch(red).SetSize(100, 100), swatch(green).SetSize(100, 300)))
	t.play(func(s *game.Stage) { s.UI().Add(pin(&scroller.Node, 20, 20, 100, 80)) })
	t.pointAt(60, 60)
	t.step(scrollBy(0, 2), scrollBy(0, -1))
	equal(t, "the position after a notch", scroller.Position(), 48)
	t.look("scrolled", at(30, 19, backdrop), at(30, 20, red), at(30, 71, red), at(30, 72, green), at(30, 99, green), at(30, 100, backdrop))
	t.step(down(key.MouseLeft))
	t.pointAt(60, 30)
	equal(t, "the position in a drag", scroller.Position(), 78)
	t.step(up(key.MouseLeft))
}

func uiFocus(t *trial) {
	var pressed []string
	t.play(func(s *game.Stage) {
		for i := range 4 {
			name, corner := fmt.Sprint(i), geom.V(float64(10+i%2*70), float64(10+i/2*50))
			s.UI().Add(pin(&ui.NewButton(name, func() { pressed = append(pressed, name) }).Node, corner.X, corner.Y, 60, 40))
		}
	})
	keys := &field{trial: t}
	t.awaitWindow()
	for _, code := range [...]key.Code{key.Tab, key.Enter, key.Tab, key.Space, key.ArrowDown, key.Enter} {
		keys.tap(code)
	}
	keys.tap(key.Tab, key.ShiftLeft)
	keys.tap(key.Enter)
	inOrder(t, "the buttons pressed", pressed, "0", "1", "3", "2")
	t.look("the focus ring", at(40, 57, ui.Dark().Accent), at(110, 57, backdrop))
}

func clickAndType(t *trial) {
	f := t.field("b")
	t.pointAt(120, 60)
	f.tap(key.MouseLeft)
	f.tap(key.C)
	f.tap(key.Home)
	f.tap(key.A)
	equal(t, "the draft and the value", [2]string{f.editor.Draft(), f.editor.Value()}, [2]string{"abc", "b"})
	equal(t, "the value after Enter", f.commit(), "abc")
}
