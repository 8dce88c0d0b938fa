package game

import (
	"github.com/troupe2d/troupe/core/event"
	"github.com/troupe2d/troupe/core/internal/router"
	"github.com/troupe2d/troupe/core/life"
)

// Pad is a gamepad.
type Pad struct {
	// Player is its slot, from 1, as input.Options takes it. A pad that is plugged
	// in gets back the slot that it left, or else the first that is free.
	Player int
	// Name is the platform's, for showing to the player.
	Name      string
	Connected bool
}

var padChanged = event.New[Pad]("pad")

// Pads lists the gamepads that are plugged in, by player. Those that were there
// from the start arrive during the first frames.
func (g *Game) Pads() []Pad {
	var pads []Pad
	for _, p := range g.router.Pads() {
		if p.Connected {
			pads = append(pads, Pad{p.Player, p.Name, true})
		}
	}
	return pads
}

// OnPad calls fn, between steps, when a gamepad is plugged in or unplugged. Owner may be nil.
func (g *Game) OnPad(owner life.Owner, fn func(Pad)) event.Subscription {
	return padChanged.On(g, owner, fn)
}

func (g *Game) tellOfPad(p *router.Pad) {
	g.env.Fail(padChanged.Emit(g, Pad{p.Player, p.Name, p.Connected}))
}

func (g *Game) away() bool { return g.window.unfocused || g.window.hidden }
