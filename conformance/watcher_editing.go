package conformance

import (
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
)

// The watcher passes on what editors ask of a host.

func (w *watcher) StartTyping(caret geom.Rect) error {
	w.onLoop("StartTyping")
	if host, ok := w.host.(port.Typist); ok {
		return host.StartTyping(caret)
	}
	return nil
}

func (w *watcher) StopTyping() {
	w.onLoop("StopTyping")
	if host, ok := w.host.(port.Typist); ok {
		host.StopTyping()
	}
}

func (w *watcher) Composes() bool {
	host, ok := w.host.(port.Typist)
	return ok && host.Composes()
}

func (w *watcher) ReadClipboard() (string, error) {
	w.onLoop("ReadClipboard")
	if host, ok := w.host.(port.Clipboard); ok {
		return host.ReadClipboard()
	}
	return "", fault.New(fault.Unsupported, "this host has no clipboard")
}

func (w *watcher) WriteClipboard(text string) error {
	w.onLoop("WriteClipboard")
	if host, ok := w.host.(port.Clipboard); ok {
		return host.WriteClipboard(text)
	}
	return fault.New(fault.Unsupported, "this host has no clipboard")
}
