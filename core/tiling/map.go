package tiling

import (
	"image"
	"image/color"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/grid"
	"github.com/troupe2d/troupe/core/internal/check"
)

// Map is the component that shows a tiling with a colour in each cell. A
// transparent cell is empty. It needs no other component, so s.Spawn(m) places
// it. A disposed map can still be read.
type Map struct {
	graphics.Drawing
	geometry Geometry                `troupe:"store"`
	colors   *grid.Grid[color.NRGBA] `troupe:"store"`
	position geom.Vec2               `troupe:"store"`
	gap      float64                 `troupe:"store"`
}

// New returns a map at (0, 0) with a copy of colors, whose cells have edges that
// are side units long.
func New(shape Shape, side float64, colors *grid.Grid[color.NRGBA]) *Map {
	check.NotNil("the grid of colours", colors != nil)
	return &Map{geometry: NewGeometry(shape, side, colors.Width(), colors.Height()), colors: colors.Clone()}
}

// Attach implements the component hook.
func (m *Map) Attach() {
	if m.colors == nil {
		panic(fault.New(fault.InvalidValue, "a Map has no cells: make it with tiling.New"))
	}
}

// Geometry returns where its cells lie, measured from Origin.
func (m *Map) Geometry() Geometry { return m.geometry }

// Position returns what SetPosition set.
func (m *Map) Position() geom.Vec2 { return m.position }

// SetPosition places its top-left corner: in the world or, if its actor has a
// Transform, from where that is. It is never rotated or scaled.
func (m *Map) SetPosition(x, y float64) {
	size := m.geometry.Size()
	check.Finite("an edge of the map", x, y, x+size.X, y+size.Y)
	m.position = geom.V(x, y)
}

// Origin returns the world point of its top-left corner.
func (m *Map) Origin() geom.Vec2 {
	if a := m.Actor(); a != nil && a.Transform() != nil {
		return m.position.Add(a.Transform().WorldPosition())
	}
	return m.position
}

// Gap returns what SetGap set.
func (m *Map) Gap() float64 { return m.gap }

// SetGap leaves so many world units undrawn between cells. Picking ignores it.
func (m *Map) SetGap(gap float64) {
	check.NonNegative("the gap", gap)
	m.gap = gap
}

// CellAt returns the cell that holds a world point, if any does.
func (m *Map) CellAt(world geom.Vec2) (cell image.Point, ok bool) {
	return m.geometry.CellAt(world.Sub(m.Origin()))
}

// Center returns the middle of a cell, in the world.
func (m *Map) Center(x, y int) geom.Vec2 { return m.geometry.Center(x, y).Add(m.Origin()) }

// Get returns a cell's colour.
func (m *Map) Get(x, y int) color.NRGBA { return m.colors.Get(x, y) }

// Set changes a cell's colour.
func (m *Map) Set(x, y int, c color.NRGBA) { m.writable().Set(x, y, c) }

// Fill sets every cell.
func (m *Map) Fill(c color.NRGBA) { m.writable().Fill(c) }

// CopyColors returns an independent copy of the cells.
func (m *Map) CopyColors() *grid.Grid[color.NRGBA] { return m.colors.Clone() }

func (m *Map) writable() *grid.Grid[color.NRGBA] {
	if m.Disposed() {
		panic(fault.New(fault.Disposed, "the map is disposed: make a new one from CopyColors"))
	}
	return m.colors
}
