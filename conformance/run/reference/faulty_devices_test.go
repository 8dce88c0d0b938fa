package reference_test

import (
	"context"

	"github.com/troupe2d/troupe/conformance"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
)

func (d faultyDriver) Inject(ctx context.Context, e port.Event) error {
	return d.Driver.(conformance.Injector).Inject(ctx, e)
}

func (d faultyDriver) Copy(ctx context.Context, text string) error {
	return d.Driver.(conformance.Copier).Copy(ctx, text)
}

func (d faultyDriver) Paste(ctx context.Context) (string, error) {
	return d.Driver.(conformance.Copier).Paste(ctx)
}

func (h faultyHost) StartTyping(caret geom.Rect) error {
	return h.Host.(port.Typist).StartTyping(caret)
}

func (h faultyHost) Composes() bool { return h.Host.(port.Typist).Composes() }

func (h faultyHost) StopTyping() {
	if !h.flaw.keepsTyping {
		h.Host.(port.Typist).StopTyping()
	}
}

func (h faultyHost) ReadClipboard() (string, error) {
	text, err := h.Host.(port.Clipboard).ReadClipboard()
	return h.flaw.clip(text), err
}

func (h faultyHost) WriteClipboard(text string) error {
	return h.Host.(port.Clipboard).WriteClipboard(h.flaw.clip(text))
}

func (f flaw) clip(text string) string {
	if f.clipboard == nil {
		return text
	}
	return f.clipboard(text)
}

// latin1 takes each byte for a character.
func latin1(text string) (mangled string) {
	for _, b := range []byte(text) {
		mangled += string(rune(b))
	}
	return mangled
}
