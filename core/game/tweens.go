package game

import "github.com/troupe2d/troupe/core/tween"

// DisplayTweens returns a player on the presentation clock that outlives scenes;
// see [scene.Scene.DisplayTweens].
func (g *Game) DisplayTweens() *tween.Player { return g.env.Tweens }

// advanceDisplay moves the presentation clock on by a frame.
func (g *Game) advanceDisplay(elapsed float64) {
	elapsed = min(g.counted(elapsed), g.options.MaxDelta)
	g.drawCurtain(elapsed)
	for l := range g.layers {
		l.hidden.Advance(elapsed)
	}
	if g.closed {
		return
	}
	g.env.Tweens.Capture()
	if g.playing != nil {
		player := g.playing.stage.DisplayTweens()
		player.Capture()
		g.env.Fail(player.Advance(elapsed))
	}
	g.env.Fail(g.env.Tweens.Advance(elapsed))
}
