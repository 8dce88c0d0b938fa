package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]string{}
	for _, path := range append(paths, "../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	return pages
}

// Each block is built as a package of this module, which requires all the others. One
// whose first line names a file is built with the latest of its page's other such files.
func TestEveryGoBlockInTheManualCompiles(t *testing.T) {
	scratch, overlay := t.TempDir(), map[string]string{}
	var packages []string
	for path, text := range manual(t) {
		named := map[string]string{}
		for _, at := range regexp.MustCompile("(?ms)^```go\n(.*?)^```").FindAllStringSubmatchIndex(text, -1) {
			name := fmt.Sprintf("block%d", len(packages))
			source := fmt.Sprintf("//line %s:%d\n%s", filepath.Base(path), 1+strings.Count(text[:at[2]], "\n"), text[at[2]:at[3]])
			file := filepath.Join(scratch, name+".go")
			if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
				t.Fatal(err)
			}
			files := map[string]string{"block": file}
			if first := regexp.MustCompile(`^// (\w+)\.go\n`).FindStringSubmatch(text[at[2]:]); first != nil {
				named[first[1]], files = file, named
			}
			for base, file := range files {
				overlay[filepath.Join(name, base+"_block.go")] = file // so that a test is compiled too
			}
			packages = append(packages, "./"+name)
		}
	}
	if len(packages) < 2 {
		t.Fatalf("found %d Go blocks", len(packages))
	}
	index, _ := json.Marshal(map[string]map[string]string{"Replace": overlay})
	indexFile := filepath.Join(scratch, "overlay.json")
	if err := os.WriteFile(indexFile, index, 0o600); err != nil {
		t.Fatal(err)
	}
	// Asking for export data compiles without linking.
	command := exec.Command("go", append([]string{"list", "-export", "-overlay", indexFile}, packages...)...)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestEveryLinkInTheManualLeadsToAFile(t *testing.T) {
	for path, text := range manual(t) {
		prose := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`").ReplaceAllString(text, "")
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`).FindAllStringSubmatch(prose, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
