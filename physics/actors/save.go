package actors

import (
	"encoding/json"
	"strconv"

	"github.com/troupe2d/troupe/core/save"
	"github.com/troupe2d/troupe/physics"
)

// Saves hold these names, and those of the types' stored fields, so none may change.
func init() {
	save.Provide[keeper]("troupe.physics.World")
	save.Provide[Body]("troupe.physics.Body")
	save.Provide[Cloth]("troupe.physics.Cloth")
	save.Provide[Fluid]("troupe.physics.Fluid")
	save.Provide[Gas]("troupe.physics.Gas")
}

// A link leads from a stored field to the world. It is behind a pointer, since a
// load undoes what Start writes to the field itself.
type link struct {
	world  *physics.World
	loaded *physics.Snapshot // until the world is made
}

// checksum stands for the world in the scene's checksum. Its text is worked out
// when asked for, so it is never stale, and costs nothing in other steps.
type checksum struct{ to *link }

func (c *checksum) MarshalText() ([]byte, error) {
	if c.to == nil || c.to.world == nil {
		return nil, nil
	}
	return strconv.AppendUint(make([]byte, 0, 16), c.to.world.Checksum(), 16), nil
}

func (c *checksum) UnmarshalText([]byte) error {
	c.to = new(link)
	return nil
}

// snapshot stands for the world in saves, as JSON.
type snapshot struct{ to *link }

func (s *snapshot) MarshalText() ([]byte, error) { return json.Marshal(s.to.world.Snapshot()) }

func (s *snapshot) UnmarshalText(text []byte) error {
	s.to = &link{loaded: new(physics.Snapshot)}
	return json.Unmarshal(text, s.to.loaded)
}
