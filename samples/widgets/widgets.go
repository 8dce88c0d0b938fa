// Package widgets shows every control of the UI, around a pet that they look
// after. The pet lives in a view that is bound to a slot of the layout.
package widgets

import (
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/pointer"
	"github.com/troupe2d/troupe/core/text"
	"github.com/troupe2d/troupe/core/tween"
	"github.com/troupe2d/troupe/core/ui"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// The actions leave the arrows, Enter, Space and a pad's south button to the UI.
var (
	move = input.Axis2D("Move")
	dash = input.Button("Dash")
	hop  = input.Button("Hop")
)

// The size of the page, in UI units.
const pageWidth, pageHeight = 960, 560

// page is what the parts of the UI share.
type page struct {
	stage    *game.Stage
	controls *input.Controller
	pet      *pet
	note     *ui.Label
}

func play(g *game.Game, autopilot bool) error {
	g.Scene("play", func(s *game.Stage) error {
		controls := s.Controls(
			move.Bind(input.WASD, input.LeftStick),
			dash.Bind(key.ShiftLeft, key.PadWest),
			hop.Bind(key.E, key.PadNorth),
		)
		s.Spawn(newGrass(s.Random("daisies")))
		pet := newPet(controls)
		s.Spawn(pet).SetID("pet")
		if autopilot {
			s.Spawn(&pilot{Source: controls.NewSource(nil), Pet: pet})
		}
		hop.Reader(controls).OnPressed(nil, pet.hop)
		p := &page{stage: s, controls: controls, pet: pet}
		p.build()
		if err := loadBindings(s); err != nil {
			p.say("Your controls could not be loaded: " + err.Error())
		}
		return nil
	})
	return g.Run("play")
}

func (p *page) build() {
	s := p.stage
	s.View().SetLayers(0).SetAspect(graphics.Fill) // the main view is only a backdrop
	p.setTheme(false)
	s.UI().ScaleToFit(pageWidth, pageHeight).Add(ui.Column(
		ui.Row(
			heading("Widgets", 26),
			ui.NewLabel("Use the mouse, a finger, Tab and the arrows, or a gamepad").SetStyle(text.Style{Size: 14}).SetOpacity(0.7),
			ui.Spacer(),
			ui.NewCheckbox("Light theme", false, p.setTheme),
			ui.NewButton("Controls", p.openBindings).SetPrimary(true),
		).SetGap(16).SetAlign(ui.Center).SetShrink(0),
		ui.Row(
			ui.Panel(ui.NewScroller(p.settings())).SetPadding(4).SetWidth(ui.Units(340)).SetShrink(0),
			ui.Column(p.yard(), p.plaque()).SetGap(14).SetGrow(1),
		).SetGap(16).SetHeight(ui.Units(472)),
	).SetPadding(20).SetGap(14).SetSize(pageWidth, pageHeight).SetAnchor(ui.Center, ui.Center))
}

func (p *page) setTheme(light bool) {
	theme, backdrop := ui.Dark(), graphics.RGB(0x10131f)
	if light {
		theme, backdrop = ui.Light(), graphics.RGB(0xdedad0)
	}
	p.stage.UI().SetTheme(theme)
	p.stage.View().SetBackground(backdrop)
}

// yard returns the slot that the pet's view fills, with virtual controls over it.
func (p *page) yard() *ui.Node {
	slot := ui.Stack(
		pointer.Stick("Walk", move, p.controls).SetSize(96, 96).SetAnchor(ui.Start, ui.End),
		ui.Row(
			pointer.Button("Hop", hop, p.controls).SetSize(72, 48),
			pointer.Button("Dash", dash, p.controls).SetSize(72, 48),
		).SetGap(10).SetAnchor(ui.End, ui.End),
	).SetPadding(14).SetSize(lawn.W, lawn.H).SetShrink(0).SetName("Yard")
	p.stage.BindViewport(graphics.NewView(p.stage.Scene).SetResolution(lawn.W, lawn.H).SetAspect(graphics.Fill), slot)
	return slot
}

// plaque returns a nine-slice frame around an image and a note.
func (p *page) plaque() *ui.Node {
	p.note = ui.NewLabel("This frame is a nine-slice picture, and the yard above is a view that fills a slot of the layout. Walk with WASD or the stick.")
	p.note.SetStyle(text.Style{Size: 15}).SetColor(ink).SetGrow(1).SetName("Note")
	return ui.Row(ui.NewImage("A heart", heart(), 44, 40).SetFilter(graphics.Nearest), p.note).
		SetGap(16).SetAlign(ui.Center).SetInsets(26, 14, 26, 14).SetGrow(1).SetSkin(parchment())
}

// say slides new words onto the plaque. Only the look changes, so the tween is on
// the display's clock.
func (p *page) say(words string) {
	p.note.SetText(words).SetOpacity(0).SetOffset(0, 10)
	p.stage.DisplayTweens().Play(nil, tween.Parallel(
		tween.To(p.note.OpacityTarget(), 1, 0.3, nil),
		tween.To(p.note.OffsetTarget(), geom.Vec2{}, 0.3, tween.Out(tween.Back)),
	))
}

func heading(words string, size float64) *ui.Label {
	return ui.NewLabel(words).SetStyle(text.Style{Size: size, Bold: true})
}

// Sample describes the game to the launcher.
func Sample() kit.Sample {
	return kit.Sample{
		Name: "widgets", Summary: "Every control, two themes, tweens and rebinding",
		Unsaved: true,
		Prepare: func(l *kit.Launch) error {
			l.Options.Resolution = geom.V(pageWidth, pageHeight)
			return nil
		},
		Play: play,
		Figures: func(g *game.Game) kit.Figures {
			pet := kit.Find[*pet](g.Current(), "pet")
			return kit.Figures{"x": pet.At.X, "y": pet.At.Y, "hops": pet.Hops}
		},
	}
}
