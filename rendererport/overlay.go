package rendererport

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/port"
)

// overlay is a presentation with no scene, and one sketch of someone else's pen.
type overlay struct {
	*presentation
	sketch *sketch
}

func (r *renderer) Overlay(pen *graphics.Pen) port.Overlay {
	o := overlay{&presentation{renderer: r, held: map[*sharedImage]int{}}, &sketch{pen: pen}}
	if r.closed {
		_ = o.lifetime.Dispose() // it has no cleanups
		return o
	}
	o.visuals = []*visual{{custom: o.sketch, shown: true, drawn: geom.Identity()}}
	r.presentations = append(r.presentations, o.presentation)
	return o
}

func (o overlay) Sync() port.Readiness {
	if o.lifetime.Disposed() {
		return port.Readiness{}
	}
	o.beginSync()
	o.sketch.gather(o.presentation)
	return o.endSync()
}

func (o overlay) Render(scale float64) error {
	if r := o.renderer; !o.lifetime.Disposed() && !r.blank() {
		r.paintOnPicture()
		r.painter.look(r.painter.area, scale*r.surface.Ratio, geom.Vec2{})
		o.sketch.paint(&r.painter, o.visuals[0])
	}
	return nil
}
