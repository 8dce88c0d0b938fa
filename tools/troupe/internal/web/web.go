// Package web makes the files that start a wasm program in a browser. They name one
// another by relative URLs only, so they work under any base path.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"html/template"

	"github.com/troupe2d/troupe/tools/troupe/internal/folder"
)

var (
	//go:embed loader.js
	loader string
	//go:embed page.html
	pageText string
	page     = template.Must(template.New("page").Parse(pageText))
)

// Program is a game built for the web.
type Program struct {
	// Exec is the wasm_exec.js of the Go that built Wasm.
	Wasm, Exec []byte
	// Gzip, if set, is fetched in place of Wasm, since many servers compress no wasm.
	Gzip []byte
}

// Compressed returns the program with its Gzip, which is a little larger if quick.
func (p Program) Compressed(quick bool) Program {
	level := gzip.BestCompression
	if quick {
		level = gzip.DefaultCompression
	}
	p.Wasm = joinData(p.Wasm)
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, level) // which is valid
	_, _ = writer.Write(p.Wasm)                      // a buffer takes everything
	_ = writer.Close()
	p.Gzip = packed.Bytes()
	return p
}

// Files returns the program and its loader, which any number of pages can share.
// The loader holds Exec and the program's hash, so no cache can mix two builds.
func (p Program) Files() folder.Files {
	hash := sha256.Sum256(p.Wasm)
	files := folder.Files{
		"game.wasm": p.Wasm,
		"loader.js": fmt.Appendf(nil, "%s\n(() => {\nconst build = { hash: \"%x\", size: %d, gzipSize: %d };\n%s})();\n",
			p.Exec, hash[:8], len(p.Wasm), len(p.Gzip), loader),
	}
	if p.Gzip != nil {
		files["game.wasm.gz"] = p.Gzip
	}
	return files
}

// Page is a document that a game fills, in the folder of the game's Files.
type Page struct {
	Title string
	// Argument, if set, is the program's command line.
	Argument string
	// Icon says that there is an icon.png beside the page.
	Icon bool
}

// HTML returns the document.
func (p Page) HTML() []byte {
	var text bytes.Buffer
	_ = page.Execute(&text, p) // its fields are plain, and a buffer takes everything
	return text.Bytes()
}
