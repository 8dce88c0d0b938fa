package physics_test

import (
	"encoding/json"
	"errors"
	"math"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/physics"
)

// stored is a snapshot of schema 1, which every later version must open.
const stored = `{"Schema":1,"Steps":1,"Time":1,"LastID":2,"Settings":[{"Name":"a.gain","Value":"2"}],"Domains":[` +
	`{"Name":"a","Algorithm":"slide","Failure":"","Items":[{"ID":1,"Type":"bead","JSON":"{\"In\":\"a\",\"X\":0,\"Speed\":1,\"Brittle\":false,\"Tied\":0}"}],"State":"AQAAAAAAAAAAAABA"},` +
	`{"Name":"b","Algorithm":"slide","Failure":"","Items":[{"ID":2,"Type":"bead","JSON":"{\"In\":\"b\",\"X\":0,\"Speed\":10,\"Brittle\":false,\"Tied\":0}"}],"State":"AQAAAAAAAAAAACRA"}],` +
	`"Couplings":[{"Name":"pull","State":null}],"Events":[{"Step":2,"Do":"detach","Name":"pull","Value":"","Item":{"ID":0,"Type":"","JSON":""}}]}`

func opened(t *testing.T) (s physics.Snapshot) {
	ok(t, json.Unmarshal([]byte(stored), &s))
	return s
}

func TestStoredSnapshotResumes(t *testing.T) {
	w, other := pair(t, physics.Options{}), empty(t, toys(t), physics.Options{})
	ok(t, errors.Join(gain.Set(w.Params(), 2), w.Attach("pull"), w.Schedule(physics.Event{Step: 2, Do: physics.DoDetach, Name: "pull"}), w.Step(1)))
	text, err := json.Marshal(w.Snapshot())
	ok(t, err)
	prints(t, string(text), stored)

	ok(t, errors.Join(parts.Set(other.Params(), 3), other.Restore(opened(t))))
	if w.Checksum() != other.Checksum() {
		t.Error("the restored world has another checksum")
	}
	ok(t, errors.Join(other.Step(1), other.Step(1)))
	at(t, other, "[16]", "[30]")
}

func TestDamagedSnapshotIsRefusedWhole(t *testing.T) {
	w := pair(t, physics.Options{})
	before := w.Checksum()
	for says, damage := range map[string]func(s *physics.Snapshot){
		"time NaN":            func(s *physics.Snapshot) { s.Time = math.NaN() },
		"its last ID":         func(s *physics.Snapshot) { s.LastID = math.MaxUint32 },
		"a.gain":              func(s *physics.Snapshot) { s.Settings[0].Value = "99" },
		"domains are out":     func(s *physics.Snapshot) { s.Domains[1].Name = "a" },
		"known: double":       func(s *physics.Snapshot) { s.Domains[1].Algorithm = "x" },
		"ID 3 is out":         func(s *physics.Snapshot) { s.Domains[1].Items[0].ID = 3 },
		"in both a and b":     func(s *physics.Snapshot) { s.Domains[1].Items[0].ID = 1 },
		"cannot read a bead":  func(s *physics.Snapshot) { s.Domains[1].Items[0].JSON = "{" },
		"goes forwards":       func(s *physics.Snapshot) { s.Domains[1].Items[0].JSON = `{"Speed":-1}` },
		"cut short":           func(s *physics.Snapshot) { s.Domains[1].State = s.Domains[1].State[:7] },
		"1 bytes too many":    func(s *physics.Snapshot) { s.Domains[1].State = append(s.Domains[1].State, 0) },
		"9 rows":              func(s *physics.Snapshot) { s.Domains[1].State[0] = 9 },
		`needs the field "b.`: func(s *physics.Snapshot) { s.Domains = s.Domains[:1] },
		"no action":           func(s *physics.Snapshot) { s.Events[0].Do = "x" },
	} {
		s := opened(t)
		damage(&s)
		fails(t, w.Restore(s), fault.BadData, says)
	}
	fails(t, w.Restore(physics.Snapshot{Schema: 2}), fault.Unsupported, "schema 2")
	if w.Checksum() != before {
		t.Error("a refused snapshot changed the world")
	}
}

func TestIDsRunOutRatherThanRepeat(t *testing.T) {
	w, s := empty(t, toys(t), physics.Options{}), opened(t)
	s.LastID = math.MaxUint32 - 1
	ok(t, w.Restore(s))
	fails(t, second(w.Add(bead{In: "a"})), fault.LimitExceeded)
}

func TestChecksumCoversAllThatASnapshotHolds(t *testing.T) {
	seen := map[uint64]int{}
	for i, change := range []func(w *physics.World) error{
		func(*physics.World) error { return nil },
		func(w *physics.World) error { return w.Step(1) },
		func(w *physics.World) error { bX.Edit(w.Fields())[0] = 1e-300; return nil },
		func(w *physics.World) error { return frozen.Set(w.Params(), true) },
		func(w *physics.World) error { return w.SetAlgorithm("a", "double") },
		func(w *physics.World) error { return w.Attach("pull") },
		func(w *physics.World) error { return second(w.Add(bead{In: "a", Speed: 1})) },
		func(w *physics.World) error { return second(w.Add(bead{In: "a", Speed: 2})) },
		func(w *physics.World) error { return w.Schedule(physics.Event{Step: 5, Do: physics.DoRemove, ID: 1}) },
		func(w *physics.World) error { return w.Schedule(physics.Event{Step: 5, Do: physics.DoRemove, ID: 2}) },
	} {
		w := pair(t, physics.Options{})
		ok(t, change(w))
		if j, taken := seen[w.Checksum()]; taken {
			t.Errorf("changes %d and %d give one checksum", j, i)
		}
		seen[w.Checksum()] = i
	}
}
