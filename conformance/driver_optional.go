package conformance

import (
	"context"
	"time"

	"github.com/troupe2d/troupe/core/port"
)

// The capabilities of text, touch and gamepads.
const (
	// Typing: the host is a [port.Typist].
	Typing Capability = "typing"
	// Composition: it also composes, and the driver is an [Injector] of Compose and Text.
	Composition Capability = "composition"
	// Clipboard: the host is a [port.Clipboard], and the driver a [Copier].
	Clipboard Capability = "clipboard"
	// Touch: the driver is an [Injector] of fingers.
	Touch Capability = "touch"
	// Gamepads: the driver is an [Injector] of gamepads.
	Gamepads Capability = "gamepads"
)

// Injector is a [Driver] that can play a touch screen, gamepads or an input method.
type Injector interface {
	// Inject has the platform make the input that a host should report as the
	// event, and is called as Perform is. The IDs of fingers and pads are the
	// scenario's own: the host may give them others.
	Inject(context.Context, port.Event) error
}

// Copier is a [Driver] that can use the clipboard as another program would. Frames
// go on while these run, since the host may have to answer.
type Copier interface {
	Copy(ctx context.Context, text string) error
	Paste(context.Context) (string, error)
}

// optionally returns the driver as an optional interface.
func optionally[T any](t *trial, name string) T {
	driver, ok := t.driver.(T)
	t.require(ok, "the driver is no %s, and does not declare what it lacks", name)
	return driver
}

// inject has the driver make events, with no frame between them.
func (t *trial) inject(events ...port.Event) {
	t.awaitWindow()
	ctx, cancel := context.WithTimeout(context.Background(), t.settings.Patience)
	defer cancel()
	for _, e := range events {
		err := optionally[Injector](t, "Injector").Inject(ctx, e)
		t.require(err == nil, "the driver cannot make %+v: %v", e, err)
	}
}

// meanwhile lets frames pass until a call on the Copier returns.
func (t *trial) meanwhile(call func(context.Context, Copier) error) {
	copier := optionally[Copier](t, "Copier")
	ctx, cancel := context.WithTimeout(context.Background(), t.settings.Watchdog)
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- call(ctx, copier) }()
	for len(done) == 0 {
		time.Sleep(time.Millisecond)
		t.frames(1)
	}
	err := <-done
	t.require(err == nil, "the driver cannot use the clipboard: %v", err)
}
