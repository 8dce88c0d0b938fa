package garden

import "github.com/troupe2d/troupe/core/asset"

var (
	doorSound  = asset.SoundFile("art/sounds/door.wav")
	cluckSound = asset.SoundFile("art/sounds/cluck.wav")
	theme      = asset.MusicFile("art/sounds/theme.wav")
)
