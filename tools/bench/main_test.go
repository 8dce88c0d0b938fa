package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"
)

func TestUnknownRowIsWrongUsageAndListsTheRows(t *testing.T) {
	var stdout, stderr bytes.Buffer
	if status := run([]string{"motoin"}, &stdout, &stderr); status != 2 || !strings.Contains(stderr.String(), "motion-churned") {
		t.Errorf("status %d, with %q", status, stderr.String())
	}
}

func TestJSONLineHasTheFixedFields(t *testing.T) {
	var stdout, stderr bytes.Buffer
	if status := run([]string{"motion", "-json"}, &stdout, &stderr); status != 0 {
		t.Fatalf("status %d, with %q", status, stderr.String())
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(stdout.Bytes(), &fields); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"name", "ours_ns", "peer", "peer_ns", "allocs"} {
		if fields[name] == nil {
			t.Errorf("no %s in %s", name, stdout.String())
		}
	}
}

func TestSidesThatDisagreeAreNotTimed(t *testing.T) {
	calls, wrong := 0, errors.New("wrong")
	_, err := row{run: func(race func(contest) error) error {
		return race(contest{ours: func() { calls++ }, peer: func() {}, agree: func() error { return wrong }})
	}}.measure(false)
	if !errors.Is(err, wrong) || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestPicturesMayDifferOnlyWithinTheTolerance(t *testing.T) {
	a, b := blob(1, 20), blob(1, 20)
	for i := range 3 {
		if err := samePicture(a, b); err != nil {
			t.Fatalf("%d of 400 pixels differ: %v", i, err)
		}
		b.Pix[4*i] += 7
	}
	if samePicture(a, b) == nil {
		t.Error("3 of 400 pixels differ, and were let through")
	}
}
