package reference

import (
	"context"
	"fmt"
	"strings"

	"github.com/troupe2d/troupe/core/key"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/hosts/headless"
)

func (d *driver) Inject(_ context.Context, e port.Event) error {
	switch p, pad := d.player, d.pads[e.ID]; e.Kind {
	case port.TouchDown:
		p.TouchDown(e.ID, e.Position.X, e.Position.Y)
	case port.TouchMove:
		p.TouchMove(e.ID, e.Position.X, e.Position.Y)
	case port.TouchUp:
		p.TouchUp(e.ID)
	case port.TouchCancel:
		p.TouchCancel(e.ID)
	case port.Text:
		p.Type(e.Text)
	case port.Compose:
		p.Compose(e.Text, e.Caret)
	case port.PadPlugged:
		d.pads[e.ID] = p.PlugPad("Virtual pad")
	case port.PadUnplugged:
		pad.Unplug()
	case port.Press:
		pad.Press(e.Code)
	case port.Release:
		pad.Release(e.Code)
	case port.PadTilt:
		if e.Code == key.PadLeftStick || e.Code == key.PadRightStick {
			pad.Tilt(e.Code, e.Tilt.X, e.Tilt.Y)
		} else {
			pad.Pull(e.Code, e.Tilt.X)
		}
	default:
		return fmt.Errorf("cannot inject an event of kind %d", e.Kind)
	}
	return nil
}

// between makes a call between two frames, since the host takes none from elsewhere.
func (d *driver) between(ctx context.Context, call func(*headless.Driver)) error {
	done := make(chan struct{})
	select {
	case d.errands <- func() { call(d.player); close(done) }:
		<-done
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (d *driver) runErrand() {
	select {
	case errand := <-d.errands:
		errand()
	default:
	}
}

func (d *driver) Copy(ctx context.Context, text string) error {
	return d.between(ctx, func(p *headless.Driver) { p.SetClipboard(text) })
}

func (d *driver) Paste(ctx context.Context) (text string, err error) {
	err = d.between(ctx, func(p *headless.Driver) { text = p.Clipboard() })
	return text, err
}

// typeKey plays the part of a US layout, for letters, digits and the space.
func (d *driver) typeKey(code key.Code) {
	lower, upper := " ", " "
	switch {
	case d.down[key.ControlLeft] || d.down[key.ControlRight]:
		return
	case code >= key.A && code <= key.Z:
		upper = string(rune('A' + code - key.A))
		lower = strings.ToLower(upper)
	case code >= key.Digit0 && code <= key.Digit9:
		i := code - key.Digit0
		lower, upper = "0123456789"[i:i+1], ")!@#$%^&*("[i:i+1]
	case code != key.Space:
		return
	}
	if d.down[key.ShiftLeft] || d.down[key.ShiftRight] {
		d.player.Type(upper)
	} else {
		d.player.Type(lower)
	}
}
