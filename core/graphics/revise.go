package graphics

import (
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/state"
)

// Revise is for hot reload, and is the one way in which a sheet changes. It moves each
// frame to where the frame of that name lies in a newer sheet of the same image, or if
// it has no name, that of its number. One that is gone becomes the first. Both sheets
// are from NewSheet. A renderer notices at its next Reload.
func (s *Sheet) Revise(newer *Sheet) {
	if newer == nil || s.regions == nil || newer.regions == nil || newer.image != s.image {
		panic(fault.New(fault.InvalidValue, "%s: a sheet is revised from another of the same image, both from NewSheet", s.image.Name()))
	}
	regions := slices.Clone(s.regions)
	for i, old := range regions {
		number := newer.grid.Names[old.Name]
		if old.Name == "" && i < len(newer.regions) {
			number = i
		}
		regions[i] = newer.regions[number]
		regions[i].Name = old.Name
	}
	s.regions, s.digest = regions, state.Frozen{}
}
