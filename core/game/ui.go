package game

import (
	"cmp"
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/internal/uihost"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/text"
	"github.com/troupe2d/troupe/core/ui"
)

// layer is a UI tree and its presentation. Each is made when first needed.
type layer struct {
	tree    *ui.Tree
	hidden  uihost.Tree
	overlay port.Overlay
}

// slot is a view that fills a node.
type slot struct {
	view *graphics.View
	node *ui.Node
}

// UI returns the scene's tree. It is shown, and takes input, from when the scene
// starts to play, and is disposed with it.
func (s *Stage) UI() *ui.Tree { return s.game.treeOf(&s.layer, s.Scene) }

// Overlay returns the game's own tree, which is in front of the scene's and
// outlives it.
func (g *Game) Overlay() *ui.Tree { return g.treeOf(&g.overlay, g) }

func (g *Game) treeOf(l *layer, owner life.Owner) *ui.Tree {
	if l.tree == nil {
		l.tree = uihost.NewTree(owner, &g.uiEnv).(*ui.Tree)
		l.hidden = uihost.Of(l.tree)
		g.aimRouter()
	}
	return l.tree
}

// BindViewport makes a view fill a node wherever the layout puts that, and show
// nothing while it is hidden. Once the node is disposed, the view covers the window.
func (s *Stage) BindViewport(view *graphics.View, node *ui.Node) {
	check.NotNil("the view or the node", view != nil && node != nil)
	bound := slot{view, node}
	hook := node.OnDispose(func() {
		if i := slices.Index(s.slots, bound); i >= 0 {
			s.slots = slices.Delete(s.slots, i, i+1)
			view.SetViewport(graphics.Viewport{Fraction: geom.R(0, 0, 1, 1)})
		}
	})
	node.OnDispose(s.OnDispose(hook.Cancel).Cancel) // a node of the overlay outlives the scene
	s.slots = append(slices.DeleteFunc(s.slots, func(other slot) bool { return other.view == view }), bound)
	s.fillSlots()
}

func (s *Stage) fillSlots() {
	for _, bound := range s.slots {
		if want := (graphics.Viewport{Units: bound.node.Bounds()}); bound.view.Viewport() != want {
			bound.view.SetViewport(want)
		}
	}
}

// layers returns the UI that is shown, from the back. Either may have no tree.
func (g *Game) layers() [2]*layer {
	if g.playing == nil {
		return [2]*layer{&g.noLayer, &g.overlay}
	}
	return [2]*layer{&g.playing.stage.layer, &g.overlay}
}

func (g *Game) aimRouter() {
	var trees []uihost.Tree
	for _, l := range g.layers() {
		if l.tree != nil {
			trees = slices.Insert(trees, 0, l.hidden)
		}
	}
	if g.playing == nil {
		g.router.Use(nil, trees...)
	} else {
		g.router.Use(g.playing.stage.Scene, trees...)
	}
}

// syncLayer paints a tree if it has changed, and adds what it waits for to total.
func (g *Game) syncLayer(l *layer, total *port.Readiness) {
	if l.tree == nil {
		return
	}
	renderer, ok := g.renderer.(port.UIRenderer)
	if !ok {
		panic(fault.New(fault.Unsupported, "this host's renderer cannot show a UI"))
	}
	pen := l.hidden.Paint()
	if l.overlay == nil {
		l.overlay = renderer.Overlay(pen)
	}
	for range 2 { // a font that has just come in changes the layout
		revision := g.uiEnv.Text.Revision()
		r := l.overlay.Sync()
		if total.Failures = append(total.Failures, r.Failures...); revision == g.uiEnv.Text.Revision() {
			total.Images, total.Loading, total.Err = total.Images+r.Images, total.Loading+r.Loading, cmp.Or(total.Err, r.Err)
			return
		}
		l.hidden.Paint()
	}
	total.Loading++ // more are coming in; look again
}

func (g *Game) drawUI() error {
	for _, l := range g.layers() {
		if l.overlay != nil {
			if err := l.overlay.Render(l.tree.Scale()); err != nil {
				return err
			}
		}
	}
	return nil
}

// noText measures for trees that are built before there is a renderer.
type noText struct{}

func (noText) Measure(string, text.Style, float64) geom.Vec2 { return geom.Vec2{} }
func (noText) Revision() uint64                              { return math.MaxUint64 }

func (noText) Graphemes(to []text.Grapheme, _ string, _ text.Style) []text.Grapheme { return to }
