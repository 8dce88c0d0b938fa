// Command api holds Troupe's exported API to the listing in api.txt. Run it from
// the repository root.
//
// It fails on any change that could break a program, and on an addition that is
// not listed yet. With -write it lists the additions; it never lists a break.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

func main() {
	write := flag.Bool("write", false, "bring the listing up to date")
	file := flag.String("listing", "api.txt", "the listing's `file`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(".", *file, *write); err != nil {
		fmt.Fprintln(os.Stderr, "api:", err)
		os.Exit(1)
	}
}

func run(dir, file string, write bool) error {
	tree, err := load(dir)
	if err != nil {
		return err
	}
	now := tree.listing()
	promised, err := os.ReadFile(file)
	if err != nil && (!write || !errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	promised = bytes.ReplaceAll(promised, []byte("\r\n"), []byte("\n"))
	breaks, err := tree.breaks(promised, now)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", file, err)
	case len(breaks) > 0:
		return fmt.Errorf("these changes break what %s promises:\n%s", file, strings.Join(breaks, "\n"))
	case write:
		if _, err := tree.breaks(now, now); err != nil {
			return fmt.Errorf("the new listing cannot be read back: %w", err)
		}
		return os.WriteFile(file, now, 0o644)
	case !bytes.Equal(promised, now):
		return fmt.Errorf("%s is out of date: run go run ./tools/gen/api -write, and check that what it adds is worth keeping for ever", file)
	}
	return nil
}
