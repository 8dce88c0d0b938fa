package graphics

import (
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/scene"
)

// Drawer is a component that draws for itself what is not worth an actor each.
// It embeds [Drawing] in place of scene.Base.
type Drawer interface {
	scene.Component
	// Draw is called for each frame in which the component is active and visible,
	// however many steps that frame has, and more often while images load. It
	// must not change the game.
	// Coordinates are those of the actor's Transform, or the world's if it has none.
	Draw(*Pen)
	Placement() Placement
	Active() bool
	Disposed() bool
	Actor() *scene.Actor
	drawing()
}

// Drawing is what a [Drawer] embeds.
type Drawing struct {
	scene.Base
	placement Placement `troupe:"store"`
}

// drawing is how a Drawer is known to embed this.
func (*Drawing) drawing() {}

var _ interface{ drawing() } = (*Drawing)(nil)

// Placement returns whether and where in the order it is drawn.
func (d *Drawing) Placement() Placement { return d.placement }

// SetLayer sets the layer.
func (d *Drawing) SetLayer(layer Layer) {
	check.AtMost("the layer", layer, lastLayer)
	d.placement.Layer = layer
}

// SetDepth sets the order within its layer: higher is in front.
func (d *Drawing) SetDepth(depth float64) {
	check.Finite("the depth", depth)
	d.placement.Depth = depth
}

// SetVisible shows or hides it.
func (d *Drawing) SetVisible(visible bool) { d.placement.Hidden = !visible }
