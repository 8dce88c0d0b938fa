package watch

import (
	"maps"
	"path/filepath"
	"testing"

	"github.com/troupe2d/troupe/tools/troupe/internal/gotool"
	"github.com/troupe2d/troupe/tools/troupe/internal/scratch"
)

func TestOnlyWhatGoesIntoTheGameCountsAsAChange(t *testing.T) {
	dir := scratch.Folder(t, "a [game]/main.go", "")
	at := func(name string) string { return filepath.Join(dir, name) }
	packages := []gotool.Package{
		{Dir: at("cached"), Module: &gotool.Module{Dir: at("cached"), Version: "v1.0.0"}},
		{Dir: at("engine/scene"), Module: &gotool.Module{Dir: at("engine"), Replace: &gotool.Module{}}},
		{Dir: at("a [game]"), Module: &gotool.Module{Dir: at("a [game]"), Main: true}, EmbedPatterns: []string{"*.tmx", "all:art"}},
	}
	for name, want := range map[string]struct{ all, codeOnly bool }{
		"a [game]/main.go":       {true, true},
		"a [game]/go.mod":        {true, true},
		"a [game]/new/new.go":    {true, true},
		"engine/scene/scene.go":  {true, true},
		"engine/go.mod":          {true, true},
		"a [game]/level.tmx":     {true, false},
		"a [game]/art/ui/ok.png": {true, false},
		"a [game]/art/.ok.swp":   {},
		"a [game]/art/ok.png~":   {},
		"a [game]/main_test.go":  {},
		"a [game]/save.json":     {},
		"a [game]/.git/hook.go":  {},
		"engine/unused/a.go":     {},
		"cached/a.go":            {},
	} {
		all, code := Of(at("a [game]"), packages, true), Of(at("a [game]"), packages, false)
		allBefore, codeBefore := all.Scan(), code.Scan()
		scratch.Write(t, dir, name, "changed")
		if a, c := !maps.Equal(all.Scan(), allBefore), !maps.Equal(code.Scan(), codeBefore); a != want.all || c != want.codeOnly {
			t.Errorf("%s: counts %v, and for code only %v; want %+v", name, a, c, want)
		}
	}
}
