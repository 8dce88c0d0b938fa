// Package texttest has a font for core's tests, whose sizes can be worked out by hand.
package texttest

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/text"
)

// Mono is a [text.Measurer]. At the default size a grapheme is 8 wide and a line 20
// high. Lines break at spaces, marks join the letter before them, and text that
// starts in Hebrew runs right to left.
type Mono struct {
	// Wider is added to each grapheme, as if another font had come in.
	Wider int
	// Measured counts the calls of Measure, and Longest is the most bytes in any call.
	Measured, Longest int
}

func (m *Mono) advance(style text.Style) float64 {
	return geom.Mul(cmp.Or(style.Size, text.DefaultSize), 0.5) + float64(m.Wider)
}

// Measure implements [text.Measurer].
func (m *Mono) Measure(s string, style text.Style, width float64) geom.Vec2 {
	m.Measured, m.Longest = m.Measured+1, max(m.Longest, len(s))
	advance, lines, widest := m.advance(style), 0, 0
	for paragraph := range strings.SplitSeq(s, "\n") {
		length := -1
		lines++
		for word := range strings.SplitSeq(paragraph, " ") {
			n := count(word)
			if length > 0 && geom.Mul(float64(length+1+n), advance) > width+1e-6 {
				length, lines = -1, lines+1
			}
			length += 1 + n
			widest = max(widest, length)
		}
	}
	return geom.V(float64(widest), float64(lines)).Mul(geom.V(advance, 1.25*cmp.Or(style.Size, text.DefaultSize)))
}

func count(s string) (graphemes int) {
	for i, r := range s {
		if i == 0 || !unicode.IsMark(r) {
			graphemes++
		}
	}
	return graphemes
}

// Graphemes implements [text.Measurer].
func (m *Mono) Graphemes(to []text.Grapheme, s string, style text.Style) []text.Grapheme {
	m.Longest = max(m.Longest, len(s))
	x, step := 0.0, m.advance(style)
	for i, r := range s {
		if i == 0 && unicode.Is(unicode.Hebrew, r) {
			x, step = geom.Mul(float64(count(s)), step), -step
		}
		if i > 0 && unicode.IsMark(r) {
			continue
		}
		if i > 0 {
			to[len(to)-1].End = i
		}
		to, x = append(to, text.Grapheme{Start: i, End: len(s), Leading: x, Trailing: x + step}), x+step
	}
	return to
}

// Revision implements [text.Measurer].
func (m *Mono) Revision() uint64 { return uint64(m.Wider) }
