package starfall

import (
	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/scene"
)

var (
	boltSound  = asset.SoundFile("art/sounds/bolt.wav")
	blastSound = asset.SoundFile("art/sounds/blast.wav")
	dashSound  = asset.SoundFile("art/sounds/dash.wav")
	hurtSound  = asset.SoundFile("art/sounds/hurt.wav")
	starSound  = asset.SoundFile("art/sounds/star.wav")
	theme      = asset.MusicFile("art/sounds/theme.wav")
)

func startSound(g *game.Game) {
	g.Preload(boltSound, blastSound, dashSound, hurtSound, starSound)
	audio.PlayMusic(g, theme, 1)
}

// playAt plays a sound from the side of the screen that a point is on.
func playAt(s *scene.Scene, sound asset.Sound, at geom.Vec2) audio.Voice {
	return audio.Play(s, sound).SetPan((at.X - space.Center().X) / 280)
}
