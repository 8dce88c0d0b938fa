package glfw

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/troupe2d/troupe/core/key"
)

// keys maps GLFW's keys, which are physical places too. The ISO key beside the
// left Shift is World1 or World2, by platform.
var keys = map[glfw.Key]key.Code{
	glfw.KeyA: key.A, glfw.KeyB: key.B, glfw.KeyC: key.C, glfw.KeyD: key.D,
	glfw.KeyE: key.E, glfw.KeyF: key.F, glfw.KeyG: key.G, glfw.KeyH: key.H,
	glfw.KeyI: key.I, glfw.KeyJ: key.J, glfw.KeyK: key.K, glfw.KeyL: key.L,
	glfw.KeyM: key.M, glfw.KeyN: key.N, glfw.KeyO: key.O, glfw.KeyP: key.P,
	glfw.KeyQ: key.Q, glfw.KeyR: key.R, glfw.KeyS: key.S, glfw.KeyT: key.T,
	glfw.KeyU: key.U, glfw.KeyV: key.V, glfw.KeyW: key.W, glfw.KeyX: key.X,
	glfw.KeyY: key.Y, glfw.KeyZ: key.Z,

	glfw.Key0: key.Digit0, glfw.Key1: key.Digit1, glfw.Key2: key.Digit2, glfw.Key3: key.Digit3,
	glfw.Key4: key.Digit4, glfw.Key5: key.Digit5, glfw.Key6: key.Digit6, glfw.Key7: key.Digit7,
	glfw.Key8: key.Digit8, glfw.Key9: key.Digit9,

	glfw.KeyF1: key.F1, glfw.KeyF2: key.F2, glfw.KeyF3: key.F3, glfw.KeyF4: key.F4,
	glfw.KeyF5: key.F5, glfw.KeyF6: key.F6, glfw.KeyF7: key.F7, glfw.KeyF8: key.F8,
	glfw.KeyF9: key.F9, glfw.KeyF10: key.F10, glfw.KeyF11: key.F11, glfw.KeyF12: key.F12,
	glfw.KeyF13: key.F13, glfw.KeyF14: key.F14, glfw.KeyF15: key.F15, glfw.KeyF16: key.F16,
	glfw.KeyF17: key.F17, glfw.KeyF18: key.F18, glfw.KeyF19: key.F19, glfw.KeyF20: key.F20,
	glfw.KeyF21: key.F21, glfw.KeyF22: key.F22, glfw.KeyF23: key.F23, glfw.KeyF24: key.F24,

	glfw.KeyGraveAccent: key.Backquote, glfw.KeyBackslash: key.Backslash,
	glfw.KeyLeftBracket: key.BracketLeft, glfw.KeyRightBracket: key.BracketRight,
	glfw.KeyComma: key.Comma, glfw.KeyEqual: key.Equal,
	glfw.KeyWorld1: key.IntlBackslash, glfw.KeyWorld2: key.IntlBackslash,
	glfw.KeyMinus: key.Minus, glfw.KeyPeriod: key.Period,
	glfw.KeyApostrophe: key.Quote, glfw.KeySemicolon: key.Semicolon,
	glfw.KeySlash: key.Slash,

	glfw.KeyDown: key.ArrowDown, glfw.KeyLeft: key.ArrowLeft,
	glfw.KeyRight: key.ArrowRight, glfw.KeyUp: key.ArrowUp,
	glfw.KeyBackspace: key.Backspace, glfw.KeyCapsLock: key.CapsLock,
	glfw.KeyMenu: key.ContextMenu, glfw.KeyDelete: key.Delete,
	glfw.KeyEnd: key.End, glfw.KeyEnter: key.Enter,
	glfw.KeyEscape: key.Escape, glfw.KeyHome: key.Home,
	glfw.KeyInsert: key.Insert, glfw.KeyNumLock: key.NumLock,
	glfw.KeyPageDown: key.PageDown, glfw.KeyPageUp: key.PageUp,
	glfw.KeyPause: key.Pause, glfw.KeyPrintScreen: key.PrintScreen,
	glfw.KeyScrollLock: key.ScrollLock, glfw.KeySpace: key.Space,
	glfw.KeyTab: key.Tab,

	glfw.KeyLeftAlt: key.AltLeft, glfw.KeyRightAlt: key.AltRight,
	glfw.KeyLeftControl: key.ControlLeft, glfw.KeyRightControl: key.ControlRight,
	glfw.KeyLeftSuper: key.MetaLeft, glfw.KeyRightSuper: key.MetaRight,
	glfw.KeyLeftShift: key.ShiftLeft, glfw.KeyRightShift: key.ShiftRight,

	glfw.KeyKP0: key.Numpad0, glfw.KeyKP1: key.Numpad1,
	glfw.KeyKP2: key.Numpad2, glfw.KeyKP3: key.Numpad3,
	glfw.KeyKP4: key.Numpad4, glfw.KeyKP5: key.Numpad5,
	glfw.KeyKP6: key.Numpad6, glfw.KeyKP7: key.Numpad7,
	glfw.KeyKP8: key.Numpad8, glfw.KeyKP9: key.Numpad9,
	glfw.KeyKPAdd: key.NumpadAdd, glfw.KeyKPDecimal: key.NumpadDecimal,
	glfw.KeyKPDivide: key.NumpadDivide, glfw.KeyKPEnter: key.NumpadEnter,
	glfw.KeyKPEqual: key.NumpadEqual, glfw.KeyKPMultiply: key.NumpadMultiply,
	glfw.KeyKPSubtract: key.NumpadSubtract,
}

var buttons = map[glfw.MouseButton]key.Code{
	glfw.MouseButtonLeft:   key.MouseLeft,
	glfw.MouseButtonRight:  key.MouseRight,
	glfw.MouseButtonMiddle: key.MouseMiddle,
	glfw.MouseButton4:      key.MouseBack,
	glfw.MouseButton5:      key.MouseForward,
}
