// Package fusion finds fused multiply-adds by reading the assembly that the
// compiler writes for arm64, where it fuses whenever it may.
package fusion

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"

	"github.com/troupe2d/troupe/tools/depcheck/internal/rules"
	"github.com/troupe2d/troupe/tools/depcheck/internal/tree"
)

// Run compiles the packages that r forbids to fuse, and whatever instantiates
// their generic arithmetic. It needs t parsed whole, and tells notes of
// the latter that it cannot compile.
func Run(t *tree.Tree, r *rules.Rules, tags string, notes io.Writer) ([]tree.Finding, error) {
	if !slices.ContainsFunc(r.Bans, func(b *rules.Ban) bool { return b.Act == rules.Fuse }) {
		return nil, fmt.Errorf("-fusion has nothing to compile: %s needs a line such as \"game/... never %s\"", r.File, rules.Fuse)
	}
	c := compiler{tree: t, tags: tags, notes: notes, bound: map[string]rules.Source{}}
	for _, p := range t.Packages {
		bans := r.BansOn(p.Dir, rules.Fuse)
		for _, f := range p.Files {
			if len(bans) > 0 && f.Role == rules.Code {
				c.bound[f.Name] = bans[0].Source
			}
		}
	}
	generic := arithmeticGenerics(t, c.binds)
	var failures []error
	for _, m := range t.Modules {
		var plain, tested []*tree.Package
		for _, p := range m.Packages {
			switch {
			case slices.ContainsFunc(p.Files, func(f *tree.File) bool { return f.Role != rules.Code && generic.usedIn(p, f, f.Syntax) }):
				tested = append(tested, p)
			case slices.ContainsFunc(p.Files, func(f *tree.File) bool { return c.binds(f) || generic.usedIn(p, f, f.Syntax) }):
				plain = append(plain, p)
			}
		}
		failures = append(failures, c.compile(m, plain), c.compile(m, tested, "-test"))
	}
	return c.found, errors.Join(failures...)
}

type compiler struct {
	tree  *tree.Tree
	tags  string
	notes io.Writer
	bound map[string]rules.Source // the files that may not fuse
	found []tree.Finding
}

func (c *compiler) binds(f *tree.File) bool {
	_, ok := c.bound[f.Name]
	return ok
}

// compile uses go list -export, which compiles without linking and, like
// go build, repeats the compiler's output when the result is cached.
func (c *compiler) compile(m *tree.Module, packages []*tree.Package, flags ...string) error {
	if len(packages) == 0 {
		return nil
	}
	args := append([]string{"list", "-e", "-export", "-deps", "-json=ImportPath,Export,Error",
		"-gcflags=-S", "-trimpath=false", "-buildvcs=false"}, flags...)
	if c.tags != "" {
		args = append(args, "-tags="+c.tags)
	}
	for _, p := range packages {
		args = append(args, c.tree.Abs(p.Dir))
	}
	cmd := exec.Command("go", args...)
	cmd.Dir = c.tree.Abs(m.Dir)
	cmd.Env = append(cmd.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	var report bytes.Buffer
	cmd.Stdout = &report
	assembly, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return fmt.Errorf("-fusion needs the go command: %w", err)
	}
	messages, readErr := c.read(assembly)
	if err := errors.Join(cmd.Wait(), readErr); err != nil {
		return fmt.Errorf("compiling %s for arm64: %w\n%s", tree.Name(m.Place), err, messages)
	}
	return c.failures(&report, packages)
}

// failures reads go list's report. A package under the ban must compile. One
// that only instantiates generics may need cgo, so it is only worth a note.
func (c *compiler) failures(report io.Reader, packages []*tree.Package) error {
	var failed, causes []string
	compiled := map[string]bool{}
	for decoder := json.NewDecoder(report); decoder.More(); {
		var p struct {
			ImportPath, Export string
			Error              *struct{ Pos, Err string }
		}
		if err := decoder.Decode(&p); err != nil {
			return fmt.Errorf("reading go list's report: %w", err)
		}
		compiled[p.ImportPath] = p.Export != ""
		if p.Error != nil {
			failed = append(failed, p.ImportPath)
			causes = append(causes, strings.TrimSpace(p.Error.Pos+" "+p.Error.Err))
		}
	}
	const target = "for linux/arm64 without cgo"
	for _, p := range packages {
		if !compiled[p.Path] && slices.ContainsFunc(p.Files, c.binds) {
			return fmt.Errorf("-fusion cannot compile %s %s:\n%s", tree.Name(p.Place), target, strings.Join(causes, "\n"))
		}
	}
	for _, path := range failed {
		_, _ = fmt.Fprintf(c.notes, "depcheck: -fusion skips the generics used through %s, which does not compile %s\n", path, target)
	}
	return nil
}
