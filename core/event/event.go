// Package event delivers typed events, at once and in the order subscribed.
//
// An [Event] is a token that says what happened, and a [Bus] is where. Scenes,
// actors and components each have a bus.
package event

import (
	"errors"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/life"
)

// Event is a kind of event that carries a T. Two are the same only if they
// come from the same call to New.
type Event[T any] struct{ name string }

// New returns a new kind of event. Its name appears only in errors.
func New[T any](name string) *Event[T] { return &Event[T]{name} }

func (e *Event[T]) String() string { return e.name }

// On calls handler each time e is emitted on source, until the subscription is
// cancelled or either source or owner is disposed. Owner may be nil. A handler
// added during a dispatch waits for the next one.
func (e *Event[T]) On(source Source, owner life.Owner, handler func(T)) Subscription {
	check.NotNil("the handler", handler != nil)
	bus := source.Events()
	if bus.closed {
		panic(fault.New(fault.Disposed, "cannot subscribe to %q: its source is disposed", e.name))
	}
	l := &listener[T]{handler: handler}
	if owner != nil {
		l.hook = owner.OnDispose(l.cancel)
	}
	if l.channel = e.channel(bus); l.channel == nil {
		l.channel = new(channel[T])
		bus.channels = append(bus.channels, tagged{&e.name, l.channel})
	}
	l.channel.listeners = append(l.channel.listeners, l)
	return Subscription{l}
}

// Emit calls every handler of e on source. All of them run even if some panic,
// and those panics are returned, joined; on the bus of a running scene, its
// actors or its components, they fail the step too. Emitting e on a bus from
// one of its own handlers there is misuse.
func (e *Event[T]) Emit(source Source, value T) error {
	bus := source.Events()
	c := e.channel(bus)
	if c == nil {
		return nil
	}
	if c.dispatching {
		panic(fault.New(fault.Reentrant, "event %q was emitted from one of its own handlers", e.name))
	}
	err := c.dispatch(value)
	if err != nil && bus.report != nil {
		bus.report(err)
	}
	return err
}

func (e *Event[T]) channel(bus *Bus) *channel[T] {
	for _, c := range bus.channels {
		if c.event == &e.name {
			return c.channel.(*channel[T])
		}
	}
	return nil
}

// Subscription is one handler's place on a bus. The zero value is cancelled.
type Subscription struct{ listener interface{ cancel() } }

// Cancel removes the handler at once, even in the middle of a dispatch.
func (s Subscription) Cancel() {
	if s.listener != nil {
		s.listener.cancel()
	}
}

type listener[T any] struct {
	handler func(T) // nil once cancelled
	channel *channel[T]
	hook    life.Hook
}

func (l *listener[T]) cancel() {
	if l.handler == nil {
		return
	}
	c := l.channel
	l.hook.Cancel()
	*l = listener[T]{}
	c.cancelled++
	c.sweep()
}

// channel holds the listeners of one event on one bus.
type channel[T any] struct {
	listeners   []*listener[T]
	cancelled   int
	dispatching bool
}

func (c *channel[T]) dispatch(value T) error {
	c.dispatching = true
	defer func() {
		c.dispatching = false
		c.sweep()
	}()
	var failures []error
	for _, l := range c.listeners {
		if l.handler == nil {
			continue
		}
		if err := fault.Catch(func() { l.handler(value) }); err != nil {
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

// sweep drops cancelled listeners once they are the majority.
func (c *channel[T]) sweep() {
	if !c.dispatching && 2*c.cancelled > len(c.listeners) {
		c.listeners = slices.DeleteFunc(c.listeners, func(l *listener[T]) bool { return l.handler == nil })
		c.cancelled = 0
	}
}

func (c *channel[T]) close() {
	for _, l := range c.listeners {
		l.hook.Cancel()
		*l = listener[T]{}
	}
	c.listeners, c.cancelled = nil, 0
}
