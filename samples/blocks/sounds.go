package blocks

import "github.com/troupe2d/troupe/core/asset"

var (
	turnSound  = asset.SoundFile("art/sounds/turn.wav")
	lockSound  = asset.SoundFile("art/sounds/lock.wav")
	linesSound = asset.SoundFile("art/sounds/lines.wav")
	lostSound  = asset.SoundFile("art/sounds/lost.wav")
	theme      = asset.MusicFile("art/sounds/theme.wav")
)
