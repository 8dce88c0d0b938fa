package ui

import (
	"image/color"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/text"
)

// Label shows text, wrapped to its width. It lets the pointer through.
type Label struct {
	Node
	text     string
	style    text.Style
	color    color.NRGBA
	hasColor bool
}

// NewLabel returns a label in the theme's font and colour.
func NewLabel(text string) *Label {
	l := &Label{text: text}
	l.init(l, RoleLabel, "")
	l.box.Content = func(width float64) geom.Vec2 {
		return l.tree.env.Text.Measure(l.text, l.tree.theme.fill(l.style), width)
	}
	return l
}

// Text returns the text.
func (l *Label) Text() string { return l.text }

// SetText changes the text. Setting the same again costs nothing.
func (l *Label) SetText(text string) *Label {
	relayout(&l.Node, &l.text, text)
	return l
}

// SetStyle sets how the text is set. A zero font or size is the theme's.
func (l *Label) SetStyle(style text.Style) *Label {
	style.Check()
	relayout(&l.Node, &l.style, style)
	return l
}

// SetColor sets the colour, in place of the theme's.
func (l *Label) SetColor(c color.NRGBA) *Label {
	restyle(&l.Node, &l.hasColor, true)
	restyle(&l.Node, &l.color, c)
	return l
}

func (l *Label) paint(p *painter, r geom.Rect) {
	c := p.Text
	if l.hasColor {
		c = l.color
	}
	p.pen.Text(p.faded(c), l.text, p.fill(l.style), l.content(r))
}

// Image shows a picture, stretched over its box. It lets the pointer through.
type Image struct {
	Node
	picture graphics.Picture
	filter  graphics.Filter
}

// NewImage returns an image of the given size. Its name says what it shows.
func NewImage(name string, picture graphics.Picture, width, height float64) *Image {
	i := new(Image)
	i.initControl(i, RoleImage, name, func(float64) geom.Vec2 { return geom.Vec2{} })
	i.SetSize(width, height)
	return i.SetPicture(picture)
}

// SetPicture changes the picture.
func (i *Image) SetPicture(picture graphics.Picture) *Image {
	check.NotNil("the picture's image", !picture.Image().IsZero())
	restyle(&i.Node, &i.picture, picture)
	return i
}

// SetFilter sets how the picture is sampled.
func (i *Image) SetFilter(filter graphics.Filter) *Image {
	check.AtMost("the filter", filter, graphics.Linear)
	restyle(&i.Node, &i.filter, filter)
	return i
}

func (i *Image) paint(p *painter, r geom.Rect) {
	r = p.snap(i.content(r))
	p.pen.Filter = i.filter
	p.pen.Stamp(i.picture, geom.Place(r.Min(), 0, r.Size()), p.faded(graphics.RGB(0xffffff)))
	p.pen.Filter = graphics.Nearest
}
