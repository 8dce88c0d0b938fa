package glfw

import (
	"unicode"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
)

// StartTyping implements port.Typist. GLFW cannot be told where the caret is.
func (h *Host) StartTyping(geom.Rect) error {
	if h.window == nil {
		return fault.New(fault.InvalidState, "glfw: StartTyping needs a running game")
	}
	h.window.input.typing = true
	return nil
}

// StopTyping implements port.Typist.
func (h *Host) StopTyping() {
	if h.window != nil {
		h.window.input.typing = false
	}
}

// Composes implements port.Typist: it is false, since GLFW 3.3 gives only committed text.
func (*Host) Composes() bool { return false }

// ReadClipboard implements port.Clipboard.
func (h *Host) ReadClipboard() (text string, err error) {
	if h.window == nil {
		return "", fault.New(fault.InvalidState, "glfw: ReadClipboard needs a running game")
	}
	err = guard("read the clipboard", func() { text = glfw.GetClipboardString() })
	return text, err
}

// WriteClipboard implements port.Clipboard.
func (h *Host) WriteClipboard(text string) error {
	if h.window == nil {
		return fault.New(fault.InvalidState, "glfw: WriteClipboard needs a running game")
	}
	return guard("write the clipboard", func() { glfw.SetClipboardString(text) })
}

func (in *input) character(r rune) {
	if in.typing && !unicode.IsControl(r) {
		in.Add(port.Event{Kind: port.Text, Text: string(r)})
	}
}
