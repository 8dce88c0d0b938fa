package graphics

import (
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/text"
)

// Caption is the text that a Renderable shows.
type Caption struct {
	Text  string
	Style text.Style
	// Wrap is the width that lines are broken to and aligned in. If it is zero,
	// they break only at newlines and are aligned with the longest.
	Wrap float64
}

// Text returns a Renderable that shows white text, sized in world units. The
// pivot is a fraction of the text's own box; Size, Fit and Filter play no part.
func Text(s string, style text.Style) *Renderable {
	return new(Renderable).SetTextStyle(style).SetText(s)
}

// Caption returns the text, and whether that is what is shown.
func (r *Renderable) Caption() (Caption, bool) {
	if r.caption == nil {
		return Caption{}, false
	}
	return *r.caption, true
}

// SetText shows text, in place of any shape or picture.
func (r *Renderable) SetText(s string) *Renderable { return change(r, &r.captioned().Text, s) }

// SetTextStyle shows text, and sets its font, size and alignment.
func (r *Renderable) SetTextStyle(style text.Style) *Renderable {
	style.Check()
	return change(r, &r.captioned().Style, style)
}

// SetTextWrap shows text, and sets the width that it is broken to; see [Caption].
func (r *Renderable) SetTextWrap(width float64) *Renderable {
	check.NonNegative("the width to wrap to", width)
	return change(r, &r.captioned().Wrap, width)
}

func (r *Renderable) captioned() *Caption {
	if r.caption == nil {
		change(r, &r.settled().Picture, Picture{})
		change(r, &r.caption, new(Caption))
	}
	return r.caption
}
