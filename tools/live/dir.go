// Package live shortens the loop between an edit and its result. [Dir] reloads
// images, atlases, maps and fonts as they are saved, and [Inspect] shows what a
// running game is doing. Either works without the other, on any host.
package live

import (
	"io/fs"
	"slices"
	"sync"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/tools/live/internal/watch"
)

// Dir returns the files in a folder, as os.DirFS does. A game that has it as its
// Options.Assets shows each image and font anew when it is saved, and so each map and
// atlas that was loaded from that same value. A file that cannot be read is reported
// like any other error that the game survives, and the old one stays.
//
// It watches only while a game runs, and for one game at a time.
func Dir(path string) fs.FS { return &dir{files: watch.New(path)} }

// follower keeps a map or an atlas up to date; see source.Follow in formats.
type follower = func(saved []string, playing *scene.Scene) (alive, restart bool, err error)

// dir has the methods that package game and the readers of formats look for.
type dir struct {
	files *watch.Folder

	mu        sync.Mutex // maps may be loaded beside the loop
	followers []follower
}

func (d *dir) Open(name string) (fs.File, error) { return d.files.Open(name) }

func (d *dir) Follow(f follower) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.followers = append(d.followers, f)
}

func (d *dir) Watch() (poll func(*scene.Scene) ([]string, bool, []error), stop func()) {
	if !d.files.Start() {
		return nil, nil
	}
	return d.poll, d.files.Stop
}

func (d *dir) poll(playing *scene.Scene) (saved []string, restart bool, failures []error) {
	saved, failures = d.files.Saved()
	if len(saved) == 0 {
		return nil, false, failures
	}
	d.mu.Lock()
	followers := d.followers
	d.followers = nil
	d.mu.Unlock()

	followers = slices.DeleteFunc(followers, func(f follower) bool {
		alive, again, err := true, false, error(nil)
		if failure := fault.Catch(func() { alive, again, err = f(saved, playing) }); failure != nil {
			err = failure
		}
		// A file that was loaded several times has as many followers.
		if err != nil && !slices.ContainsFunc(failures, func(seen error) bool { return seen.Error() == err.Error() }) {
			failures = append(failures, err)
		}
		restart = restart || again
		return !alive
	})

	d.mu.Lock()
	defer d.mu.Unlock()
	d.followers = append(followers, d.followers...)
	return saved, restart, failures
}
