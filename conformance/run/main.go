// Run plays the conformance suite on Troupe's hosts, and prints a table.
//
//	go run ./conformance/run [-host NAME] [-run REGEXP]
//
// It starts its own X servers and Chromium, and never uses the desktop's. It exits 0 if every
// scenario passed, 1 if one failed, and 2 on wrong usage.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/troupe2d/troupe/conformance"
)

func main() {
	serveIfChild()
	os.Exit(command(os.Args[1:], os.Stdout, os.Stderr))
}

// plan is what the command line asks for.
type plan struct {
	hosts     []host
	scenarios []conformance.Scenario
	jobs      int
	patience  time.Duration
	pictures  string
}

func command(args []string, stdout, stderr io.Writer) int {
	p, err := parse(args, stderr)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	results := p.run()
	if failed := p.report(stdout, stderr, results); failed {
		return 1
	}
	return 0
}

// parse prints the cause of any error that it returns.
func parse(args []string, stderr io.Writer) (p plan, err error) {
	var names []string
	for _, h := range hosts {
		names = append(names, h.name)
	}
	flags := flag.NewFlagSet("conformance", flag.ContinueOnError)
	flags.SetOutput(stderr)
	name := flags.String("host", "", "the `name` of one host: "+strings.Join(names, ", ")+" (default all)")
	pattern := flags.String("run", "", "play only the scenarios whose names match this `regexp`")
	flags.IntVar(&p.jobs, "jobs", min(runtime.GOMAXPROCS(0)+1, 8), "how many scenarios to play at once")
	flags.DurationVar(&p.patience, "patience", time.Minute, "how long a scenario waits for any one thing")
	flags.StringVar(&p.pictures, "pictures", "", "write every picture, as a PNG file, under this `folder`")
	if err := flags.Parse(args); err != nil {
		return p, err
	}

	p.hosts = slices.DeleteFunc(slices.Clone(hosts), func(h host) bool { return *name != "" && h.name != *name })
	wanted, err := regexp.Compile(*pattern)
	if err == nil {
		p.scenarios = slices.DeleteFunc(conformance.Scenarios(), func(s conformance.Scenario) bool { return !wanted.MatchString(s.Name) })
	}
	switch {
	case err != nil:
		err = fmt.Errorf("-run: %w", err)
	case flags.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q: name a host with -host, and scenarios with -run", flags.Arg(0))
	case len(p.hosts) == 0:
		err = fmt.Errorf("there is no host %q: want one of %s", *name, strings.Join(names, ", "))
	case len(p.scenarios) == 0:
		err = fmt.Errorf("no scenario matches %q", *pattern)
	case p.jobs < 1 || p.patience <= 0:
		err = errors.New("-jobs and -patience must be above zero")
	}
	if err != nil {
		fmt.Fprintln(stderr, "conformance:", err)
	}
	return p, err
}
