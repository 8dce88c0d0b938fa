package rendererport

import (
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/rendererport/internal/typeset"
)

// label is a piece of text on show. It keeps its own layout, so that no amount of
// unchanged text is shaped again. The zero value holds nothing.
type label struct {
	caption  graphics.Caption
	layout   typeset.Layout
	fonts    []*fontLease
	revision uint64 // of the fonts it was set in
	alive    bool

	place geom.Affine // for a Renderable's: from its top-left corner to the actor
}

// setLabel brings a label up to date with what it should say, and with its fonts.
func (p *presentation) setLabel(l *label, caption graphics.Caption) {
	t := p.renderer.typesetter
	caption.Text = typeset.Head(caption.Text)
	if l.alive && l.caption == caption && (len(l.fonts) == 0 || l.revision == t.Revision()) {
		return
	}
	if !l.alive || l.caption.Style.Font != caption.Style.Font {
		p.releaseLabel(l)
		l.fonts, l.alive = p.leaseFont(l.fonts, caption.Style.Font), true
		t.labels++
	}
	l.caption, l.revision = caption, t.Revision()
	width := caption.Wrap
	if width == 0 {
		width = math.Inf(1)
	}
	l.layout.Set(t.shape(caption.Text, caption.Style), caption.Style, width)
}

// releaseLabel ends a label's holds. It may be nil, or released already.
func (p *presentation) releaseLabel(l *label) {
	if l == nil || !l.alive {
		return
	}
	for _, lease := range l.fonts {
		lease.labels--
	}
	p.renderer.typesetter.labels--
	*l = label{}
}

// gatherText gives each text among a sketch's marks a label.
func (s *sketch) gatherText(p *presentation) {
	count, marks := 0, s.pen.Marks()
	for i := range marks {
		if m := &marks[i]; m.Kind == graphics.MarkText {
			if count == len(s.labels) {
				s.labels = append(s.labels, label{})
			}
			p.setLabel(&s.labels[count], graphics.Caption{Text: m.Text, Style: m.Style, Wrap: m.Width})
			count++
		}
	}
	s.keepLabels(p, count)
}

func (s *sketch) keepLabels(p *presentation, count int) {
	for i := count; i < len(s.labels); i++ {
		p.releaseLabel(&s.labels[i])
	}
	s.labels = s.labels[:count]
}

// restyleText takes in a Renderable's text, if it shows any, after the rest of its look.
func (p *presentation) restyleText(v *visual, look *graphics.Look) {
	f := v.figure
	caption, ok := v.renderable.Caption()
	if !ok && f.label != nil && v.waiting { // it stays until the picture that replaces it is in
		caption, ok = f.label.caption, true
	}
	if !ok {
		p.releaseLabel(f.label)
		f.label = nil
		return
	}
	if f.label == nil {
		f.label = new(label)
	}
	l := f.label
	p.setLabel(l, caption)
	v.waiting = v.waiting || slices.ContainsFunc(l.fonts, func(lease *fontLease) bool { return lease.file.face == nil })

	size, unit := geom.V(l.boxWidth(), l.layout.Size.Y), *look
	unit.Size, unit.Pivot = geom.V(1, 1), look.Pivot.Mul(size)
	l.place = localQuad(&unit, nil)
	// For culling, allow for ink outside the box and for a word too long for it.
	ink := geom.R(0, 0, size.X, size.Y).Inset(-typeset.SizeOf(caption.Style) - max(l.layout.Size.X-size.X, 0))
	v.local = l.place.Mul(geom.Place(ink.Min(), 0, ink.Size()))
}

// boxWidth returns the width that a Renderable's lines are aligned in.
func (l *label) boxWidth() float64 {
	if l.caption.Wrap > 0 {
		return l.caption.Wrap
	}
	return l.layout.Size.X
}
