package rendererport

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
)

// How many frames a picture that a Drawer has stopped drawing is held for. A file
// is slow to get back, and an image made in memory may be new every frame.
const (
	keepFile = 3600
	keepMade = 60
)

// sketch is the visual of a component that draws for itself.
type sketch struct {
	drawer  graphics.Drawer
	pen     *graphics.Pen
	cutouts []*cutout // for each sprite among the marks; nil if it is not ready
	leases  map[graphics.Picture]*sketchLease
	labels  []label // for each text among the marks
	frame   int
}

type sketchLease struct {
	lease
	used int
}

func (s *sketch) state() (placement graphics.Placement, active, disposed bool) {
	return s.drawer.Placement(), s.drawer.Active(), s.drawer.Disposed()
}

func (s *sketch) sync(p *presentation, v *visual) {
	s.pen.Reset()
	s.cutouts = s.cutouts[:0]
	if !v.shown {
		return
	}
	s.pen.Lag = p.lag
	s.drawer.Draw(s.pen)
	s.gather(p)
}

// gather leases the pictures that the marks show.
func (s *sketch) gather(p *presentation) {
	s.cutouts = s.cutouts[:0]
	s.frame++
	var l *sketchLease
	marks := s.pen.Marks()
	for i := range marks {
		if kind := marks[i].Kind; kind != graphics.MarkSprite && kind != graphics.MarkNineSlice {
			continue
		}
		if l == nil || l.picture != marks[i].Picture {
			l = s.lease(p, marks[i].Picture)
		}
		s.cutouts = append(s.cutouts, l.cutout)
	}
	s.gatherText(p)
	if s.frame%keepMade == 0 {
		s.expire(p)
	}
}

func (s *sketch) lease(p *presentation, picture graphics.Picture) *sketchLease {
	l := s.leases[picture]
	if l == nil {
		if s.leases == nil {
			s.leases = map[graphics.Picture]*sketchLease{}
		}
		l = &sketchLease{lease: s.acquire(p, picture)}
		s.leases[picture] = l
	}
	l.used = s.frame
	p.settle(&l.lease)
	return l
}

// acquire shares the failure of another frame of the same file, if there is one.
func (s *sketch) acquire(p *presentation, picture graphics.Picture) lease {
	if source := picture.Image(); source.Pixels() == nil && p.renderer.images.entries[source] == nil {
		for _, other := range s.leases {
			if other.spoils(picture) {
				return lease{picture: picture, err: other.err, broken: true}
			}
		}
	}
	return p.acquire(picture)
}

func (s *sketch) expire(p *presentation) {
	for picture, l := range s.leases {
		keep := keepMade
		if l.cutout != nil && picture.Image().Size().X == 0 {
			keep = keepFile
		}
		if s.frame-l.used >= keep {
			p.release(&l.lease)
			delete(s.leases, picture)
		}
	}
}

func (s *sketch) release(p *presentation) {
	for _, l := range s.leases {
		p.release(&l.lease)
	}
	s.leases = nil
	s.keepLabels(p, 0)
}

func (s *sketch) paint(p *painter, v *visual) {
	marks, cutouts, labels := s.pen.Marks(), s.cutouts, s.labels
	scissor := p.scissor
	defer p.clip(scissor)
	for i := range marks {
		m := &marks[i]
		brush := brush{premultiply(m.Color, 1), Filter(m.Filter), Blend(m.Blend)}
		switch m.Kind {
		case graphics.MarkPolygon:
			p.fill(m.Points, v.drawn, brush)
		case graphics.MarkLine, graphics.MarkOutline:
			p.stroke(m.Points, v.drawn, m.Width*stretchOf(v.drawn), m.Kind == graphics.MarkOutline, brush)
		case graphics.MarkDisc:
			place := v.drawn.Mul(m.Place)
			p.fill(p.circle(place), place, brush)
		case graphics.MarkRing:
			place := v.drawn.Mul(m.Place)
			p.stroke(p.circle(place), place, m.Width*stretchOf(v.drawn), true, brush)
		case graphics.MarkSprite:
			if cut := cutouts[0]; cut != nil {
				p.cutout(cut, v.drawn.Mul(m.Place), brush)
			}
			cutouts = cutouts[1:]
		case graphics.MarkNineSlice:
			if cut := cutouts[0]; cut != nil {
				p.nineSlice(cut, &m.Slice, m.Place.Bounds(geom.R(0, 0, 1, 1)), v.drawn, brush)
			}
			cutouts = cutouts[1:]
		case graphics.MarkText:
			p.label(&labels[0], m.Width, v.drawn.Mul(m.Place), brush)
			labels = labels[1:]
		case graphics.MarkMesh:
			p.shade(m.Mesh, v.drawn, brush.blend)
		case graphics.MarkClip:
			inPixels := geom.Place(p.origin, 0, geom.V(p.scale, p.scale)).Mul(v.drawn).Mul(m.Place)
			p.clip(pixelsOf(inPixels.Bounds(geom.R(0, 0, 1, 1)), 1).Intersect(scissor))
		case graphics.MarkUnclip:
			p.clip(scissor)
		}
	}
}
