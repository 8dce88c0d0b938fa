package plain

import (
	"strconv"
	"strings"
)

// Cell returns text as a CSV cell that a spreadsheet will not run as a formula.
// Numbers are left alone.
func Cell(text string) string {
	trimmed := strings.TrimLeft(text, " \n")
	if trimmed == "" || !strings.ContainsRune("=+-@\t\r", rune(trimmed[0])) {
		return text
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil && !strings.ContainsAny(text, "iIxX_") {
		return text
	}
	return "'" + text
}
