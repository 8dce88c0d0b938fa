package event_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/life"
)

func say(ran *faulttest.Trace, word string) func(int) { return func(int) { ran.Add(word) } }

func TestIdentityIsTheTokenAndTheBusNotTheName(t *testing.T) {
	var ran faulttest.Trace
	var bus, other event.Bus
	a, b := event.New[int]("same"), event.New[int]("same")
	a.On(&bus, nil, func(n int) { ran.Add(fmt.Sprint(n)) })
	faulttest.OK(t, b.Emit(&bus, 1))
	faulttest.OK(t, a.Emit(&other, 2))
	faulttest.OK(t, a.Emit(&bus, 3))
	ran.Want(t, "3")
}

func TestAdditionsWaitAndCancellationsDoNot(t *testing.T) {
	var ran faulttest.Trace
	var bus event.Bus
	e := event.New[int]("e")
	var self, later event.Subscription
	self = e.On(&bus, nil, func(int) {
		ran.Add("a")
		self.Cancel()
		later.Cancel()
		e.On(&bus, nil, say(&ran, "added"))
	})
	later = e.On(&bus, nil, say(&ran, "b"))
	e.On(&bus, nil, say(&ran, "c"))
	faulttest.OK(t, e.Emit(&bus, 0))
	ran.Want(t, "a c")
	later.Cancel()
	faulttest.OK(t, e.Emit(&bus, 0))
	ran.Want(t, "c added")
}

func TestOtherEventsNestAndTheSameOneIsRefused(t *testing.T) {
	var ran faulttest.Trace
	var bus event.Bus
	outer, inner := event.New[int]("outer"), event.New[int]("inner")
	outer.On(&bus, nil, func(int) { ran.Add("before"); faulttest.OK(t, inner.Emit(&bus, 0)) })
	outer.On(&bus, nil, say(&ran, "after"))
	inner.On(&bus, nil, func(int) {
		faulttest.Panics(t, fault.Reentrant, func() { _ = outer.Emit(&bus, 0) })
		ran.Add("inner")
	})
	faulttest.OK(t, outer.Emit(&bus, 0))
	ran.Want(t, "before inner after")
}

func TestEveryHandlerRunsAndFailuresAreJoined(t *testing.T) {
	var reported error
	bus := event.NewBus(func(err error) { reported = err })
	e, a, b := event.New[int]("e"), errors.New("a"), errors.New("b")
	e.On(bus, nil, func(int) { panic(a) })
	e.On(bus, nil, func(int) { panic(b) })
	for range 2 {
		err := e.Emit(bus, 0)
		faulttest.Is(t, err, a)
		faulttest.Is(t, err, b)
		faulttest.Is(t, reported, err)
	}
}

func TestSubscriptionEndsWithItsOwnerOrItsBus(t *testing.T) {
	var ran faulttest.Trace
	var bus event.Bus
	var owner, survivor life.Lifetime
	e := event.New[int]("e")
	e.On(&bus, &owner, say(&ran, "owned"))
	e.On(&bus, nil, func(int) { ran.Add("closer"); bus.Dispose() })
	e.On(&bus, &survivor, say(&ran, "last"))
	faulttest.OK(t, owner.Dispose())
	faulttest.Panics(t, fault.Disposed, func() { e.On(&bus, &owner, say(&ran, "refused")) })
	faulttest.OK(t, e.Emit(&bus, 0))
	faulttest.OK(t, e.Emit(&bus, 0))
	ran.Want(t, "closer")
	faulttest.Panics(t, fault.Disposed, func() { e.On(&bus, nil, func(int) {}) })
	faulttest.Equal(t, survivor, life.Lifetime{}) // it holds no hook any more
}

func TestCancellingLeavesNothingWithTheOwner(t *testing.T) {
	var bus event.Bus
	var owner life.Lifetime
	event.New[int]("e").On(&bus, &owner, func(int) {}).Cancel()
	faulttest.Equal(t, owner, life.Lifetime{})
}

func ExampleEvent_On() {
	scored := event.New[int]("scored")
	var bus event.Bus // or a scene, an actor or a component
	var scoreboard life.Lifetime
	scored.On(&bus, &scoreboard, func(points int) { fmt.Println("scored", points) })

	_ = scored.Emit(&bus, 10)
	_ = scoreboard.Dispose()
	_ = scored.Emit(&bus, 20)
	// Output: scored 10
}
