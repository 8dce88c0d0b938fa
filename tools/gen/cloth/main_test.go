package main

import (
	"bytes"
	"os"
	"testing"
)

func TestCheckedInAssemblyIsCurrent(t *testing.T) {
	const path = "../../../physics/cloth/internal/kernel/kernel_amd64.s"
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// Git may have checked it out with Windows line ends.
	if !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
		t.Errorf("%s is out of date: run go generate in its folder", path)
	}
}
