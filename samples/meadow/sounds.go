package meadow

import "github.com/troupe2d/troupe/core/asset"

var (
	gemSound    = asset.SoundFile("assets/sounds/gem.wav")
	tendSound   = asset.SoundFile("assets/sounds/tend.wav")
	splashSound = asset.SoundFile("assets/sounds/splash.wav")
)

// tuneOf returns a map's music.
func tuneOf(mapName string) asset.Sound { return asset.MusicFile("assets/sounds/" + mapName + ".wav") }
