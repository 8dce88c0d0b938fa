package sdl

import (
	"github.com/veandco/go-sdl2/sdl"

	"github.com/troupe2d/troupe/core/key"
)

var mouseButtons = map[uint8]key.Code{
	sdl.BUTTON_LEFT:   key.MouseLeft,
	sdl.BUTTON_RIGHT:  key.MouseRight,
	sdl.BUTTON_MIDDLE: key.MouseMiddle,
	sdl.BUTTON_X1:     key.MouseBack,
	sdl.BUTTON_X2:     key.MouseForward,
}

// keys goes by scancode, which is a key's place, whatever the layout prints on it.
var keys = map[sdl.Scancode]key.Code{
	sdl.SCANCODE_A: key.A, sdl.SCANCODE_B: key.B, sdl.SCANCODE_C: key.C, sdl.SCANCODE_D: key.D,
	sdl.SCANCODE_E: key.E, sdl.SCANCODE_F: key.F, sdl.SCANCODE_G: key.G, sdl.SCANCODE_H: key.H,
	sdl.SCANCODE_I: key.I, sdl.SCANCODE_J: key.J, sdl.SCANCODE_K: key.K, sdl.SCANCODE_L: key.L,
	sdl.SCANCODE_M: key.M, sdl.SCANCODE_N: key.N, sdl.SCANCODE_O: key.O, sdl.SCANCODE_P: key.P,
	sdl.SCANCODE_Q: key.Q, sdl.SCANCODE_R: key.R, sdl.SCANCODE_S: key.S, sdl.SCANCODE_T: key.T,
	sdl.SCANCODE_U: key.U, sdl.SCANCODE_V: key.V, sdl.SCANCODE_W: key.W, sdl.SCANCODE_X: key.X,
	sdl.SCANCODE_Y: key.Y, sdl.SCANCODE_Z: key.Z,

	sdl.SCANCODE_0: key.Digit0, sdl.SCANCODE_1: key.Digit1, sdl.SCANCODE_2: key.Digit2, sdl.SCANCODE_3: key.Digit3,
	sdl.SCANCODE_4: key.Digit4, sdl.SCANCODE_5: key.Digit5, sdl.SCANCODE_6: key.Digit6, sdl.SCANCODE_7: key.Digit7,
	sdl.SCANCODE_8: key.Digit8, sdl.SCANCODE_9: key.Digit9,

	sdl.SCANCODE_F1: key.F1, sdl.SCANCODE_F2: key.F2, sdl.SCANCODE_F3: key.F3, sdl.SCANCODE_F4: key.F4,
	sdl.SCANCODE_F5: key.F5, sdl.SCANCODE_F6: key.F6, sdl.SCANCODE_F7: key.F7, sdl.SCANCODE_F8: key.F8,
	sdl.SCANCODE_F9: key.F9, sdl.SCANCODE_F10: key.F10, sdl.SCANCODE_F11: key.F11, sdl.SCANCODE_F12: key.F12,
	sdl.SCANCODE_F13: key.F13, sdl.SCANCODE_F14: key.F14, sdl.SCANCODE_F15: key.F15, sdl.SCANCODE_F16: key.F16,
	sdl.SCANCODE_F17: key.F17, sdl.SCANCODE_F18: key.F18, sdl.SCANCODE_F19: key.F19, sdl.SCANCODE_F20: key.F20,
	sdl.SCANCODE_F21: key.F21, sdl.SCANCODE_F22: key.F22, sdl.SCANCODE_F23: key.F23, sdl.SCANCODE_F24: key.F24,

	sdl.SCANCODE_GRAVE: key.Backquote, sdl.SCANCODE_BACKSLASH: key.Backslash,
	sdl.SCANCODE_NONUSHASH: key.Backslash, sdl.SCANCODE_LEFTBRACKET: key.BracketLeft,
	sdl.SCANCODE_RIGHTBRACKET: key.BracketRight, sdl.SCANCODE_COMMA: key.Comma,
	sdl.SCANCODE_EQUALS: key.Equal, sdl.SCANCODE_NONUSBACKSLASH: key.IntlBackslash,
	sdl.SCANCODE_MINUS: key.Minus, sdl.SCANCODE_PERIOD: key.Period,
	sdl.SCANCODE_APOSTROPHE: key.Quote, sdl.SCANCODE_SEMICOLON: key.Semicolon,
	sdl.SCANCODE_SLASH: key.Slash,

	sdl.SCANCODE_DOWN: key.ArrowDown, sdl.SCANCODE_LEFT: key.ArrowLeft,
	sdl.SCANCODE_RIGHT: key.ArrowRight, sdl.SCANCODE_UP: key.ArrowUp,
	sdl.SCANCODE_BACKSPACE: key.Backspace, sdl.SCANCODE_CAPSLOCK: key.CapsLock,
	sdl.SCANCODE_APPLICATION: key.ContextMenu,
	sdl.SCANCODE_DELETE:      key.Delete, sdl.SCANCODE_END: key.End,
	sdl.SCANCODE_RETURN: key.Enter, sdl.SCANCODE_ESCAPE: key.Escape,
	sdl.SCANCODE_HOME: key.Home, sdl.SCANCODE_INSERT: key.Insert,
	sdl.SCANCODE_NUMLOCKCLEAR: key.NumLock, sdl.SCANCODE_PAGEDOWN: key.PageDown,
	sdl.SCANCODE_PAGEUP: key.PageUp, sdl.SCANCODE_PAUSE: key.Pause,
	sdl.SCANCODE_PRINTSCREEN: key.PrintScreen, sdl.SCANCODE_SCROLLLOCK: key.ScrollLock,
	sdl.SCANCODE_SPACE: key.Space, sdl.SCANCODE_TAB: key.Tab,

	sdl.SCANCODE_LALT: key.AltLeft, sdl.SCANCODE_RALT: key.AltRight,
	sdl.SCANCODE_LCTRL: key.ControlLeft, sdl.SCANCODE_RCTRL: key.ControlRight,
	sdl.SCANCODE_LGUI: key.MetaLeft, sdl.SCANCODE_RGUI: key.MetaRight,
	sdl.SCANCODE_LSHIFT: key.ShiftLeft, sdl.SCANCODE_RSHIFT: key.ShiftRight,

	sdl.SCANCODE_KP_0: key.Numpad0, sdl.SCANCODE_KP_1: key.Numpad1,
	sdl.SCANCODE_KP_2: key.Numpad2, sdl.SCANCODE_KP_3: key.Numpad3,
	sdl.SCANCODE_KP_4: key.Numpad4, sdl.SCANCODE_KP_5: key.Numpad5,
	sdl.SCANCODE_KP_6: key.Numpad6, sdl.SCANCODE_KP_7: key.Numpad7,
	sdl.SCANCODE_KP_8: key.Numpad8, sdl.SCANCODE_KP_9: key.Numpad9,
	sdl.SCANCODE_KP_PLUS: key.NumpadAdd, sdl.SCANCODE_KP_PERIOD: key.NumpadDecimal,
	sdl.SCANCODE_KP_DIVIDE: key.NumpadDivide, sdl.SCANCODE_KP_ENTER: key.NumpadEnter,
	sdl.SCANCODE_KP_EQUALS: key.NumpadEqual, sdl.SCANCODE_KP_MULTIPLY: key.NumpadMultiply,
	sdl.SCANCODE_KP_MINUS: key.NumpadSubtract,
}
