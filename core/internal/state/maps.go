package state

import (
	"cmp"
	"reflect"
	"slices"
)

type entry struct {
	rank       uint64
	key, value reflect.Value
}

// mapping feeds a map's entries in the order of their keys' hashes. Keys that
// hash alike, such as pointers to equal things, have no order, so their entries
// go in as one digest and leave no mark on the rest of the walk.
func (w *Walker) mapping(v reflect.Value) {
	w.Uint(uint64(v.Len()))
	if v.Len() == 0 || w.shallow {
		return
	}
	if w.survey != nil {
		w.survey.reach(v)
		return
	}
	if !w.firstVisit(address{at: v.Pointer(), of: v.Type()}) {
		return
	}
	entries := make([]entry, 0, v.Len())
	for key, value := range v.Seq2() {
		entries = append(entries, entry{w.rank(key), key, value})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.rank, b.rank) })
	for len(entries) > 0 {
		alike := 1
		for alike < len(entries) && entries[alike].rank == entries[0].rank {
			alike++
		}
		if alike == 1 {
			w.value(entries[0].key)
			w.value(entries[0].value)
		} else {
			w.digest(entries[:alike])
		}
		entries = entries[alike:]
	}
}

// rank hashes a key apart from the walk. It enters no map, which could lead
// back here for ever.
func (w *Walker) rank(key reflect.Value) uint64 {
	var hash Hash
	(&Walker{Sink: &hash, Name: w.Name, fields: w.fields, shallow: true}).value(key)
	return hash.Sum()
}

// digest feeds all that the entries lead to, as one sum for each distance from
// them. Neither a distance nor a sum depends on any order.
func (w *Walker) digest(level []entry) {
	s := &survey{seen: map[address]bool{}}
	var hash Hash
	part := Walker{Sink: &hash, Name: w.Name, fields: w.fields, survey: s}
	for ; len(level) > 0; level, s.next = s.next, nil {
		var sum uint64
		for _, e := range level {
			hash = Hash{}
			part.value(e.key)
			part.value(e.value)
			sum += hash.Sum()
		}
		w.Uint(sum)
	}
}

// survey gathers what lies one pointer or map further on.
type survey struct {
	seen map[address]bool
	next []entry
}

func (s *survey) reach(v reflect.Value) {
	at := address{at: v.Pointer(), of: v.Type()}
	if s.seen[at] {
		return
	}
	s.seen[at] = true
	if v.Kind() == reflect.Pointer {
		s.next = append(s.next, entry{value: v.Elem()})
		return
	}
	for key, value := range v.Seq2() {
		s.next = append(s.next, entry{key: key, value: value})
	}
}
