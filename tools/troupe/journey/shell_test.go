package journey

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/tools/troupe/internal/checkout"
	"github.com/troupe2d/troupe/tools/troupe/internal/scratch"
)

// The repository under test, and the tool as built from it.
var (
	repository checkout.Checkout
	tool       string
)

func TestMain(m *testing.M) {
	if err := prepare(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func prepare(m *testing.M) (err error) {
	if repository, err = checkout.Open("../../.."); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "troupe-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	tool = filepath.Join(dir, "troupe")
	if output, err := exec.Command("go", "build", "-o", tool, "..").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	m.Run()
	return nil
}

// A shell runs a user's commands.
type shell struct {
	t   *testing.T
	env []string
}

// newShell returns one that reaches nothing but the go command's own proxies, and
// only for a module that is not in its cache.
func newShell(t *testing.T) shell {
	s := shell{t, os.Environ()}
	settings := strings.Split(s.run(".", "go env GOMODCACHE GOPROXY"), "\n")
	proxies := slices.DeleteFunc(regexp.MustCompile("[,|]").Split(settings[1], -1), func(p string) bool { return p == "direct" })
	return s.with(
		"GOPROXY=file://"+settings[0]+"/cache/download,"+cmp.Or(strings.Join(proxies, ","), "off"),
		"GOSUMDB=off", "GOWORK=", "GIT_ALLOW_PROTOCOL=file",
		// Symbols are slow to link, and are no part of a release.
		"GOFLAGS=-buildvcs=false -ldflags=-s -vet=off",
		"TOOL="+tool,
	)
}

// withOwnGit keeps git from reading or changing the user's settings.
func (s shell) withOwnGit() shell {
	return s.with("GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+filepath.Join(s.t.TempDir(), "gitconfig"))
}

func (s shell) with(variables ...string) shell {
	s.env = slices.Concat(s.env, variables)
	return s
}

// run returns what a script printed, and ends the test if one of its commands fails.
func (s shell) run(dir, script string) string {
	s.t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir, command.Env = dir, s.env
	output, err := command.CombinedOutput()
	if err != nil {
		s.t.Fatalf("%v from\n%s\n%s", err, script, output)
	}
	return string(output)
}

// blocks returns the code in one language that a page has between a heading and the next.
func blocks(t *testing.T, page, heading, language string) (code []string) {
	t.Helper()
	_, text, _ := strings.Cut(strings.ReplaceAll(scratch.Read(t, repository.Path(page)), "\r\n", "\n"), heading+"\n")
	text, _, _ = strings.Cut(text, "\n##")
	for _, block := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatch(text, -1) {
		code = append(code, block[1])
	}
	if len(code) == 0 {
		t.Fatalf("%s has no %s under %q", page, language, heading)
	}
	return code
}

func documented(t *testing.T, heading string) []string {
	t.Helper()
	return blocks(t, "docs/shipping.md", heading, "sh")
}
