package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// repo is a repository's files. A line that must be reported ends in
// "want: " and a part of the message.
type repo map[string]string

const gameModule = "module example.com/game\n\ngo 1.24\n"

func (r repo) write(t *testing.T) string {
	t.Helper()
	root := filepath.Join(t.TempDir(), "my game (2)")
	r.writeTo(t, root)
	return root
}

func (r repo) writeTo(t *testing.T, root string) {
	t.Helper()
	for name, text := range r {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

type result struct {
	code           int
	stdout, stderr string
}

func depcheck(args ...string) result {
	var stdout, stderr strings.Builder
	code := run(args, &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
}

// check writes r and requires exactly its marked lines to be reported.
func (r repo) check(t *testing.T, flags ...string) {
	t.Helper()
	r.expect(t, depcheck(append(flags, r.write(t))...))
}

func (r repo) expect(t *testing.T, got result) {
	t.Helper()
	left := slices.Collect(strings.Lines(got.stdout))
	code := 0
	for name, text := range r {
		for i, line := range strings.Split(text, "\n") {
			_, want, marked := strings.Cut(line, "want: ")
			if !marked {
				continue
			}
			code = 1
			place := fmt.Sprintf("%s:%d: ", name, i+1)
			at := slices.IndexFunc(left, func(s string) bool { return strings.HasPrefix(s, place) && strings.Contains(s, want) })
			if at < 0 {
				t.Errorf("missed %s%s", place, want)
				continue
			}
			left = slices.Delete(left, at, at+1)
		}
	}
	for _, line := range left {
		t.Errorf("false alarm: %s", line)
	}
	if got.code != code || got.stderr != "" {
		t.Errorf("exit %d with stderr %q, want %d and none", got.code, got.stderr, code)
	}
}
