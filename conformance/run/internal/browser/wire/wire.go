// Package wire is what the runner and the program in the page say to each other, as JSON.
package wire

import (
	"image"
	"time"

	"github.com/troupe2d/troupe/conformance"
	"github.com/troupe2d/troupe/core/port"
)

// Order asks the page to play a scenario. It answers with a conformance.Result.
type Order struct {
	Scenario string
	Patience time.Duration
	// Pictures says whether the result keeps them.
	Pictures bool
}

// Verb is one of a driver's methods.
type Verb string

// The verbs, with the fields that each one uses.
const (
	Open    Verb = "open"    // Size, Ratio
	Perform Verb = "perform" // Action
	Inject  Verb = "inject"  // Event
	Window  Verb = "window"  // answered with PNG
	Copy    Verb = "copy"    // Text
	Paste   Verb = "paste"   // answered with Text
	Read    Verb = "read"    // answered with Items
	Operate Verb = "operate" // Text, Event
)

// Request asks the runner for what only it can do.
type Request struct {
	Verb   Verb
	Size   image.Point
	Ratio  float64
	Action Action
	Event  Event
	Text   string
}

// Action is a conformance.Action. Its code is a number, since key.None has no name.
type Action struct {
	conformance.Action
	Code uint8
}

// Event is a port.Event that has no code.
type Event struct {
	port.Event
	Code struct{}
}

// Answer is what came of a Request.
type Answer struct {
	Text  string
	PNG   []byte
	Items []conformance.Item
}
