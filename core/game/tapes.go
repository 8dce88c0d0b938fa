package game

import (
	"strconv"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/task"
)

// firstRequest asks for the scene that the game starts in, and starts any
// recording with it.
func (g *Game) firstRequest(name string, argument any) *Navigation {
	if p := g.playback; p != nil && len(p.tape.Save) == 0 && p.tape.Header.Scene != name {
		n := &Navigation{game: g, name: name}
		n.Future, n.settle = task.NewFuture[struct{}]()
		n.settle(struct{}{}, fault.New(fault.BadData, "%s: the replay starts in scene %.80q, and the game in %q", p.tape.Name, p.tape.Header.Scene, name))
		return n
	}
	if n := g.openingLoad(); n != nil { // a recording then starts from a save
		return n
	}
	if g.recorder != nil {
		g.recorder.start(name, nil)
	}
	return g.request(name, argument)
}

// endTapes ends the recording or the playback of a game that has stopped.
func (g *Game) endTapes() {
	if g.recorder != nil {
		g.recorder.finish()
	}
	if g.playback != nil {
		g.playback.closed()
	}
}

func (g *Game) sum() uint64 {
	sum, _ := strconv.ParseUint(g.engine.Checksum(), 16, 64) // it is always 16 such digits
	return sum
}
