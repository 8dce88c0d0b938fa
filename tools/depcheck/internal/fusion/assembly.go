package fusion

import (
	"bufio"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/troupe2d/troupe/tools/depcheck/internal/tree"
)

var fused = regexp.MustCompile(`^FN?M(ADD|SUB)[SD]$`)

// instruction is a line of a listing: "\t0x0004 00004 (/a/b.go:7)\tFMADDD\tF1, F2, F0, F0".
type instruction struct {
	file, op string
	line     int
}

func parseInstruction(text string) (in instruction, ok bool) {
	_, rest, _ := strings.Cut(text, " (")
	position, rest, ok := strings.Cut(rest, ")\t")
	colon := strings.LastIndex(position, ":")
	if !ok || colon < 0 {
		return in, false
	}
	in.file = position[:colon]
	in.op, _, _ = strings.Cut(rest, "\t")
	in.line, _ = strconv.Atoi(position[colon+1:])
	return in, true
}

// read records the fusions in a listing, by source file, whichever package
// was being compiled. It returns the go command's own messages.
func (c *compiler) read(listing io.Reader) (string, error) {
	var messages strings.Builder
	var function instruction
	lines := bufio.NewScanner(listing)
	lines.Buffer(nil, 1<<30) // a symbol's name can hold a whole generic type
	for lines.Scan() {
		text := lines.Text()
		if strings.HasPrefix(text, "go: ") {
			messages.WriteString(text + "\n")
		}
		switch in, ok := parseInstruction(text); {
		case !ok:
		case in.op == "TEXT":
			function = in
		case fused.MatchString(in.op):
			where := ""
			if in.file != function.file {
				where = ", inlined into the function at " + c.name(function.file) + ":" + strconv.Itoa(function.line)
			}
			if !c.report(in, "fused multiply-add"+where+": round the product, as in float64(a*b) + c") {
				c.report(function, "fused multiply-add inlined into this function from "+c.name(in.file)+":"+strconv.Itoa(in.line))
			}
		}
	}
	_, _ = io.Copy(io.Discard, listing) // after an error, let the command end
	return messages.String(), lines.Err()
}

// report records a finding, once a line, if a ban binds the file of at.
func (c *compiler) report(at instruction, what string) bool {
	name := c.name(at.file)
	rule, bound := c.bound[name]
	if bound && !slices.ContainsFunc(c.found, func(f tree.Finding) bool { return f.File == name && f.Line == at.line }) {
		c.found = append(c.found, tree.Against(rule, name, at.line, what))
	}
	return bound
}

// name returns the tree's name for a file of the listing, if it has one.
func (c *compiler) name(file string) string {
	if rel, err := filepath.Rel(c.tree.Root, file); err == nil && filepath.IsLocal(rel) {
		return filepath.ToSlash(rel)
	}
	return file
}
