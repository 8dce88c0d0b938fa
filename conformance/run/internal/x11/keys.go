package x11

import "github.com/troupe2d/troupe/core/key"

var mouseButtons = map[key.Code]byte{
	key.MouseLeft: 1, key.MouseMiddle: 2, key.MouseRight: 3, key.MouseBack: 8, key.MouseForward: 9,
}

// keycodeOffset turns a scancode into an X11 key code.
const keycodeOffset = 8

// scancodes are Linux's input event codes, which name a key by its place. They
// owe nothing to any host's table.
var scancodes = map[key.Code]byte{
	key.Escape: 1, key.Digit1: 2, key.Digit2: 3, key.Digit3: 4, key.Digit4: 5,
	key.Digit5: 6, key.Digit6: 7, key.Digit7: 8, key.Digit8: 9, key.Digit9: 10,
	key.Digit0: 11, key.Minus: 12, key.Equal: 13, key.Backspace: 14, key.Tab: 15,
	key.Q: 16, key.W: 17, key.E: 18, key.R: 19, key.T: 20,
	key.Y: 21, key.U: 22, key.I: 23, key.O: 24, key.P: 25,
	key.BracketLeft: 26, key.BracketRight: 27, key.Enter: 28, key.ControlLeft: 29, key.A: 30,
	key.S: 31, key.D: 32, key.F: 33, key.G: 34, key.H: 35,
	key.J: 36, key.K: 37, key.L: 38, key.Semicolon: 39, key.Quote: 40,
	key.Backquote: 41, key.ShiftLeft: 42, key.Backslash: 43, key.Z: 44, key.X: 45,
	key.C: 46, key.V: 47, key.B: 48, key.N: 49, key.M: 50,
	key.Comma: 51, key.Period: 52, key.Slash: 53, key.ShiftRight: 54, key.NumpadMultiply: 55,
	key.AltLeft: 56, key.Space: 57, key.CapsLock: 58, key.F1: 59, key.F2: 60,
	key.F3: 61, key.F4: 62, key.F5: 63, key.F6: 64, key.F7: 65,
	key.F8: 66, key.F9: 67, key.F10: 68, key.NumLock: 69, key.ScrollLock: 70,
	key.Numpad7: 71, key.Numpad8: 72, key.Numpad9: 73, key.NumpadSubtract: 74, key.Numpad4: 75,
	key.Numpad5: 76, key.Numpad6: 77, key.NumpadAdd: 78, key.Numpad1: 79, key.Numpad2: 80,
	key.Numpad3: 81, key.Numpad0: 82, key.NumpadDecimal: 83, key.IntlBackslash: 86, key.F11: 87,
	key.F12: 88, key.NumpadEnter: 96, key.ControlRight: 97, key.NumpadDivide: 98, key.PrintScreen: 99,
	key.AltRight: 100, key.Home: 102, key.ArrowUp: 103, key.PageUp: 104, key.ArrowLeft: 105,
	key.ArrowRight: 106, key.End: 107, key.ArrowDown: 108, key.PageDown: 109, key.Insert: 110,
	key.Delete: 111, key.NumpadEqual: 117, key.Pause: 119, key.MetaLeft: 125, key.MetaRight: 126,
	key.ContextMenu: 127, key.F13: 183, key.F14: 184, key.F15: 185, key.F16: 186,
	key.F17: 187, key.F18: 188, key.F19: 189, key.F20: 190, key.F21: 191,
	key.F22: 192, key.F23: 193, key.F24: 194,
}
