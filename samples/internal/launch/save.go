package launch

import (
	"fmt"
	"os"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/rendererport"
)

// maxSave is the limit that a game has by default.
const maxSave = 256 << 20

// startSaves begins what -load and -save ask for. Call finish once the game has
// ended well.
func (c *command) startSaves(g *game.Game) (finish func() error, err error) {
	if c.load != "" {
		if info, err := os.Stat(c.load); err == nil && info.Size() > maxSave {
			return nil, fmt.Errorf("%s: it is too large: %d bytes, past the limit of %d", c.load, info.Size(), maxSave)
		}
		data, err := os.ReadFile(c.load)
		if err != nil {
			return nil, err
		}
		g.Restore(c.load, data)
	}
	var saved []byte
	if c.save != "" {
		g.OnClosing(func() {
			if g.Current() != nil {
				saved = g.Snapshot(nil).Value() // the game reports a failure
			}
		})
	}
	return func() error {
		switch {
		case c.save == "":
			return nil
		case saved == nil:
			return fmt.Errorf("the window was closed before a scene played, so %s was not written", c.save)
		}
		return rendererport.ReplaceFile(c.save, saved)
	}, writable(c.save)
}
