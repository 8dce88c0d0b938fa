package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const released = `package pond

const Depth = 1.0 / 3

type Host interface{ Run() }

type level[T any] struct{ value T }

func (l *level[T]) Level() T { return l.value }

type Pond struct {
	level[int]
	Name string
	fish int
}

func Fill(p *Pond, litres int) {}
`

func TestOnlyBreaksAreRefused(t *testing.T) {
	t.Setenv("GOWORK", "off")
	dir := t.TempDir()
	listing := filepath.Join(dir, "api.txt")
	put := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	put("go.mod", "module "+root+"pond\n\ngo 1.26\n")
	put("pond.go", released)
	if err := run(dir, listing, true); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		old, now string
		write    bool
		want     string
	}{
		{"fish int", "frogs string", false, ""},
		{"Name string", "Name, Owner string", false, "out of date"},
		{"litres int", "litres float64", true, "Fill: changed"},
		{"func Fill", "func fill", true, "Fill: removed"},
		{"Run()", "Run(); Stop()", true, "Host.Stop: added"},
		{"Level()", "Height()", true, "Level"},
		{"fish int", "fish []int", true, "comparable"},
		{"1.0 / 3", "1.0 / 4", true, "Depth: value changed"},
		{"package pond", "package main\nfunc main() {}", true, "pond: the package is gone"},
		{"Name string", "Name, Owner string", true, ""},
		{"", "", false, "Pond.Owner: removed"},
	} {
		put("pond.go", strings.Replace(released, c.old, c.now, 1))
		if err := run(dir, listing, c.write); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %q", c.now, err, c.want)
		}
	}
}
