// Package scratch holds what the tool's tests share: folders of files, and logs to wait on.
package scratch

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// Patience is how long a test waits for any one thing. Only a failure spends it.
const Patience = 5 * time.Minute

// Folder returns a new folder with files in it, given as names and contents in turn.
func Folder(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	Write(t, dir, files...)
	return dir
}

// Program returns a module that needs only the standard library.
func Program(t *testing.T, main string, files ...string) string {
	t.Helper()
	return Folder(t, append([]string{"go.mod", "module toy\n\ngo 1.26.0\n", "main.go", main}, files...)...)
}

// Write saves files, given as names and contents in turn, by renaming as editors do.
func Write(t *testing.T, dir string, files ...string) {
	t.Helper()
	for i := 0; i < len(files); i += 2 {
		file := filepath.Join(dir, files[i])
		draft := filepath.Join(filepath.Dir(file), ".draft")
		Must(t, os.MkdirAll(filepath.Dir(file), 0o777))
		Must(t, os.WriteFile(draft, []byte(files[i+1]), 0o666))
		Must(t, os.Rename(draft, file))
	}
}

// Read returns a file's contents.
func Read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	Must(t, err)
	return string(data)
}

// Must ends the test if there is an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Has checks that a text holds each of the parts.
func Has(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%.3000s", part, text)
		}
	}
}

// Fails checks that there is an error, and that it holds each of the parts.
func Fails(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	Has(t, err.Error(), parts...)
}

// Log is a writer for several goroutines.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
	read int
}

func (l *Log) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// Await waits for words after those last awaited, and returns the rest of their line.
func (l *Log) Await(t *testing.T, words string) string {
	t.Helper()
	for start := time.Now(); time.Since(start) < Patience; time.Sleep(20 * time.Millisecond) {
		before, after, _ := strings.Cut(l.String()[l.read:], words)
		if rest, _, whole := strings.Cut(after, "\n"); whole {
			l.read += len(before) + len(words)
			return rest
		}
	}
	t.Fatalf("%q never came, after:\n%s", words, l)
	return ""
}
