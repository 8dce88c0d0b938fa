package conformance

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/ui"
)

// Mirror is the capability of a host that is a [port.Mirror], with a driver that is an [Assistant].
const Mirror Capability = "mirror"

// Assistant is a [Driver] that can stand in for a screen reader. Its methods are
// called as Perform is.
type Assistant interface {
	// Read returns what the platform's accessibility tree has of the UI, in reading order.
	Read(context.Context) ([]Item, error)
	// Operate does to the item with this name what a host should report as the event,
	// which is a NodeActivate, a NodeFocus or a NodeEdit with no ID.
	Operate(ctx context.Context, name string, e port.Event) error
}

// Item is a node as a screen reader finds it.
type Item struct {
	// Role is ui.RoleGroup for a scroller or a stick too.
	Role ui.Role
	// Depth counts the items that it is inside.
	Depth int
	// Name is a label's text. Value is an editor's draft, a select's choice, or the
	// number of a slider or a progress bar in the fewest digits.
	Name, Value                string
	Focused, Disabled, Checked bool
	// Bounds is in screen units. It may be left out for a label.
	Bounds geom.Rect
}

// line is an item as the scenarios spell it, with a dot for each level of depth.
func (i Item) line() string {
	line := strings.Repeat(".", i.Depth) + i.Role.String() + ": " + i.Name
	for _, part := range [...]struct {
		on   bool
		text string
	}{{i.Value != "", " = " + i.Value}, {i.Checked, ", checked"}, {i.Disabled, ", disabled"}, {i.Focused, ", focused"}} {
		if part.on {
			line += part.text
		}
	}
	return line
}

// MirrorUI implements [port.Mirror].
func (w *watcher) MirrorUI(nodes []port.Node) {
	w.onLoop("MirrorUI")
	if host, ok := w.host.(port.Mirror); ok {
		host.MirrorUI(nodes)
	}
}

// reads waits until a screen reader finds just these lines, and returns their items.
func (t *trial) reads(want ...string) (items []Item) {
	t.awaitWindow()
	t.eventually(func() (err error) {
		ctx, cancel := context.WithTimeout(context.Background(), t.settings.Patience)
		defer cancel()
		if items, err = optionally[Assistant](t, "Assistant").Read(ctx); err != nil {
			return err
		}
		var got []string
		for _, item := range items {
			got = append(got, item.line())
		}
		if !slices.Equal(got, want) {
			return fmt.Errorf("a screen reader finds %q, want %q", got, want)
		}
		return nil
	})
	return items
}

// operate has a screen reader work a control.
func (t *trial) operate(name string, kind port.EventKind, text string) {
	ctx, cancel := context.WithTimeout(context.Background(), t.settings.Patience)
	defer cancel()
	err := optionally[Assistant](t, "Assistant").Operate(ctx, name, port.Event{Kind: kind, Text: text, Caret: len(text)})
	t.require(err == nil, "the driver cannot operate %q: %v", name, err)
}
