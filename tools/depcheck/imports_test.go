package main

import "testing"

func TestEveryFileIsSeenWhateverItsTags(t *testing.T) {
	const bad = "package low\nimport _ \"example.com/game/high\" // want: low may not import high"
	const unseen = "package x\nimport _ \"example.com/game/high\""
	repo{
		ruleFile:               "high > low\nignore third/party",
		"go.mod":               gameModule,
		"high/a.go":            "\uFEFFpackage high\r\nimport _ \"example.com/game/low\"\r\n",
		"low/a_windows.go":     bad,
		"low/b.go":             "//go:build js && wasm\n\n" + bad,
		"low/c.go":             "//go:build ignore\n\n" + bad,
		"low/d.go":             "//line other.y:90\n" + bad,
		"low/a_test.go":        bad,
		"low/_draft.go":        unseen,
		"low/testdata/a.go":    unseen,
		"vendor/x/a.go":        unseen,
		".cache/a.go":          unseen,
		"third/party/sub/a.go": unseen,
	}.check(t)
}

func TestNothingEscapesByBeingUnnamedOrUnreadable(t *testing.T) {
	repo{
		ruleFile:          "game/a -> nothing\ngmae/... never imports os # want: selects no package",
		"game/go.mod":     gameModule,
		"game/a/a.go":     "package a\nimport os // want: cannot be checked",
		"game/a/sub/a.go": "// Package sub.\npackage sub // want: no rule names package game/a/sub",
		"loose/a.go":      "package loose // want: no go.mod",
		"empty/go.mod":    "module example.com/empty // want: no rule names module empty\nrequire example.com/x v1.0.0",
	}.check(t)
}

func TestEachValueOfAWildcardIsItsOwnGroup(t *testing.T) {
	repo{
		ruleFile:              "games/*/... > games/kit/...",
		"go.mod":              "module mine",
		"games/a/a.go":        `package a; import (_ "mine/games/a/art"; _ "mine/games/kit/draw"; _ "os")`,
		"games/b/b.go":        `package b; import _ "mine/games/a/art" // want: games/b may not import games/a/art`,
		"games/kit/draw/d.go": `package draw; import _ "mine/games/a" // want: may not import games/a`,
	}.check(t)
}

func TestTestsGetOnlyWhatIsGrantedToThem(t *testing.T) {
	repo{
		ruleFile:      "a, b, c, tests -> nothing\ntests a -> b\nexternal tests a -> c\ntests -> a\na never imports os",
		"go.mod":      "module mine",
		"a/a.go":      `package a; import _ "mine/b" // want: may not import b`,
		"a/a_test.go": "package a\nimport (_ \"mine/b\"; _ \"os\")\nimport _ \"mine/c\" // want: may not import c",
		"a/x_test.go": `package a_test; import (_ "mine/a"; _ "mine/b"; _ "mine/c")`,
		"tests/t.go":  `package tests; import _ "mine/a"`,
	}.check(t)
}

func TestFoldersAndDotlessModulesAreNotTheStandardLibrary(t *testing.T) {
	repo{
		ruleFile:   ". > net\n./... never imports net/... except net/url",
		"go.mod":   "module mine\nrequire theirs v1.0.0 // indirect",
		"main.go":  "package main\nimport (_ \"mine/net\"; _ \"net/url\")\nimport _ \"theirs/x\" // want: mine may not import theirs/x",
		"net/n.go": `package net; import _ "net/http" // want: may not import net/http`,
	}.check(t)
}

func TestRequirementsKeepToTheRules(t *testing.T) {
	repo{
		ruleFile: `core/... -> nothing
			port/... -> core/..., golang.org/x/sys/cpu
			hosts/*/... -> port/...
			core never requires modules
			port never replaces modules`,
		"core/go.mod": "module m.io/core\nrequire golang.org/x/text v0.1.0 // indirect; want: core may not require golang.org/x/text",
		"core/a.go":   "package core",
		"port/go.mod": `module m.io/port
			require (
				m.io/core v0.1.0
				golang.org/x/sys v0.1.0
				golang.org/x/text v0.1.0 // indirect
				golang.org/x/image v0.1.0 // want: port may not require golang.org/x/image
			)
			replace m.io/core => ../core // want: port may not replace m.io/core`,
		"hosts/a/go.mod": `module m.io/hosts/a
			require m.io/port v0.1.0
			require m.io/core v0.1.0 // indirect
			require m.io/hosts/b v0.1.0 // indirect; want: hosts/a may not require m.io/hosts/b`,
		"hosts/b/go.mod": "module m.io/hosts/b\nrequire m.io/hosts/a v0.1.0 // want: hosts/b may not require m.io/hosts/a",
	}.check(t)
}
