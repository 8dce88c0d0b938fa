// Package lab is the sandbox command, for a program of your own that gives it a
// registry with more in it. docs/sandbox.md describes the command line.
package lab

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/troupe2d/troupe/physics"
)

const overview = `usage: sandbox COMMAND [flags]

  list                   scenes, algorithms, couplings, schedulers and parameters
  run SCENE              one run, which ends with a line "checksum HEX"
  matrix SCENE           a run for each combination of algorithms and values
  scan SCENE             runs over a range of one parameter
  diff SCENE             how a field differs between two runs, step by step
  diff ONE.csv TWO.csv   how two exported fields differ

Each command has -h.
`

// Main runs the command in os.Args on what r holds, and exits.
func Main(r *physics.Registry) {
	s := sandbox{registry: r, out: os.Stdout, log: os.Stderr}
	if info, err := os.Stderr.Stat(); err == nil {
		s.terminal = info.Mode()&os.ModeCharDevice != 0
	}
	os.Exit(s.main(os.Args[1:]))
}

type sandbox struct {
	registry *physics.Registry
	out, log io.Writer
	terminal bool // log is one, so progress can be redrawn
}

// usageError is a mistake in the command line.
type usageError struct{ error }

func usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// main returns the exit code.
func (s *sandbox) main(args []string) int {
	err := s.dispatch(args)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	fmt.Fprintln(s.log, "sandbox:", err)
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

func (s *sandbox) dispatch(args []string) error {
	if len(args) == 0 {
		return usage("name a command\n%s", overview)
	}
	switch args[0] {
	case "list":
		return s.list(args[1:])
	case "run":
		return s.run(args[1:])
	case "matrix":
		return s.matrix(args[1:])
	case "scan":
		return s.scan(args[1:])
	case "diff":
		return s.diff(args[1:])
	case "-h", "-help", "--help", "help":
		_, err := io.WriteString(s.out, overview)
		return err
	}
	return usage("no command is named %q; known: diff, list, matrix, run, scan", args[0])
}

// parse reads flags before and after the other arguments, which it returns.
func (s *sandbox) parse(flags *flag.FlagSet, synopsis string, args []string) (rest []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			fmt.Fprintf(s.out, "usage: sandbox %s\n\n", synopsis)
			flags.SetOutput(s.out)
			flags.PrintDefaults()
			return nil, err
		} else if err != nil {
			return nil, usage("%w; see sandbox %s -h", err, flags.Name())
		}
		if flags.NArg() == 0 {
			return rest, nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}
