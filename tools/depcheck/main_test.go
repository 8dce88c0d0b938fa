package main

import (
	"encoding/binary"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

const upwardRules = "# Notes\n[layers]\nhigh\n  > low # last\n"

func upward() repo {
	return repo{
		ruleFile:    upwardRules,
		"go.mod":    gameModule,
		"high/a.go": "package high",
		"low/a.go":  "package low\n\nimport _ \"example.com/game/high\"\n",
	}
}

var upwardResult = result{1, "low/a.go:3: low may not import high (layers, depcheck.rules:4)\n", ""}

func TestRuleFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	crlf := "\uFEFF" + strings.ReplaceAll(upwardRules, "\n", "\r\n")
	wide := func(order binary.ByteOrder) string {
		data, _ := binary.Append(nil, order, utf16.Encode([]rune(crlf)))
		return string(data)
	}
	for name, text := range map[string]string{
		"clean":        upwardRules,
		"BOM and CRLF": crlf,
		"CR":           strings.ReplaceAll(upwardRules, "\n", "\r"),
		"UTF-16LE":     wide(binary.LittleEndian),
		"UTF-16BE":     wide(binary.BigEndian),
		"Latin-1":      strings.ReplaceAll(upwardRules, "Notes", "R\xe8gles"),
		"odd spacing":  "\n\t[ layers ]  \n\u00a0./high>\n\tlow#last",
	} {
		r := upward()
		r[ruleFile] = text
		if got := depcheck(r.write(t)); got != upwardResult {
			t.Errorf("%s: got %+v, want %+v", name, got, upwardResult)
		}
	}
}

func TestRootIsFoundFromASubfolder(t *testing.T) {
	t.Chdir(filepath.Join(upward().write(t), "high"))
	if got := depcheck(); got != upwardResult {
		t.Errorf("got %+v, want %+v", got, upwardResult)
	}
}

func TestRulesFlagReplacesTheRuleFile(t *testing.T) {
	r := upward()
	r["other.rules"] = "low > high"
	t.Chdir(r.write(t))
	r.expect(t, depcheck("-rules", "other.rules"))
	r.expect(t, depcheck(".", "-rules", "other.rules"))
}

func TestHelpExitsZero(t *testing.T) {
	if got := depcheck("-h"); got.code != 0 || !strings.Contains(got.stdout, "-fusion") {
		t.Errorf("got %+v", got)
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	with := func(name, text string) string {
		r := upward()
		r[name] = text
		return r.write(t)
	}
	for _, c := range []struct {
		args  []string
		code  int
		cause string
	}{
		{[]string{"-fussion"}, 2, "-fussion"},
		{[]string{"a", "b"}, 2, `unexpected "b"`},
		{[]string{t.TempDir()}, 1, ruleFile},
		{[]string{repo{ruleFile: "a > b"}.write(t)}, 1, "no Go package"},
		{[]string{with(ruleFile, "high >\n")}, 1, "depcheck.rules:1: expected a name"},
		{[]string{with(ruleFile, strings.Repeat("#", maxRuleFile+1))}, 1, "1 MiB"},
		{[]string{with("go.mod", "module a\nrequire b\n")}, 1, "go.mod:2"},
		{[]string{with("go.mod", "go 1.24\n")}, 1, "go.mod:1: no module line"},
		{[]string{"-fusion", with(ruleFile, "low > high")}, 1, "never fuses arithmetic"},
	} {
		if got := depcheck(c.args...); got.code != c.code || !strings.Contains(got.stderr, c.cause) {
			t.Errorf("%q: got %+v, want exit %d and %q", c.args, got, c.code, c.cause)
		}
	}
}
