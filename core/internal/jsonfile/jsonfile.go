// Package jsonfile reads the versioned JSON files that players keep.
package jsonfile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"unicode/utf16"

	"github.com/troupe2d/troupe/core/fault"
)

const maxDepth = 64

// Decode fills into from the file's data. The file must be one JSON object whose
// "version" is from 1 to version, with no field that into lacks. It may be UTF-8
// or UTF-16, as editors save it.
func Decode[T any](name string, data []byte, maxSize, version int, into *T) error {
	if len(data) > maxSize {
		return fault.New(fault.LimitExceeded, "%s: %d bytes is past the limit of %d", name, len(data), maxSize)
	}
	data = toUTF8(data)
	if depth(data) > maxDepth {
		return fault.New(fault.LimitExceeded, "%s: nested past the limit of %d", name, maxDepth)
	}
	var header struct{ Version int }
	if err := json.Unmarshal(data, &header); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return fault.Wrap(fault.BadData, err, "%s:%d", name, 1+bytes.Count(data[:syntax.Offset], []byte("\n")))
		}
		return fault.Wrap(fault.BadData, err, `%s: want an object with a whole "version"`, name)
	}
	if header.Version < 1 {
		return fault.New(fault.BadData, `%s: no "version": want 1 to %d`, name, version)
	}
	if header.Version > version {
		return fault.New(fault.Unsupported, "%s: version %d is newer than this program, which reads up to %d", name, header.Version, version)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fault.Wrap(fault.BadData, err, "%s", name)
	}
	return nil
}

func toUTF8(data []byte) []byte {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return bytes.TrimPrefix(data, []byte("\ufeff"))
	}
	units := make([]uint16, len(data)/2-1)
	for i := range units {
		units[i] = order.Uint16(data[2+2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

func depth(data []byte) (deepest int) {
	level, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			level++
			deepest = max(deepest, level)
		case c == ']' || c == '}':
			level--
		}
	}
	return deepest
}
