package lab

import (
	"fmt"
	"slices"
	"testing"
)

func TestMatrixRunsEveryCombinationAsRunWould(t *testing.T) {
	t.Chdir(t.TempDir())
	out, _ := call(t, 0, "matrix chain -steps 5 -set cloth.iterations=1,4 -csv all.csv -plot all.png")
	runs := readTable(t, "all.csv")
	if runs.joined("algorithm") != "pbd pbd xpbd xpbd fem fem" || runs.joined("cloth.iterations") != "1 4 1 4 1 4" {
		t.Fatal(runs)
	}
	single, _ := call(t, 0, "run chain -steps 5 -algorithm xpbd -set cloth.iterations=4")
	if runs.column("checksum")[3] != "0x"+value(t, single, "checksum") || runs.column("sag")[3] != value(t, single, "sag") {
		t.Errorf("%v is not the run that printed:\n%s", runs[4], single)
	}
	says(t, out, runs.column("checksum")...)
	says(t, read(t, "all.png")[:4], "PNG")
}

func TestShardsMakeUpTheWholeSweepUnderOneHeader(t *testing.T) {
	t.Chdir(t.TempDir())
	const sweep = "matrix pendulum -steps 2 -dt 0.01,0.02 -csv part.csv"
	call(t, 0, sweep)
	whole := readTable(t, "part.csv")
	for _, shards := range []int{3, 5} { // five leave one empty
		sums := make([]string, 4)
		for i := range shards {
			call(t, 0, fmt.Sprintf("%s -shard %d/%d", sweep, i+1, shards))
			part := readTable(t, "part.csv")
			if !slices.Equal(part[0], whole[0]) {
				t.Fatalf("a shard has the header %v", part[0])
			}
			for row, run := range part.column("run") {
				sums[int(number(t, run))-1] += part.column("checksum")[row]
			}
		}
		if !slices.Equal(sums, whole.column("checksum")) {
			t.Errorf("%d shards gave %v", shards, sums)
		}
	}
}

func TestScanSpacesItsValues(t *testing.T) {
	t.Chdir(t.TempDir())
	for flags, want := range map[string]string{
		"cloth.damping -from 1 -to 0 -points 5":                      "1 0.75 0.5 0.25 0",
		"cloth.damping -from 0.01 -to 10 -points 4 -log":             "0.01 0.1 1 10",
		"cloth.iterations -from 1 -to 3 -plot scan.pdf":              "1 2 3",
		"cloth.substeps -from 1 -to 9 -points 3 -log -plot scan.svg": "1 3 9",
	} {
		call(t, 0, "scan chain -algorithm pbd -steps 1 -csv scan.csv -param "+flags)
		if runs := readTable(t, "scan.csv"); runs.joined(runs[0][3]) != want {
			t.Errorf("%s gave %v", flags, runs.joined(runs[0][3]))
		}
	}
	says(t, read(t, "scan.svg"), ">cloth.substeps<", ">pbd<")
	says(t, read(t, "scan.pdf")[:4], "PDF")
}

func TestSweepGoesOnPastABlowUp(t *testing.T) {
	t.Chdir(t.TempDir())
	_, log := call(t, 0, "matrix pendulum -level 3 -steps 60 -set world.blow_up_limit=1,100 -csv map.csv")
	if runs := readTable(t, "map.csv"); runs.joined("status") != "blew up ok" || runs.column("energy")[0] != "" {
		t.Error(runs)
	}
	says(t, log, "run 1: ", "inert")
}
