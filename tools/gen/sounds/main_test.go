package main

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

func TestCheckedInSoundsAreCurrent(t *testing.T) {
	const header = 44
	for name, sound := range sounds() {
		got, err := os.ReadFile(filepath.Join("../../../samples", name))
		want := sound.wav()
		same := err == nil && len(got) == len(want) && bytes.Equal(got[:header], want[:header])
		for i := header; same && i < len(want); i += 2 {
			off := int16(binary.LittleEndian.Uint16(got[i:]) - binary.LittleEndian.Uint16(want[i:]))
			same = off >= -1 && off <= 1 // sines differ a little between CPUs
		}
		if !same {
			t.Errorf("%s is out of date (read with the error %v): run go run ./tools/gen/sounds", name, err)
		}
	}
}
