package asset

import (
	"path"
	"strings"

	"github.com/troupe2d/troupe/core/fault"
)

// cleanPath gives all the spellings of a path one form.
func cleanPath(of, name string) string {
	if name == "" || strings.ContainsRune(name, 0) {
		panic(fault.New(fault.InvalidValue, "%s's path is %q: want the name of a file", of, name))
	}
	return path.Clean(strings.TrimLeft(strings.ReplaceAll(name, `\`, "/"), "/"))
}
