package check

import (
	"fmt"
	"path"
	"slices"

	"github.com/troupe2d/troupe/tools/depcheck/internal/rules"
	"github.com/troupe2d/troupe/tools/depcheck/internal/tree"
)

// module checks a go.mod.
func (c checker) module(m *tree.Module) (found []tree.Finding) {
	file, name := path.Join(m.Dir, "go.mod"), tree.Name(m.Place)
	if bans := c.rules.BansOn(m.Dir, rules.Replace); len(bans) > 0 {
		for _, r := range m.File.Replace {
			what := fmt.Sprintf("%s may not replace %s", name, r.Old.Path)
			found = append(found, tree.Against(bans[0].Source, file, r.Syntax.Start.Line, what))
		}
	}
	rule, named := c.moduleRule(m)
	if !named {
		if len(m.Packages) == 0 && len(m.File.Require) > 0 { // otherwise its packages are reported
			found = append(found, c.unnamed(file, m.File.Module.Syntax.Start.Line, "module "+m.Dir))
		}
		return found
	}
	bans := c.rules.BansOn(m.Dir, rules.Require)
	inherited := c.inherited(m)
	for _, r := range m.File.Require {
		required := r.Mod.Path
		what := fmt.Sprintf("%s may not require %s", name, required)
		switch {
		case len(bans) > 0:
			found = append(found, tree.Against(bans[0].Source, file, r.Syntax.Start.Line, what))
		case r.Indirect && (c.sibling(required) == nil || inherited[required]):
		case !c.mayRequire(m, required):
			found = append(found, tree.Against(rule, file, r.Syntax.Start.Line, what))
		}
	}
	return found
}

// folders returns m's own folder and those of its packages.
func folders(m *tree.Module) []rules.Place {
	places := []rules.Place{m.Place}
	for _, p := range m.Packages {
		places = append(places, p.Place)
	}
	return places
}

// moduleRule returns the rule to cite for m's requirements.
func (c checker) moduleRule(m *tree.Module) (rules.Source, bool) {
	for _, place := range folders(m) {
		if group, ok := c.rules.Group(place.Dir); ok {
			return group.Source(), true
		}
	}
	return rules.Source{}, false
}

func (c checker) sibling(modulePath string) *tree.Module {
	for _, m := range c.tree.Modules {
		if m.Path == modulePath {
			return m
		}
	}
	return nil
}

// mayRequire reports whether any file of m may import any package of required.
func (c checker) mayRequire(m *tree.Module, required string) bool {
	targets := []rules.Place{{Path: required}}
	if sibling := c.sibling(required); sibling != nil {
		targets = folders(sibling)
	} else {
		for _, inner := range c.rules.MentionedIn(required) {
			targets = append(targets, rules.Place{Path: inner})
		}
	}
	return slices.ContainsFunc(folders(m), func(from rules.Place) bool {
		return slices.ContainsFunc(targets, func(to rules.Place) bool {
			return c.rules.Allows(from.Dir, rules.ExternalTest, to)
		})
	})
}

// inherited returns the siblings that m's direct requirements lead to, which
// are the only ones that an "// indirect" comment excuses.
func (c checker) inherited(m *tree.Module) map[string]bool {
	reached := map[string]bool{}
	var visit func(*tree.Module)
	visit = func(from *tree.Module) {
		for _, r := range from.File.Require {
			if next := c.sibling(r.Mod.Path); next != nil && !r.Indirect && !reached[next.Path] {
				reached[next.Path] = true
				visit(next)
			}
		}
	}
	visit(m)
	return reached
}
