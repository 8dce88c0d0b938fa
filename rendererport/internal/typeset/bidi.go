package typeset

import (
	"reflect"
	"slices"

	"github.com/go-text/typesetting/bidi"
)

// firstRightToLeft is the start of the Hebrew block. Nothing before it runs, or
// makes anything run, from right to left.
const firstRightToLeft = 0x590

// resolveLevels applies the Unicode bidirectional algorithm to a paragraph.
func (sh *Shaper) resolveLevels(clusters []cluster, items []item) {
	start := items[0].from
	runes := sh.runes[start:items[len(items)-1].to]
	if slices.Max(runes) < firstRightToLeft {
		return
	}
	// A tab always gets the level of its paragraph, which is how that is learnt.
	sh.paragraph = append(append(sh.paragraph[:0], runes...), '\t')
	levelAt := levelsOf(sh.bidi.Segment(sh.paragraph, bidi.Neutral))
	base := levelAt(len(runes))
	for i := range clusters {
		clusters[i].level, clusters[i].base = levelAt(items[i].from-start), base
	}
}

// levelsOf returns the level of each rune. The library's runs join neighbours of
// one direction whatever their levels, which puts English that follows a number
// in Hebrew on the wrong side. So its own table is read, wherever it has one.
func levelsOf(runs bidi.Runs) func(at int) uint8 {
	if table := reflect.ValueOf(runs).FieldByName("levels"); table.IsValid() && table.Type() == reflect.TypeFor[[]bidi.Level]() {
		return func(at int) uint8 { return uint8(table.Index(at).Int()) }
	}
	return func(at int) uint8 {
		i := 0
		for runs.Run(i).End <= at {
			i++
		}
		return uint8(runs.Run(i).Level)
	}
}

// visualOrder appends the indices of a line's clusters, from left to right.
func visualOrder(order []int32, clusters []cluster) []int32 {
	var highest uint8
	for i := range clusters {
		order, highest = append(order, int32(i)), max(highest, clusters[i].level)
	}
	for level := highest; level > 0; level-- {
		for from := 0; from < len(order); from++ {
			to := from
			for to < len(order) && clusters[order[to]].level >= level {
				to++
			}
			slices.Reverse(order[from:to])
			from = to
		}
	}
	return order
}
