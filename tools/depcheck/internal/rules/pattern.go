package rules

import (
	"errors"
	"path"
	"slices"
	"strings"
)

// Place is a package or a module, inside the repository or outside it.
type Place struct {
	Path string // import path
	Dir  string // folder from the root, with slashes; empty outside the repository
}

// pattern selects places by folder or by import path.
type pattern struct {
	parts []string // each a glob for one path element
	below bool     // ends in "/..."
	local bool     // selects folders only
}

func newPattern(text string) (pattern, error) {
	p := pattern{parts: strings.Split(text, "/")}
	if p.parts[0] == "." {
		p.local, p.parts = true, p.parts[1:]
	}
	if n := len(p.parts); n > 0 && p.parts[n-1] == "..." {
		p.below, p.parts = true, p.parts[:n-1]
	}
	p.local = p.local || len(p.parts) == 0 || p.parts[0] == "*"
	for _, part := range p.parts {
		switch {
		case part == "" || part == "." || part == "..":
			return p, errors.New("write a clean path from the root, such as game/ui")
		case strings.Contains(part, "..."):
			return p, errors.New("... stands only at the end, after a slash; * stands for part of a name")
		case strings.ContainsAny(part, `\?[]"'`):
			return p, errors.New("write the path unquoted, with / between folders and * as the wildcard")
		}
	}
	return p, nil
}

// split returns the elements of a slash-separated path; the root has none.
func split(name string) []string {
	if name == "." {
		return nil
	}
	return strings.Split(name, "/")
}

func (p pattern) matchesName(name string) bool {
	parts := split(name)
	if name == "" || len(parts) < len(p.parts) || len(parts) > len(p.parts) && !p.below {
		return false
	}
	for i, glob := range p.parts {
		if ok, _ := path.Match(glob, parts[i]); !ok {
			return false
		}
	}
	return true
}

func (p pattern) has(place Place) bool {
	return p.matchesName(place.Dir) || !p.local && p.matchesName(place.Path)
}

// key is the same for two spellings of a pattern.
func (p pattern) key() string {
	key := strings.Join(p.parts, "/")
	if p.below {
		key += "/..."
	}
	return key
}

// closerThan orders two patterns that match one folder. From the left, a name
// beats a partial wildcard, which beats *, which beats "...".
func (p pattern) closerThan(q pattern) bool {
	return slices.Compare(p.ranks(), q.ranks()) > 0
}

func (p pattern) ranks() []int {
	var ranks []int
	for _, part := range p.parts {
		switch {
		case part == "*":
			ranks = append(ranks, 1)
		case strings.Contains(part, "*"):
			ranks = append(ranks, 2)
		default:
			ranks = append(ranks, 3)
		}
	}
	if !p.below {
		ranks = append(ranks, 4)
	}
	return ranks
}

// list is a union of patterns and named sets, less its exceptions.
type list struct {
	anything bool
	patterns []pattern
	sets     []*list
	except   *list
	size     int // patterns, counting through sets
}

func (l *list) has(place Place) bool {
	if l.except != nil && l.except.has(place) {
		return false
	}
	return l.anything ||
		slices.ContainsFunc(l.patterns, func(p pattern) bool { return p.has(place) }) ||
		slices.ContainsFunc(l.sets, func(s *list) bool { return s.has(place) })
}

// flatten returns l's patterns, and whether they alone say what l selects.
func (l *list) flatten() (patterns []pattern, plain bool) {
	patterns, plain = slices.Clone(l.patterns), !l.anything && l.except == nil
	for _, set := range l.sets {
		more, ok := set.flatten()
		patterns, plain = append(patterns, more...), plain && ok
	}
	return patterns, plain
}
