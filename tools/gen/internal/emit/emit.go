// Package emit is the command line of the generators that write into the samples.
package emit

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

// Main writes each thing at its path under the samples' folder, and exits if it cannot.
func Main[T any](command string, things func() map[string]T, encode func(T) ([]byte, error)) {
	out := flag.String("out", "samples", "the samples' `folder`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := write(*out, things(), encode); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", command, err)
		os.Exit(1)
	}
}

func write[T any](folder string, things map[string]T, encode func(T) ([]byte, error)) error {
	if _, err := os.Stat(folder); err != nil {
		return fmt.Errorf("%w: run from the repository root, or give -out", err)
	}
	for name, thing := range things {
		data, err := encode(thing)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
