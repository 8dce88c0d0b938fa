package scene

import "github.com/troupe2d/troupe/core/tween"

// Tweens returns the player on the scene's own clock: its tweens are part of the
// simulation, follow the time scale and stop in a pause. They move after the
// contacts and before the timers.
func (s *Scene) Tweens() *tween.Player { return s.tweens }

// DisplayTweens returns the player on the presentation clock, which a game
// advances once for each drawn frame, paused or not. Frames do not replay, so
// use it for what the simulation neither reads nor stores, such as the UI.
func (s *Scene) DisplayTweens() *tween.Player { return s.displayTweens }
