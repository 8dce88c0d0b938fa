package port

import "github.com/troupe2d/troupe/core/geom"

// Typist is a Host that can send what the player types, as Text events and, if
// it has an input method, Compose events. It sends neither until asked to.
type Typist interface {
	// StartTyping turns those events on. Caret, in screen units, is where an input
	// method should put its window; the game calls again whenever that moves.
	StartTyping(caret geom.Rect) error
	// StopTyping turns them off, and abandons any composition.
	StopTyping()
	// Composes reports whether Compose events can come. If not, an input method
	// shows its unfinished text in a window of its own, and only Text arrives. The
	// answer never changes, and may be asked for at any time, from any goroutine.
	Composes() bool
}

// Clipboard is a Host that can reach the system's clipboard.
type Clipboard interface {
	// ReadClipboard returns its text, which is empty if it holds none.
	ReadClipboard() (string, error)
	WriteClipboard(text string) error
}
