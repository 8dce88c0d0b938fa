package collide_test

import (
	"fmt"
	"testing"

	"github.com/troupe2d/troupe/core/collide"
)

func TestContactsCanBeAskedForInsideALoopOverContacts(t *testing.T) {
	r := newRig(t)
	hub := r.add("hub", 0, 0, collide.Trigger(collide.Box(1000, 10)))
	for i := range 20 {
		r.add(fmt.Sprint(i), float64(20*i), 0, collide.Trigger(collide.Circle(4)))
	}
	r.step(1)
	count := 0
	for outer := range hub.Contacts() {
		r.check(outer.Other.Actor().ID() == fmt.Sprint(count), "the contacts are out of order")
		for inner := range outer.Other.Contacts() {
			r.check(inner.Other == hub.Collider, "a spoke touches something other than the hub")
			count++
		}
	}
	r.check(count == 20, "some contacts are missing")
}
