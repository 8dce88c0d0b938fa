package game

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/state"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/save"
)

// saveReader opens a game's saves. It touches no game, so it can work off the loop.
type saveReader struct {
	game, version string
	limit         int64
}

type saveFile struct {
	info save.Info
	body []byte
}

func (g *Game) saveReader() saveReader {
	return saveReader{g.options.Name, g.options.Version, g.saveLimit()}
}

func (r saveReader) slot(files port.Storage, name string, whole bool) (saveFile, error) {
	file, size, err := files.Open(name)
	if err != nil {
		return saveFile{}, err
	}
	defer file.Close()
	return r.read(name, file, size, whole)
}

func (r saveReader) read(name string, from io.Reader, size int64, whole bool) (file saveFile, err error) {
	f, err := state.Open(from, size, r.limit)
	if err == nil {
		err = f.ReadInfo(&file.info)
	}
	switch {
	case err != nil:
	case file.info.Game != r.game:
		err = fault.New(fault.BadData, "it is a save of another game, %.80q, and this is %q", file.info.Game, r.game)
	case newer(file.info.Version, r.version):
		err = fault.New(fault.Unsupported, "it was saved by the newer version %.40s, and this is %s", file.info.Version, r.version)
	case whole:
		file.body, err = f.Body()
	}
	return file, state.Named(name, err)
}

// newer compares versions such as "1.10" and "v1.9.2-beta" by their leading numbers.
// One with none is neither newer nor older.
func newer(version, than string) bool {
	numbers := func(version string) (parts []uint64) {
		version, _, _ = strings.Cut(strings.TrimPrefix(version, "v"), "-")
		for word := range strings.SplitSeq(version, ".") {
			n, err := strconv.ParseUint(word, 10, 64)
			if err != nil {
				break
			}
			parts = append(parts, n)
		}
		return parts
	}
	a, b := numbers(version), numbers(than)
	return len(b) > 0 && slices.Compare(a, append(b, make([]uint64, len(a))...)) > 0
}
