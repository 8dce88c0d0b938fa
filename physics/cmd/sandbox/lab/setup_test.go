package lab

import (
	"encoding/csv"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/physics/all"
)

// call runs a command line, which must exit with code.
func call(t *testing.T, code int, line string) (out, log string) {
	t.Helper()
	var stdout, stderr strings.Builder
	s := sandbox{registry: all.Registry(), out: &stdout, log: &stderr}
	if got := s.main(strings.Fields(line)); got != code {
		t.Fatalf("%s: exit %d, want %d\n%s%s", line, got, code, &stdout, &stderr)
	}
	return stdout.String(), stderr.String()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func number(t *testing.T, text string) float64 {
	t.Helper()
	x, err := strconv.ParseFloat(text, 64)
	check(t, err)
	return x
}

// value returns what follows a name on a line of output.
func value(t *testing.T, out, name string) string {
	t.Helper()
	for line := range strings.Lines(out) {
		if rest, ok := strings.CutPrefix(line, name+" "); ok {
			return strings.TrimSpace(rest)
		}
	}
	t.Fatalf("no line starts with %q in:\n%s", name, out)
	return ""
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	check(t, os.WriteFile(path, []byte(text), 0o600))
}

func readTable(t *testing.T, path string) table {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(read(t, path))).ReadAll()
	check(t, err)
	return rows
}

func (t table) column(name string) (cells []string) {
	for _, row := range t[1:] {
		cells = append(cells, row[slices.Index(t[0], name)])
	}
	return cells
}

func (t table) joined(name string) string { return strings.Join(t.column(name), " ") }
