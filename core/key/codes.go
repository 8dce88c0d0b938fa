package key

// The codes. Store their names and not their numbers.
const (
	None Code = iota

	// Letters, by their place on a US keyboard.

	A
	B
	C
	D
	E
	F
	G
	H
	I
	J
	K
	L
	M
	N
	O
	P
	Q
	R
	S
	T
	U
	V
	W
	X
	Y
	Z

	// The row of digits.

	Digit0
	Digit1
	Digit2
	Digit3
	Digit4
	Digit5
	Digit6
	Digit7
	Digit8
	Digit9

	// Function keys.

	F1
	F2
	F3
	F4
	F5
	F6
	F7
	F8
	F9
	F10
	F11
	F12
	F13
	F14
	F15
	F16
	F17
	F18
	F19
	F20
	F21
	F22
	F23
	F24

	// Punctuation.

	Backquote
	Backslash
	BracketLeft
	BracketRight
	Comma
	Equal
	IntlBackslash
	Minus
	Period
	Quote
	Semicolon
	Slash

	// Editing, moving and system keys.

	ArrowDown
	ArrowLeft
	ArrowRight
	ArrowUp
	Backspace
	CapsLock
	ContextMenu
	Delete
	End
	Enter
	Escape
	Home
	Insert
	NumLock
	PageDown
	PageUp
	Pause
	PrintScreen
	ScrollLock
	Space
	Tab

	// Modifiers.

	AltLeft
	AltRight
	ControlLeft
	ControlRight
	MetaLeft
	MetaRight
	ShiftLeft
	ShiftRight

	// The number pad.

	Numpad0
	Numpad1
	Numpad2
	Numpad3
	Numpad4
	Numpad5
	Numpad6
	Numpad7
	Numpad8
	Numpad9
	NumpadAdd
	NumpadDecimal
	NumpadDivide
	NumpadEnter
	NumpadEqual
	NumpadMultiply
	NumpadSubtract

	// Mouse buttons.

	MouseLeft
	MouseRight
	MouseMiddle
	MouseBack
	MouseForward

	// The wheel. Each notch is one tap; hosts report it as a wheel event instead.

	WheelUp
	WheelDown
	WheelLeft
	WheelRight

	// A gamepad's buttons, by their place in the standard layout.

	PadSouth
	PadEast
	PadWest
	PadNorth
	PadLeftBumper
	PadRightBumper
	PadLeftTrigger
	PadRightTrigger
	PadSelect
	PadStart
	PadLeftStick
	PadRightStick
	PadUp
	PadDown
	PadLeft
	PadRight
	PadHome

	// The directions of a gamepad's sticks. Like its triggers, they give an axis how
	// far they are pushed, and hold a button from half way. Hosts report a tilt instead.

	PadLeftStickLeft
	PadLeftStickRight
	PadLeftStickUp
	PadLeftStickDown
	PadRightStickLeft
	PadRightStickRight
	PadRightStickUp
	PadRightStickDown

	count
)

var names = [count]string{
	A: "KeyA", B: "KeyB", C: "KeyC", D: "KeyD",
	E: "KeyE", F: "KeyF", G: "KeyG", H: "KeyH",
	I: "KeyI", J: "KeyJ", K: "KeyK", L: "KeyL",
	M: "KeyM", N: "KeyN", O: "KeyO", P: "KeyP",
	Q: "KeyQ", R: "KeyR", S: "KeyS", T: "KeyT",
	U: "KeyU", V: "KeyV", W: "KeyW", X: "KeyX",
	Y: "KeyY", Z: "KeyZ",
	Digit0: "Digit0", Digit1: "Digit1", Digit2: "Digit2", Digit3: "Digit3",
	Digit4: "Digit4", Digit5: "Digit5", Digit6: "Digit6", Digit7: "Digit7",
	Digit8: "Digit8", Digit9: "Digit9",
	F1: "F1", F2: "F2", F3: "F3", F4: "F4",
	F5: "F5", F6: "F6", F7: "F7", F8: "F8",
	F9: "F9", F10: "F10", F11: "F11", F12: "F12",
	F13: "F13", F14: "F14", F15: "F15", F16: "F16",
	F17: "F17", F18: "F18", F19: "F19", F20: "F20",
	F21: "F21", F22: "F22", F23: "F23", F24: "F24",
	Backquote: "Backquote", Backslash: "Backslash", BracketLeft: "BracketLeft", BracketRight: "BracketRight",
	Comma: "Comma", Equal: "Equal", IntlBackslash: "IntlBackslash", Minus: "Minus",
	Period: "Period", Quote: "Quote", Semicolon: "Semicolon", Slash: "Slash",
	ArrowDown: "ArrowDown", ArrowLeft: "ArrowLeft", ArrowRight: "ArrowRight", ArrowUp: "ArrowUp",
	Backspace: "Backspace", CapsLock: "CapsLock", ContextMenu: "ContextMenu", Delete: "Delete",
	End: "End", Enter: "Enter", Escape: "Escape", Home: "Home",
	Insert: "Insert", NumLock: "NumLock", PageDown: "PageDown", PageUp: "PageUp",
	Pause: "Pause", PrintScreen: "PrintScreen", ScrollLock: "ScrollLock", Space: "Space",
	Tab:     "Tab",
	AltLeft: "AltLeft", AltRight: "AltRight", ControlLeft: "ControlLeft", ControlRight: "ControlRight",
	MetaLeft: "MetaLeft", MetaRight: "MetaRight", ShiftLeft: "ShiftLeft", ShiftRight: "ShiftRight",
	Numpad0: "Numpad0", Numpad1: "Numpad1", Numpad2: "Numpad2", Numpad3: "Numpad3",
	Numpad4: "Numpad4", Numpad5: "Numpad5", Numpad6: "Numpad6", Numpad7: "Numpad7",
	Numpad8: "Numpad8", Numpad9: "Numpad9", NumpadAdd: "NumpadAdd", NumpadDecimal: "NumpadDecimal",
	NumpadDivide: "NumpadDivide", NumpadEnter: "NumpadEnter", NumpadEqual: "NumpadEqual", NumpadMultiply: "NumpadMultiply",
	NumpadSubtract: "NumpadSubtract",
	MouseLeft:      "MouseLeft", MouseRight: "MouseRight", MouseMiddle: "MouseMiddle", MouseBack: "MouseBack",
	MouseForward: "MouseForward",
	WheelUp:      "WheelUp", WheelDown: "WheelDown", WheelLeft: "WheelLeft", WheelRight: "WheelRight",
	PadSouth: "PadSouth", PadEast: "PadEast", PadWest: "PadWest", PadNorth: "PadNorth",
	PadLeftBumper: "PadLeftBumper", PadRightBumper: "PadRightBumper", PadLeftTrigger: "PadLeftTrigger", PadRightTrigger: "PadRightTrigger",
	PadSelect: "PadSelect", PadStart: "PadStart", PadLeftStick: "PadLeftStick", PadRightStick: "PadRightStick",
	PadUp: "PadUp", PadDown: "PadDown", PadLeft: "PadLeft", PadRight: "PadRight",
	PadHome: "PadHome",

	PadLeftStickLeft: "PadLeftStickLeft", PadLeftStickRight: "PadLeftStickRight",
	PadLeftStickUp: "PadLeftStickUp", PadLeftStickDown: "PadLeftStickDown",
	PadRightStickLeft: "PadRightStickLeft", PadRightStickRight: "PadRightStickRight",
	PadRightStickUp: "PadRightStickUp", PadRightStickDown: "PadRightStickDown",
}
