package rules

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestErrorsGiveTheLineAndTheCause(t *testing.T) {
	doubling := "S0 = a"
	for i := range 40 {
		doubling += fmt.Sprintf("\nS%d = S%d, S%[2]d", i+1, i)
	}
	for text, want := range map[string]string{
		"a > b\nc d > e":          `r:2: expected a comma, ->, > or never, found "d"`,
		"a > b c":                 `r:1: expected a comma or a new line, found "c"`,
		"a -> b\n  c\nd -> e":     "r:2: this list needs ->",
		"a ->\n\n":                "r:1: expected a name, found the end of the file",
		"a < b":                   `r:1: expected a comma, ->, > or never, found "<"`,
		"a\n> b\n> a":             "r:3: a is on two layers",
		"\n[layers\n":             "r:2: this heading has no closing ]",
		"a/{b, c > d":             "r:1: this { needs",
		"a > SIM":                 "r:1: no set SIM",
		"AA = a\nAA = b":          "r:2: set AA is already defined",
		"sim = a":                 "r:1: expected a set's name",
		"a/... except a/b -> c":   "r:1: a layer or the left of -> cannot use except",
		"a... > b":                `r:1: bad pattern "a..."`,
		`a\b > c`:                 "r:1: bad pattern",
		"../a > c":                "r:1: bad pattern",
		"a never sleeps":          `r:1: expected one of ["imports"`,
		"a never uses\n math.sin": "r:2: expected an import path, a dot and an exported name",
		"a never imports ./b":     "r:1: never imports takes import paths",
		"tests a > b":             "r:1: expected -> and",
		doubling:                  "r:13: this list has more than 10000 patterns",
	} {
		if _, err := Parse("r", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnyTextParsesOrFailsWithALine(t *testing.T) {
	words := append(strings.Fields(`a b/... * . AA = -> > , { } x/{ }/y [ ] # - except never uses imports
		math.Sin tests external ignore nothing anything starts`), " ", " ", " ", " ", "\n", "\n", "\xff")
	located := regexp.MustCompile(`^r:[1-9]\d*: `)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := ""
		for range random.IntN(12) {
			text += words[random.IntN(len(words))] + " "[:random.IntN(2)]
		}
		if _, err := Parse("r", []byte(text)); err != nil && !located.MatchString(err.Error()) {
			t.Fatalf("%q: %v", text, err)
		}
	}
}
