// Command art draws the samples' pictures. From the repository root:
//
//	go run ./tools/gen/art
//
// It uses whole numbers only, so it draws the same pixels on every CPU.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path/filepath"
)

// pictures returns every picture by its path under the samples' folder.
func pictures() map[string]canvas {
	all := map[string]canvas{
		"garden/art/ground.png":   ground(),
		"garden/art/props.png":    props(),
		"garden/art/cottage.png":  cottage(),
		"garden/art/room.png":     room(),
		"garden/art/gardener.png": gardener(),
		"garden/art/lively.png":   lively(),
		"blocks/art/tiles.png":    blockTiles(),
		"blocks/art/backdrop.png": blocksBackdrop(),
	}
	maps.Copy(all, swarm())
	return all
}

func main() {
	out := flag.String("out", "samples", "the samples' `folder`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := write(*out); err != nil {
		fmt.Fprintln(os.Stderr, "art:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	if _, err := os.Stat(folder); err != nil {
		return fmt.Errorf("%w: run from the repository root, or give -out", err)
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for name, picture := range pictures() {
		var file bytes.Buffer
		if err := encoder.Encode(&file, picture.NRGBA); err != nil {
			return err
		}
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, file.Bytes(), 0o666); err != nil {
			return err
		}
	}
	return nil
}
