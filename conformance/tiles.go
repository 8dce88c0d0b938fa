package conformance

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/grid"
	"github.com/troupe2d/troupe/core/tilemap"
	"github.com/troupe2d/troupe/core/tiling"
)

func tiles() []Scenario {
	return []Scenario{
		rule("seams", seamless(1, rectangles)),
		rule("seams-at-ratio-1.25", seamless(1.25, rectangles)),
		rule("seams-between-diamonds", seamless(1.5, diamonds)),
		rule("seams-between-colours", seamless(1, colours)),
		rule("flips", drawing(exact, flippedTiles)),
		rule("diamonds-zoomed", drawing(rounding, zoomedDiamonds)),
		rule("bad-edit", badTileEdit),
	}
}

// seamless looks at the world's origin from many distances and places between
// pixels. Build returns ways to cover that with one colour, and it must be on every pixel.
func seamless(ratio float64, build func(*game.Stage) (want color.NRGBA, variants []func())) func(*trial) {
	return func(t *trial) {
		t.ratio, t.tolerance = ratio, blended
		var want color.NRGBA
		var variants []func()
		var view *graphics.View
		t.play(func(s *game.Stage) {
			want, variants = build(s)
			view = s.View()
		})
		var everywhere []probe
		for y := range int(height * ratio) {
			for x := range int(width * ratio) {
				everywhere = append(everywhere, at(x, y, want))
			}
		}
		for v, choose := range variants {
			choose()
			for i, zoom := range [...]float64{1, 0.3, 0.77, 1.5, 2, 3.21, 9.9} {
				view.SetZoom(zoom).LookAt(geom.V(0.5, 0.5).Add(geom.V(1.37, -0.25).Scale(float64(i))))
				t.look(fmt.Sprintf("variant %d at zoom %v", v, zoom), everywhere...)
			}
		}
	}
}

// centredMap returns a map of one tile, mirrored in every way, around the origin.
func centredMap(s *game.Stage, set *tilemap.Tileset, layout tilemap.Layout, tile tilemap.Tile) *tilemap.Map {
	cells := grid.New[tilemap.Tile](128, 128)
	for cell := range cells.All() {
		cells.Set(cell.X, cell.Y, tile|tilemap.Tile(cell.X%4)*tilemap.FlipX)
	}
	m := tilemap.New(set, layout, cells)
	middle := m.Bounds().Center()
	m.SetPosition(-middle.X, -middle.Y)
	s.Spawn(m)
	return m
}

func bothFilters(m *tilemap.Map) []func() {
	return []func(){func() { m.SetFilter(graphics.Nearest) }, func() { m.SetFilter(graphics.Linear) }}
}

// The tile is translucent, so that an overlap shows as well as a gap, and it has
// other colours around it in its sheet.
func rectangles(s *game.Stage) (color.NRGBA, []func()) {
	sheet := graphics.GridSheet(asset.ImageOf("sheet", quarters()), graphics.Grid{Width: 1, Height: 1})
	m := centredMap(s, tilemap.FromSheet(sheet), tilemap.Layout{Width: 16, Height: 10.1}, 1)
	m.SetOpacity(0.5)
	return rgb(10, 148, 30), bothFilters(m)
}

// diamondMap returns an isometric map whose tile has a colour for each pixel.
func diamondMap(s *game.Stage, ink func(x, y int) color.NRGBA) *tilemap.Map {
	art := paint(16, 8, func(x, y int) color.NRGBA {
		if math.Abs(float64(x)-7.5)+geom.Mul(2, math.Abs(float64(y)-3.5)) > 8 {
			return color.NRGBA{}
		}
		return ink(x, y)
	})
	set := tilemap.NewTileset(tilemap.Source{Image: asset.ImageOf("diamond", art)})
	return centredMap(s, set, tilemap.Layout{Width: 16, Height: 8, Orientation: tilemap.Isometric}, 0)
}

func diamonds(s *game.Stage) (color.NRGBA, []func()) {
	return green, bothFilters(diamondMap(s, func(int, int) color.NRGBA { return green }))
}

func colours(s *game.Stage) (color.NRGBA, []func()) {
	var variants []func()
	shown := s.Spawn()
	for shape := range tiling.Hexagon + 1 {
		m := tiling.New(shape, 9.7, grid.New[color.NRGBA](140, 70))
		m.Fill(color.NRGBA{0, 255, 0, 128})
		middle := m.Geometry().Size().Scale(0.5)
		m.SetPosition(-middle.X, -middle.Y)
		variants = append(variants, func() {
			shown.Dispose()
			shown = s.Spawn(m)
		})
	}
	return rgb(10, 148, 30), variants
}

func flippedTiles(s *game.Stage) []probe {
	const d, x, y = tilemap.FlipDiagonal, tilemap.FlipX, tilemap.FlipY
	set := tilemap.NewTileset(tilemap.Source{Image: asset.ImageOf("quarters", quarters())})
	m := tilemap.New(set, tilemap.Layout{Width: 32, Height: 32}, grid.FromRows([][]tilemap.Tile{{0, x, y, x | y}, {d, d | x, d | y, d | x | y}}))
	m.SetPosition(9.6, 10.3)
	s.Spawn(m)
	return slices.Concat(
		quartered(10, 10, 32, 32, red, green, blue, yellow), quartered(42, 10, 32, 32, green, red, yellow, blue),
		quartered(74, 10, 32, 32, blue, yellow, red, green), quartered(106, 10, 32, 32, yellow, blue, green, red),
		quartered(10, 42, 32, 32, red, blue, green, yellow), quartered(42, 42, 32, 32, blue, red, yellow, green),
		quartered(74, 42, 32, 32, green, yellow, red, blue), quartered(106, 42, 32, 32, yellow, green, blue, red))
}

// Cell (64, 64) hangs from the origin, unflipped, and is 40 by 20 pixels.
func zoomedDiamonds(s *game.Stage) []probe {
	diamondMap(s, func(x, y int) color.NRGBA { return [...]color.NRGBA{red, green, blue, yellow}[y/4*2+x/8] })
	s.View().SetZoom(2.5).LookAt(geom.Vec2{})
	return quartered(78, 68, 4, 4, red, green, blue, yellow)
}

func badTileEdit(t *trial) {
	sheet := graphics.GridSheet(asset.ImageOf("sheet", quarters()), graphics.Grid{Width: 1, Height: 1})
	m := tilemap.New(tilemap.FromSheet(sheet), tilemap.Layout{Width: width, Height: height}, grid.New[tilemap.Tile](1, 1))
	t.play(func(s *game.Stage) { s.Spawn(m) })
	m.Set(0, 0, 4)
	t.look("after a frame that the sheet lacks", centre(red))
	t.expectReport(fault.OutOfBounds)
	m.Set(0, 0, 2)
	t.look("corrected", centre(blue))
}
