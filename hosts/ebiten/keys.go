//go:build !js

package ebiten

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/troupe2d/troupe/core/key"
)

// pairing joins a code to Ebitengine's value for it.
type pairing[T ebiten.Key | ebiten.MouseButton] struct {
	code   key.Code
	native T
}

var mouseButtons = []pairing[ebiten.MouseButton]{
	{key.MouseLeft, ebiten.MouseButtonLeft},
	{key.MouseRight, ebiten.MouseButtonRight},
	{key.MouseMiddle, ebiten.MouseButtonMiddle},
	{key.MouseBack, ebiten.MouseButton3},
	{key.MouseForward, ebiten.MouseButton4},
}

var modifiers = []key.Code{
	key.AltLeft, key.AltRight, key.ControlLeft, key.ControlRight,
	key.MetaLeft, key.MetaRight, key.ShiftLeft, key.ShiftRight,
}

// keys are matched by name: Ebitengine uses the W3C's too, less the "Key"
// before a letter.
var keys = func() (pairs []pairing[ebiten.Key]) {
	for code := range key.All() {
		var native ebiten.Key
		if code.Keyboard() && native.UnmarshalText([]byte(strings.TrimPrefix(code.String(), "Key"))) == nil {
			pairs = append(pairs, pairing[ebiten.Key]{code, native})
		}
	}
	return pairs
}()
