package port

import (
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/text"
)

// UIRenderer is a Renderer that can show a UI. It knows nothing of nodes: it
// measures text for them, and paints what they have drawn.
type UIRenderer interface {
	// Text returns a measurer that agrees with how text is painted.
	Text() text.Measurer
	// Overlay returns a presentation of whatever pen holds at each Sync.
	Overlay(pen *graphics.Pen) Overlay
}

// Overlay is a pen's marks as a renderer shows them, over the views.
type Overlay interface {
	// Sync is as a Presentation's, for the pictures and fonts of the marks.
	Sync() Readiness
	// Render draws the marks, with so many screen units for each of the pen's.
	Render(scale float64) error
	// Close releases what the overlay holds. Later calls do nothing.
	Close()
}
