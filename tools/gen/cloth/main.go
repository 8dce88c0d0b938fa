// Command cloth writes the AVX2 kernels of the cloth solvers. Run it with go
// generate in physics/cloth/internal/kernel, whose Go functions they must match
// bit for bit: the same operations in the same order, with no fused
// multiply-add and no approximate reciprocal.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
)

func main() {
	log.SetFlags(0)
	flags := flag.NewFlagSet("cloth", flag.ExitOnError) // avo has filled the default set
	out := flags.String("out", "kernel_amd64.s", "the `file` to write")
	_ = flags.Parse(os.Args[1:]) // it exits on an error
	text, err := generate()
	if err == nil {
		err = os.WriteFile(*out, text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate() ([]byte, error) {
	g := generator{build.NewContext()}
	g.ConstraintExpr("!purego")
	g.relax()
	g.straighten()
	g.advance()
	g.peak()

	file, err := g.Result()
	if err != nil {
		return nil, err
	}
	file.Includes = append(file.Includes, "go_asm.h")
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	return printer.NewGoAsm(printer.Config{Name: "tools/gen/cloth"}).Print(file)
}
