// Depcheck holds a Go repository to the import boundaries and determinism bans
// in its depcheck.rules. docs/depcheck.md is its manual.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/troupe2d/troupe/tools/depcheck/internal/check"
	"github.com/troupe2d/troupe/tools/depcheck/internal/fusion"
	"github.com/troupe2d/troupe/tools/depcheck/internal/rules"
	"github.com/troupe2d/troupe/tools/depcheck/internal/tree"
)

const (
	ruleFile    = "depcheck.rules"
	maxRuleFile = 1 << 20
)

const usage = `usage: depcheck [flags] [DIR]

Checks the Go code under DIR against DIR/depcheck.rules and prints one line per
violation. DIR defaults to the nearest folder, from here upward, with that file.
Exits 0 if all is well, 1 if the check fails or cannot be made, 2 on wrong usage.

`

type options struct {
	root, rules, tags string
	fusion            bool
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	var o options
	flags := flag.NewFlagSet("depcheck", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.fusion, "fusion", false, "also compile for arm64 and report fused multiply-adds")
	flags.StringVar(&o.rules, "rules", "", "read the rules from `FILE`; DIR then defaults to the current folder")
	flags.StringVar(&o.tags, "tags", "", "comma-separated build `TAGS` for -fusion; other checks see every tag")
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		o.root = flags.Arg(0)
		err = flags.Parse(flags.Args()[1:])
	}
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("unexpected %q: give one folder at most", flags.Arg(0))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, _ = io.WriteString(stdout, usage)
		flags.SetOutput(stdout)
		flags.PrintDefaults()
		return 0
	case err != nil:
		_, _ = fmt.Fprintf(stderr, "depcheck: %v (see -h)\n", err)
		return 2
	}

	found, err := o.check(stderr)
	for _, f := range tree.Sort(found) {
		_, _ = fmt.Fprintln(stdout, f)
	}
	if err != nil {
		_, _ = fmt.Fprintln(stderr, "depcheck:", err)
	}
	if err != nil || len(found) > 0 {
		return 1
	}
	return 0
}

func (o options) check(notes io.Writer) ([]tree.Finding, error) {
	if o.root == "" && o.rules == "" {
		o.root = nearestRoot()
	}
	r, err := o.readRules()
	if err != nil {
		return nil, err
	}
	t, err := tree.Load(o.root, r, func(dir string) bool { return o.fusion || check.NeedsBodies(r, dir) })
	if err != nil {
		return nil, err
	}
	found := check.Run(t, r)
	if !o.fusion {
		return found, nil
	}
	fused, err := fusion.Run(t, r, o.tags, notes)
	return append(found, fused...), err
}

// nearestRoot returns the nearest folder with a rule file, or the current one.
func nearestRoot() string {
	dir, _ := os.Getwd()
	for below := ""; dir != below; below, dir = dir, filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ruleFile)); err == nil {
			return dir
		}
	}
	return "."
}

func (o options) readRules() (*rules.Rules, error) {
	name, path := o.rules, o.rules
	if name == "" {
		name, path = ruleFile, filepath.Join(o.root, ruleFile)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("no rules to check against: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxRuleFile+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxRuleFile {
		return nil, fmt.Errorf("%s is over the limit of 1 MiB for a rule file", path)
	}
	return rules.Parse(name, data)
}
