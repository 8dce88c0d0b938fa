package save

import (
	"encoding/json"
	"io"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/state"
)

// Info is the start of a save, which can be read without the rest.
type Info struct {
	// Game and Version are the Name and Version in the options of the game that saved.
	Game    string `json:"game"`
	Version string `json:"version"`
	Scene   string `json:"scene"`
	Steps   uint64 `json:"steps"`
	// Header is what the game gave to Save, as JSON.
	Header json.RawMessage `json:"header"`
}

// ReadInfo reads the Info of a file of a known size, and nothing after it. Name is
// the file's, for errors.
func ReadInfo(name string, file io.Reader, size int64) (Info, error) {
	var info Info
	f, err := state.Open(file, size, 1<<62)
	if err == nil {
		err = f.ReadInfo(&info)
	}
	return info, state.Named(name, err)
}

// Decode reads the Header into what header points to.
func (i Info) Decode(header any) error {
	if err := json.Unmarshal(i.Header, header); err != nil {
		return fault.Wrap(fault.BadData, err, "the header of a save of scene %q", i.Scene)
	}
	return nil
}
