package lab

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/troupe2d/troupe/physics"
)

func (s *sandbox) list(args []string) error {
	rest, err := s.parse(flag.NewFlagSet("list", flag.ContinueOnError), "list", args)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return usage("list takes no arguments, and was given %q", rest[0])
	}
	c, out := s.registry.Capabilities(), tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "schema %d\nlayers %s\n\nscenes\n", c.Schema, strings.Join(c.Layers, ", "))
	for _, scene := range c.Scenes {
		fmt.Fprintf(out, "  %s\t%s\t%s\n", scene.Name, scene.Domain, scene.Summary)
	}
	for _, d := range c.Domains {
		fmt.Fprintf(out, "\n%s: %s\n", d.Name, d.Summary)
		usual, _ := s.registry.Algorithm(d.Name, "")
		for _, a := range c.Algorithms {
			if a.Domain == d.Name {
				if a.Name == usual.Name {
					a.Summary += " (default)"
				}
				fmt.Fprintf(out, "  %s\tlevel %v\t%s\n", a.Name, a.Level, a.Summary)
			}
		}
		fmt.Fprintf(out, "  fields: %s\n", strings.Join(slices.Sorted(slices.Values(d.Fields)), " "))
	}
	fmt.Fprintln(out, "\ncouplings")
	for _, kind := range c.Couplings {
		fmt.Fprintf(out, "  %s\tlevel %v\t%s\n", kind.Name, kind.Level, kind.Summary)
	}
	fmt.Fprintln(out, "\nschedulers")
	for _, kind := range c.Schedulers {
		fmt.Fprintf(out, "  %s\tlevel %v\t%s\n", kind.Name, kind.Level, kind.Summary)
	}
	fmt.Fprintln(out, "\nparameters")
	slices.SortFunc(c.Params, func(a, b physics.ParamSpec) int { return strings.Compare(a.Name, b.Name) })
	for _, p := range c.Params {
		fmt.Fprintf(out, "  %s\t%s\t%s (%s)\n", p.Name, p.Default, p.Summary, p.Range())
	}
	return out.Flush()
}
