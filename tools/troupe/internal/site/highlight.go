package site

import (
	"fmt"
	"go/scanner"
	"go/token"
	"html"
	"regexp"
	"strings"
)

// A span is a part of some code, and its class in the style sheet.
type span struct {
	start, end int
	class      string
}

// highlight returns a block of code as HTML.
func highlight(language string, code []byte) string {
	var spans []span
	switch language {
	case "go":
		spans = goSpans(code)
	case "sh", "rules", "yaml":
		for _, at := range regexp.MustCompile(`(?m)(?:^|\s)(#(?: .*)?)$`).FindAllSubmatchIndex(code, -1) {
			spans = append(spans, span{at[2], at[3], "comment"})
		}
	}
	var out strings.Builder
	done := 0
	for _, s := range spans {
		fmt.Fprintf(&out, `%s<span class="%s">%s</span>`,
			html.EscapeString(string(code[done:s.start])), s.class, html.EscapeString(string(code[s.start:s.end])))
		done = s.end
	}
	return `<pre tabindex="0"><code>` + out.String() + html.EscapeString(string(code[done:])) + "</code></pre>\n"
}

func goSpans(code []byte) (spans []span) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(code))
	s.Init(file, code, nil, scanner.ScanComments)
	for {
		at, kind, literal := s.Scan()
		found := span{start: file.Offset(at), end: file.Offset(at) + len(literal)}
		switch {
		case kind == token.EOF:
			return spans
		case kind == token.COMMENT:
			found.class = "comment"
		case kind == token.STRING || kind == token.CHAR:
			found.class = "string"
		case kind.IsKeyword():
			found.class = "keyword"
		case kind == token.IDENT && found.end < len(code) && code[found.end] == '(':
			found.class = "call"
		case kind.IsLiteral() && kind != token.IDENT:
			found.class = "number"
		default:
			continue
		}
		spans = append(spans, found)
	}
}
