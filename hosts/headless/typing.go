package headless

import (
	"strings"
	"unicode"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
)

// editing is the virtual input method and clipboard.
type editing struct {
	typing    bool
	caret     geom.Rect
	clipboard string
}

// StartTyping implements [port.Typist].
func (h *Host) StartTyping(caret geom.Rect) error {
	if h.driver == nil {
		return errNoWindow()
	}
	h.driver.editing.typing, h.driver.editing.caret = true, caret
	return nil
}

// StopTyping implements [port.Typist].
func (h *Host) StopTyping() {
	if h.driver != nil {
		h.driver.editing.typing, h.driver.editing.caret = false, geom.Rect{}
	}
}

// Composes implements [port.Typist]: it is true.
func (*Host) Composes() bool { return true }

// ReadClipboard implements [port.Clipboard]. Each run has its own, in memory.
func (h *Host) ReadClipboard() (string, error) {
	if h.driver == nil {
		return "", errNoWindow()
	}
	return h.driver.Clipboard(), nil
}

// WriteClipboard implements [port.Clipboard].
func (h *Host) WriteClipboard(text string) error {
	if h.driver == nil {
		return errNoWindow()
	}
	h.driver.SetClipboard(text)
	return nil
}

// Typing reports whether the game has asked for text, and where it says its caret
// is, in screen units. It asks at the end of the frame in which an editor gets the focus.
func (d *Driver) Typing() (caret geom.Rect, on bool) { return d.editing.caret, d.editing.typing }

// Type sends text as typed, and so ends any composition. It presses no key. As on
// a real platform, the text is lost unless [Driver.Typing] is on.
func (d *Driver) Type(text string) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		panic(fault.New(fault.InvalidValue, "cannot type %.40q: tap key.Enter or key.Tab in place of a control character", text))
	}
	if d.editing.typing && text != "" {
		d.send(port.Event{Kind: port.Text, Text: text})
	}
}

// Compose shows an input method's unfinished text, with its caret so many bytes
// in. Empty text abandons it. It too is lost unless [Driver.Typing] is on.
func (d *Driver) Compose(text string, caret int) {
	if caret < 0 || caret > len(text) {
		panic(fault.New(fault.InvalidValue, "a caret at byte %d of %.40q: want 0 to %d", caret, text, len(text)))
	}
	if d.editing.typing {
		d.send(port.Event{Kind: port.Compose, Text: text, Caret: caret})
	}
}

// Clipboard returns the clipboard's text.
func (d *Driver) Clipboard() string { return d.editing.clipboard }

// SetClipboard copies text, as another program would.
func (d *Driver) SetClipboard(text string) { d.editing.clipboard = text }
