// Troupe makes, runs and ships games that are written with the Troupe engine.
// docs/shipping.md is its manual.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// A command declares its flags, and returns the work to do once they are parsed.
type command struct {
	name string
	// arguments has a word for each, in brackets if it may be left out.
	arguments string
	summary   string
	declare   func(*flag.FlagSet) work
}

type work func(context.Context, call) error

// call is one use of a command.
type call struct {
	args           []string
	passed         []string // what followed "--"
	stdout, stderr io.Writer
}

// passing ends the arguments of a command that hands the rest of its line on.
const passing = " [-- ARGS]"

// usageError is a mistake on the command line.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		overview(stderr)
		return 2
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		if len(args) == 1 {
			overview(stdout)
			return 0
		}
		args = []string{args[1], "-h"}
	}
	at := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if at < 0 {
		fmt.Fprintf(stderr, "troupe: there is no command %q (see troupe -h)\n", args[0])
		return 2
	}
	err := commands[at].run(ctx, args[1:], stdout, stderr)
	switch _, wrong := errors.AsType[usageError](err); {
	case err == nil:
		return 0
	case wrong:
		fmt.Fprintf(stderr, "troupe %[1]s: %[2]v (see troupe %[1]s -h)\n", args[0], err)
		return 2
	case ctx.Err() != nil:
		err = errors.New("interrupted")
	}
	fmt.Fprintf(stderr, "troupe %s: %v\n", args[0], err)
	return 1
}

func overview(out io.Writer) {
	fmt.Fprint(out, "usage: troupe COMMAND [flags] [arguments]\n\n")
	for _, c := range commands {
		fmt.Fprintf(out, "  %-22s %s\n", c.name+" "+c.arguments, c.summary)
	}
	fmt.Fprint(out, "\n`troupe COMMAND -h` lists a command's flags.\nExits 0 on success, 1 if the work failed, 2 on wrong usage.\n")
}

func (c command) run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	do := c.declare(flags)
	use := call{stdout: stdout, stderr: stderr}
	switch err := c.parse(flags, args, &use); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(stdout, "usage: troupe %s [flags] %s\n\n%s.\n\n", c.name, c.arguments, c.summary)
		flags.SetOutput(stdout)
		flags.PrintDefaults()
		return nil
	case err != nil:
		return usageError{err}
	}
	return do(ctx, use)
}

// parse takes flags from both sides of the arguments. An optional one defaults to ".".
func (c command) parse(flags *flag.FlagSet, args []string, use *call) error {
	words, passes := strings.CutSuffix(c.arguments, passing)
	if at := slices.Index(args, "--"); at >= 0 && passes {
		args, use.passed = args[:at], args[at+1:]
	}
	for {
		if err := flags.Parse(args); err != nil {
			return err
		}
		if flags.NArg() == 0 {
			break
		}
		use.args, args = append(use.args, flags.Arg(0)), flags.Args()[1:]
	}
	wanted := strings.Fields(words)
	if len(use.args) > len(wanted) {
		return fmt.Errorf("unexpected %q", use.args[len(wanted)])
	}
	for i, word := range wanted {
		if i == len(use.args) && word[0] == '[' {
			use.args = append(use.args, ".")
		} else if i == len(use.args) || use.args[i] == "" {
			return fmt.Errorf("%s is missing", word)
		}
	}
	return nil
}
