package doctor

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// Report writes a row for each host, and then what to do about all that is missing.
func (m Machine) Report(out io.Writer) {
	fmt.Fprintf(out, "%s on %s/%s\n\n", m.Go, m.OS, m.Arch)
	row := func(name, builds, runs, lacks string) {
		fmt.Fprintln(out, strings.TrimSpace(fmt.Sprintf("%-10s%-8s%-6s%s", name, builds, runs, lacks)))
	}
	row("Host", "Builds", "Runs", "Lacks")
	var all []need
	for _, h := range m.hosts() {
		missing := unmet(h.build, h.run, h.extras)
		var names []string
		for _, n := range missing {
			names = append(names, n.name)
		}
		row(h.name, verdict(h.build), verdict(h.build, h.run), strings.Join(names, "; "))
		all = append(all, missing...)
	}
	if len(all) == 0 {
		fmt.Fprint(out, "\nNothing is missing.\n")
		return
	}
	fmt.Fprint(out, "\nFor the rest:\n")
	for _, step := range m.remedies(all) {
		fmt.Fprintln(out, " ", step)
	}
}

func unmet(needs ...[]need) []need {
	return slices.DeleteFunc(slices.Concat(needs...), func(n need) bool { return n.met })
}

func verdict(needs ...[]need) string {
	if len(unmet(needs...)) > 0 {
		return "no"
	}
	return "yes"
}

// remedies returns one command that installs every package, then any other steps.
func (m Machine) remedies(missing []need) []string {
	var names, steps []string
	add := func(list []string, item string) []string {
		if slices.Contains(list, item) {
			return list
		}
		return append(list, item)
	}
	command, pick := m.installer()
	for _, n := range missing {
		if n.advice != "" {
			steps = add(steps, n.advice)
			continue
		}
		for name := range strings.FieldsSeq(pick(n.packages)) {
			names = add(names, name)
		}
	}
	if len(names) > 0 {
		steps = slices.Insert(steps, 0, command+" "+strings.Join(names, " "))
	}
	return steps
}

func (m Machine) installer() (command string, pick func(packages) string) {
	debian := func(p packages) string { return p.apt }
	switch {
	case m.OS == "windows":
		return "In MSYS2, with its ucrt64\\bin on PATH: pacman -S", func(p packages) string { return p.msys2 }
	case m.OS == "darwin":
		return "brew install", func(p packages) string { return p.brew }
	case m.Program("apt-get"):
		return "sudo apt-get install", debian
	case m.Program("dnf"):
		return "sudo dnf install", func(p packages) string { return p.dnf }
	case m.Program("pacman"):
		return "sudo pacman -S", func(p packages) string { return p.pacman }
	}
	return "Install this system's equivalents of these Debian packages:", debian
}
