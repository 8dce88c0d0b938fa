package sdl

import (
	"strconv"
	"strings"
)

// xftScale returns the pixels per screen unit that the X server's resources
// ask for. SDL itself ignores them.
func xftScale(resources string) float64 {
	for line := range strings.Lines(resources) {
		name, value, _ := strings.Cut(line, ":")
		if strings.TrimSpace(name) != "Xft.dpi" {
			continue
		}
		if dpi, err := strconv.ParseFloat(strings.TrimSpace(value), 64); err == nil && dpi >= 24 && dpi <= 1536 {
			return dpi / 96
		}
	}
	return 1
}
