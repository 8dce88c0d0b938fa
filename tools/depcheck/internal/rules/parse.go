package rules

import (
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// maxList bounds a list, since sets made of sets can double at each line.
const maxList = 10_000

var (
	setName  = regexp.MustCompile(`^[A-Z][A-Z0-9_]+$`)
	keywords = []string{"except", "never"}
)

// parser keeps its first error, after which it sees only the end of the file.
type parser struct {
	words   []word
	rules   *Rules
	sets    map[string]*list
	heading string
	err     error
}

// Parse reads a rule file. An error starts with file:line.
func Parse(file string, data []byte) (*Rules, error) {
	p := &parser{words: scan(data), rules: &Rules{File: file}, sets: map[string]*list{}}
	for p.peek().text != "" {
		p.statement()
		if w := p.peek(); !w.first {
			p.expected(w, "a comma or a new line")
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return p.rules, nil
}

func (p *parser) peek() word { return p.words[0] }

func (p *parser) next() word {
	w := p.peek()
	if len(p.words) > 1 {
		p.words = p.words[1:]
	}
	return w
}

// accept consumes the words of phrase if they come next.
func (p *parser) accept(phrase string) bool {
	texts := strings.Fields(phrase)
	for i, text := range texts {
		if p.words[i].text != text {
			return false
		}
	}
	p.words = p.words[len(texts):]
	return true
}

func (p *parser) fail(line int, format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf("%s:%d: %s", p.rules.File, line, fmt.Sprintf(format, args...))
	}
	p.words = p.words[len(p.words)-1:]
}

func (p *parser) expected(found word, what string) {
	text := "the end of the file"
	if found.text != "" {
		text = strconv.Quote(found.text)
	}
	p.fail(found.line, "expected %s, found %s", what, text)
}

func (p *parser) source() Source { return Source{p.rules.File, p.peek().line, p.heading} }

func (p *parser) statement() {
	w := p.peek()
	switch {
	case w.text[0] == '[':
		heading, closed := strings.CutSuffix(p.next().text[1:], "]")
		if !closed {
			p.fail(w.line, "this heading has no closing ]")
		}
		p.heading = strings.TrimSpace(heading)
	case p.words[1].text == "=":
		p.set()
	case p.acceptLead("ignore"):
		p.rules.ignored = append(p.rules.ignored, p.list())
	case p.acceptLead("tests"):
		p.testGrant(Test)
	case p.acceptLead("external tests"):
		p.testGrant(ExternalTest)
	default:
		p.rule()
	}
}

// acceptLead is accept for an opening phrase that could also be a folder.
func (p *parser) acceptLead(phrase string) bool {
	before := p.words
	if p.accept(phrase) && !slices.Contains([]string{"->", ">", ",", "never", "except"}, p.peek().text) {
		return true
	}
	p.words = before
	return false
}

func (p *parser) set() {
	name := p.next()
	p.next()
	switch {
	case !setName.MatchString(name.text):
		p.expected(name, "a set's name in two or more capitals, such as SIMULATION")
	case p.sets[name.text] != nil:
		p.fail(name.line, "set %s is already defined", name.text)
	}
	p.sets[name.text] = p.list()
}

func (p *parser) testGrant(role Role) {
	subject := p.list()
	if !p.accept("->") {
		p.expected(p.peek(), "-> and what these tests may import")
	}
	p.rules.tests = append(p.rules.tests, testGrant{role, subject, p.list()})
}

func (p *parser) rule() {
	source := p.source()
	subject := p.list()
	switch {
	case p.accept("never"):
		p.ban(source, subject)
	case p.accept("->"):
		entries := p.entries(source, subject)
		if p.accept("nothing") {
			return
		}
		targets := p.list()
		for _, e := range entries {
			e.grants = append(e.grants, targets)
		}
	case p.peek().text == ">":
		p.layers(p.entries(source, subject))
	case p.peek().first:
		p.fail(source.Line, "this list needs ->, > or never after it, or a comma on the line before")
	default:
		p.expected(p.peek(), "a comma, ->, > or never")
	}
}

func (p *parser) layers(above []*entry) {
	for p.accept(">") {
		source := p.source()
		layer := p.entries(source, p.list())
		for _, e := range above {
			if slices.Contains(layer, e) {
				p.fail(source.Line, "%s is on two layers", e.key())
			}
			e.lower = append(e.lower, layer...)
		}
		above = append(above, layer...)
	}
}

// entries records that l names packages.
func (p *parser) entries(source Source, l *list) []*entry {
	patterns, plain := l.flatten()
	if !plain {
		p.fail(source.Line, "a layer or the left of -> cannot use except or anything; "+
			"give the exception a rule of its own, since the closest pattern wins")
	}
	var entries []*entry
	for _, pat := range patterns {
		i := slices.IndexFunc(p.rules.entries, func(e *entry) bool { return e.key() == pat.key() })
		if i < 0 {
			i = len(p.rules.entries)
			p.rules.entries = append(p.rules.entries, &entry{pattern: pat, source: source})
		}
		entries = append(entries, p.rules.entries[i])
	}
	return entries
}

func (p *parser) ban(source Source, subject *list) {
	b := &Ban{Source: source, subject: subject}
	if i := slices.IndexFunc(acts, func(a Act) bool { return p.accept(string(a)) }); i >= 0 {
		b.Act = acts[i]
	}
	switch b.Act {
	case "":
		p.expected(p.peek(), fmt.Sprintf("one of %q after never", acts))
	case Import:
		b.imports = p.list()
		patterns, _ := b.imports.flatten()
		if slices.ContainsFunc(patterns, func(pat pattern) bool { return pat.local }) {
			p.fail(source.Line, "never imports takes import paths, not folders")
		}
	case Use:
		for _, w := range p.names() {
			dot := strings.LastIndex(w.text, ".")
			name := w.text[dot+1:]
			if dot <= 0 || !token.IsIdentifier(name) || !token.IsExported(name) {
				p.expected(w, "an import path, a dot and an exported name, such as math.Sin")
				return
			}
			b.Symbols = append(b.Symbols, Symbol{w.text[:dot], name})
		}
	}
	p.rules.Bans = append(p.rules.Bans, b)
}

func (p *parser) list() *list {
	l := p.union()
	if p.accept("except") {
		l.except = p.union()
		l.size += l.except.size
	}
	return l
}

func (p *parser) union() *list {
	l := &list{}
	for _, w := range p.names() {
		l.size++
		switch set := p.sets[w.text]; {
		case w.text == "anything":
			l.anything = true
		case set != nil:
			l.sets, l.size = append(l.sets, set), l.size+set.size
		case setName.MatchString(w.text):
			p.fail(w.line, "no set %s is defined above; for a folder of that name write ./%[1]s", w.text)
		default:
			pat, err := newPattern(w.text)
			if err != nil {
				p.fail(w.line, "bad pattern %q: %v", w.text, err)
			}
			l.patterns = append(l.patterns, pat)
			p.rules.paths = append(p.rules.paths, strings.Join(pat.parts, "/"))
		}
		if l.size > maxList {
			p.fail(w.line, "this list has more than %d patterns", maxList)
			return &list{}
		}
	}
	return l
}

// names reads names between commas, with their braces expanded.
func (p *parser) names() []word {
	var names []word
	for more := true; more; more = p.accept(",") {
		prefix, braced := strings.CutSuffix(p.peek().text, "{")
		if !braced {
			names = append(names, p.name())
			continue
		}
		open := p.next()
		inner := []word{p.name()}
		for p.accept(",") && !strings.HasPrefix(p.peek().text, "}") {
			inner = append(inner, p.name())
		}
		suffix, closed := strings.CutPrefix(p.next().text, "}")
		if !closed {
			p.fail(open.line, "this { needs names between commas, then }")
		}
		for _, w := range inner {
			names = append(names, word{text: prefix + w.text + suffix, line: w.line})
		}
	}
	return names
}

func (p *parser) name() word {
	w := p.next()
	if !isName(w.text) || slices.Contains(keywords, w.text) {
		p.expected(w, "a name")
	}
	return w
}
