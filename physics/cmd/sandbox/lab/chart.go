package lab

import (
	"cmp"
	"image/color"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/troupe2d/troupe/core/geom"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A chart is a column of panels, one for each figure, over one x axis.
type chart struct {
	title, x string
	log      bool
	panels   []string
	lines    []line
}

type line struct {
	panel, name string
	points      plotter.XYs
}

var inks = []color.RGBA{{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255}, {230, 159, 0, 255}, {60, 60, 60, 255}}

func plotFormat(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

func checkPlot(path string) error {
	if path == "" || slices.Contains([]string{"png", "svg", "pdf"}, plotFormat(path)) {
		return nil
	}
	return usage("-plot is %s, and must end in .png, .svg or .pdf", path)
}

func (c *chart) add(panel, name string, x, y float64) {
	if !geom.Finite(y) {
		return
	}
	if !slices.Contains(c.panels, panel) {
		c.panels = append(c.panels, panel)
	}
	i := slices.IndexFunc(c.lines, func(l line) bool { return l.panel == panel && l.name == name })
	if i < 0 {
		i, c.lines = len(c.lines), append(c.lines, line{panel: panel, name: name})
	}
	c.lines[i].points = append(c.lines[i].points, plotter.XY{X: x, Y: y})
}

func (c *chart) save(path string) error {
	return writeFile(path, func(to io.Writer) error {
		if len(c.panels) == 0 {
			c.panels = []string{"no figures"}
		}
		var column [][]*plot.Plot
		for _, name := range c.panels {
			p, err := c.panel(name)
			if err != nil {
				return err
			}
			column = append(column, []*plot.Plot{p})
		}
		column[0][0].Title.Text, column[len(column)-1][0].X.Label.Text = c.title, c.x
		page, err := draw.NewFormattedCanvas(7*vg.Inch, vg.Length(1+2*len(column))*vg.Inch, plotFormat(path))
		if err != nil {
			return err
		}
		tiles := draw.Tiles{Rows: len(column), Cols: 1, PadY: 10, PadTop: 6, PadBottom: 6, PadLeft: 6, PadRight: 12}
		for i, row := range plot.Align(column, tiles, draw.New(page)) {
			column[i][0].Draw(row[0])
		}
		_, err = page.WriteTo(to)
		return err
	})
}

func (c *chart) panel(name string) (*plot.Plot, error) {
	p, n := plot.New(), 0
	p.Y.Label.Text, p.Legend.Top = name, true
	p.Add(plotter.NewGrid())
	for _, l := range c.lines {
		if l.panel != name {
			continue
		}
		slices.SortStableFunc(l.points, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
		curve, dots, err := plotter.NewLinePoints(l.points)
		if err != nil {
			return nil, err
		}
		curve.Color, curve.Width, dots.Color, dots.Shape = inks[n%len(inks)], 1.5, inks[n%len(inks)], draw.CircleGlyph{}
		if n >= len(inks) {
			curve.Dashes = []vg.Length{vg.Length(2 * (n / len(inks))), 2}
		}
		p.Add(curve)
		if len(l.points) <= 40 {
			p.Add(dots)
		}
		p.Legend.Add(l.name, curve)
		n++
	}
	if n > 0 { // room for the legend
		p.Y.Max += (p.Y.Max - p.Y.Min) * 0.14 * float64(min(n, 6))
	}
	if c.log && p.X.Min > 0 && p.X.Min < p.X.Max {
		p.X.Scale, p.X.Tick.Marker = plot.LogScale{}, plot.LogTicks{Prec: -1}
	}
	return p, nil
}
