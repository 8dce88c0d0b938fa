package tree

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"

	"github.com/troupe2d/troupe/tools/depcheck/internal/rules"
)

// Finding is one violation.
type Finding struct {
	File string
	Line int
	Text string
}

func (f Finding) String() string { return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Text) }

// Against returns a finding that what breaks a rule.
func Against(rule rules.Source, file string, line int, what string) Finding {
	return Finding{file, line, fmt.Sprintf("%s (%s)", what, rule)}
}

// Line returns the line of pos in its own file, whatever //line comments say.
func (t *Tree) Line(pos token.Pos) int { return max(1, t.Fset.PositionFor(pos, false).Line) }

// Sort orders findings by file and line, and drops repeats.
func Sort(found []Finding) []Finding {
	slices.SortFunc(found, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Text, b.Text))
	})
	return slices.Compact(found)
}
